"""ASGI middleware: metrics, error responses, authentication and body limits."""

import asyncio
import hmac
import logging
import time
import traceback
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from urllib.parse import parse_qsl

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .errors import ApiError
from .messages import BODY_SCOPE_KEY
from .metrics import ServerMetrics

logger = logging.getLogger(__name__)

MAX_BODY_BYTES = 2_000_000  # fits the longest text, even if JSON escapes every character
BODY_TIMEOUT_SECONDS = 15
KEY_HEADERS = (b"x-goog-api-key", b"x-api-key")
KEY_QUERY_PARAMETERS = ("key", "access_token", "oauth_token")


@dataclass
class ResponseMiddleware:
    """Converts exceptions to responses, and records the status and latency of each response.

    :param format_error: Takes the request's path and the error.
    """

    app: ASGIApp
    metrics: ServerMetrics
    format_error: Callable[[str, ApiError], Response]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start_time = time.perf_counter()

        def record_and_send(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("route"), "path", "none")  # the request's path would be an unbounded label
                self.metrics.record_response(route, message["status"], time.perf_counter() - start_time)
            return send(message)

        scope["app"] = self  # `run_batch` calls it, and with it the router raises its 404 and 405 errors
        try:
            return await self.app(scope, receive, record_and_send)
        except ApiError as error:
            response = self.format_error(scope["path"], error)
        except HTTPException as error:
            response = self.format_error(
                scope["path"], ApiError(error.status_code, error.detail, headers=error.headers)
            )
        except Exception as error:  # the message may quote a text, so only the type and traceback are logged
            frames = "".join(traceback.format_tb(error.__traceback__))
            logger.error("%s while handling a request:\n%s", type(error).__name__, frames)
            response = self.format_error(scope["path"], ApiError(500, "Internal server error."))
        await response(scope, receive, record_and_send)


@dataclass
class AuthenticationMiddleware:
    """Rejects a request that has `api_key` in none of the locations that the supported clients use."""

    app: ASGIApp
    api_key: bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not any(hmac.compare_digest(key, self.api_key) for key in _iter_request_keys(scope)):
            raise ApiError(401, "The API key is missing or incorrect. Send it as a bearer token, or as ?key=.")
        await self.app(scope, receive, send)


def _iter_request_keys(scope: Scope) -> Iterator[bytes]:
    for name, value in scope["headers"]:
        if name == b"authorization":
            yield value.partition(b" ")[2]
        elif name in KEY_HEADERS:
            yield value
    parameters = parse_qsl(scope["query_string"].decode("latin-1"))
    yield from (value.encode() for name, value in parameters if name in KEY_QUERY_PARAMETERS)


@dataclass
class BodyLimitMiddleware:
    """Reads the body into the scope, within `MAX_BODY_BYTES` and `BODY_TIMEOUT_SECONDS`."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        _validate_body_size(int(dict(scope["headers"]).get(b"content-length", 0)))
        body = bytearray()
        try:
            async with asyncio.timeout(BODY_TIMEOUT_SECONDS):
                while (message := await receive())["type"] == "http.request":
                    body += message["body"]
                    _validate_body_size(len(body))
                    if not message.get("more_body"):
                        break
        except TimeoutError:
            raise ApiError(408, f"The body was not received within {BODY_TIMEOUT_SECONDS} seconds.") from None
        if message["type"] == "http.request":
            scope[BODY_SCOPE_KEY] = bytes(body)
            await self.app(scope, receive, send)


def _validate_body_size(byte_count: int) -> None:
    if byte_count > MAX_BODY_BYTES:
        raise ApiError(413, f"The body exceeds the limit of {MAX_BODY_BYTES:,} bytes.")
