"""Google's batch format: a multipart/mixed body whose parts are HTTP messages."""

import asyncio
import re
import uuid
from dataclasses import dataclass
from email.message import Message as MimeMessage
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import unquote

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Message

from hf_abuse.serving.errors import ApiError
from hf_abuse.serving.messages import get_body

from .discovery import METHOD_PATH_PREFIX

MAX_BATCH_CALLS = 1000
MAX_PART_HEADER_BYTES = 4096
MAX_CONCURRENT_CALLS = 4  # the smallest queue capacity, so that a batch alone cannot cause a 429

# `email.parser` has no limit on the number or the nesting of parts, and the body is not authenticated yet.
_BLANK_LINE = re.compile(rb"\r?\n\r?\n")
_CONTENT_ID = re.compile(rb"^content-id:\s*+<?((?:[ -;=?-~]|\r?\n(?=[ \t]))*+)", re.IGNORECASE | re.MULTILINE)
_REQUEST_LINE = re.compile(rb"([A-Z]+) (?:https?://[^/\s]++)?(/[^?\s]*+)\??(\S*+)")
_HEADER_LINE = re.compile(rb"^([\w-]++):[ \t]*+([^\r\n]*+)", re.MULTILINE)


@dataclass(frozen=True)
class _Call:
    content_id: bytes | None
    method: str
    path: str
    query_string: bytes
    headers: dict[bytes, bytes]
    body: bytes


class _CallResponse(NamedTuple):
    status: int
    content_type: bytes
    body: bytes


async def run_batch(request: Request) -> Response:
    """Google's batch of up to 1,000 calls. Each is authenticated, and inherits the batch's headers and query."""
    calls = _parse_calls(get_body(request), request.headers.get("content-type", ""))
    semaphore = asyncio.Semaphore(MAX_CONCURRENT_CALLS)

    async def run_limited_call(call: _Call) -> _CallResponse:
        async with semaphore:
            return await _run_call(request, call)

    responses = await asyncio.gather(*map(run_limited_call, calls))
    if all(response.status == 401 for response in responses):
        raise ApiError(401, "The API key is missing or incorrect in every call of the batch.")
    boundary = f"batch_{uuid.uuid4().hex}"
    delimiter = f"--{boundary}".encode()
    parts = b"".join(b"%s\r\n%s\r\n" % (delimiter, part) for part in map(_format_part, calls, responses, strict=True))
    return Response(parts + delimiter + b"--\r\n", media_type=f"multipart/mixed; boundary={boundary}")


def _parse_calls(body: bytes, content_type: str) -> list[_Call]:
    header = MimeMessage()
    header["Content-Type"] = content_type
    if header.get_content_type() != "multipart/mixed" or not (boundary := header.get_boundary()):
        raise ApiError(400, "The Content-Type of a batch must be multipart/mixed, with a boundary.")
    _, *parts = (b"\n" + body).split(b"\n--" + boundary.encode("latin-1", "replace"), MAX_BATCH_CALLS + 2)
    if len(parts) > MAX_BATCH_CALLS + 1:
        raise ApiError(400, f"The batch exceeds the limit of {MAX_BATCH_CALLS:,} calls.")
    if len(parts) < 2 or not parts[-1].startswith(b"--"):
        raise ApiError(400, "A batch must have at least one part and a closing boundary.")
    return [_parse_call(part, index) for index, part in enumerate(parts[:-1])]


def _parse_call(part: bytes, index: int) -> _Call:
    part_headers, http_headers, body = [*_BLANK_LINE.split(part, 2), b"", b""][:3]
    if len(part_headers) + len(http_headers) > MAX_PART_HEADER_BYTES:
        raise ApiError(400, f"The headers of part {index} exceed the limit of {MAX_PART_HEADER_BYTES:,} bytes.")
    request_line = _REQUEST_LINE.match(http_headers)
    if not request_line or not (path := unquote(request_line[2])).startswith(METHOD_PATH_PREFIX):
        raise ApiError(400, f"Part {index} of the batch must be an HTTP request to a path in {METHOD_PATH_PREFIX}.")
    content_id = _CONTENT_ID.search(part_headers)
    return _Call(
        content_id=re.sub(rb"\r?\n", b"", content_id[1]) if content_id else None,
        method=request_line[1].decode(),
        path=path,
        query_string=request_line[3],
        headers={name.lower(): value for name, value in _HEADER_LINE.findall(http_headers)},
        body=body,
    )


async def _run_call(batch_request: Request, call: _Call) -> _CallResponse:
    """Pass `call` to the application, so that it is authenticated, limited and counted like any request."""
    headers = dict(batch_request.headers.raw) | call.headers | {b"content-length": b"%d" % len(call.body)}
    scope = {
        "type": "http",
        "method": call.method,
        "path": call.path,
        "query_string": batch_request.scope["query_string"] + b"&" + call.query_string,
        "headers": list(headers.items()),
    }
    received: asyncio.Queue[Message] = asyncio.Queue()
    sent: asyncio.Queue[Message] = asyncio.Queue()
    received.put_nowait({"type": "http.request", "body": call.body})
    await batch_request.app(scope, received.get, sent.put)
    start, content = sent.get_nowait(), sent.get_nowait()
    return _CallResponse(start["status"], dict(start["headers"]).get(b"content-type", b"text/plain"), content["body"])


def _format_part(call: _Call, response: _CallResponse) -> bytes:
    lines = [
        b"Content-Type: application/http",
        *([b"Content-ID: <response-%s>" % call.content_id] if call.content_id else []),
        b"",
        f"HTTP/1.1 {response.status} {HTTPStatus(response.status).phrase}".encode(),
        b"Content-Type: " + response.content_type,
        b"Content-Length: %d" % len(response.body),
        b"",
        response.body,
    ]
    return b"\r\n".join(lines)
