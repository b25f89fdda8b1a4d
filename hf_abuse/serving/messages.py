"""Parses and validates request bodies, and encodes JSON responses."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, ValidationError, WithJsonSchema
from starlette.requests import Request
from starlette.responses import Response

from hf_abuse.utils.strings import get_text_error

from .errors import ApiError

BODY_SCOPE_KEY = "hf_abuse.body"
MAX_TEXTS = 256
MAX_REQUEST_CHARACTERS = 200_000
MAX_QUOTED_CHARACTERS = 200  # of a client's value, in an error message

# `validate_request_texts` checks the value: pydantic would report one error for each member of a union.
TextOrTexts = Annotated[
    Any,
    WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}),
]

# ASCII output can represent the lone surrogates of a truncated emoji, which UTF-8 cannot.
encode_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def create_json_response(content: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(encode_json(content), status, headers, "application/json")


def get_body(request: Request) -> bytes:
    """Return the body that `BodyLimitMiddleware` has read."""
    return request.scope[BODY_SCOPE_KEY]


def parse_body[T: BaseModel](request: Request, model: type[T]) -> T:
    """Parse the body as JSON, whatever its Content-Type, and validate it against `model`."""
    return validate_fields(decode_json(get_body(request)), model)


def decode_json(body: bytes) -> Any:
    try:
        return json.loads(body)
    except json.JSONDecodeError as error:
        raise ApiError(422, f"The body is not valid JSON: {error}.") from None
    except (ValueError, RecursionError) as error:
        raise ApiError(400, f"Error parsing the body: {error}.") from None


def validate_fields[T: BaseModel](fields: Any, model: type[T]) -> T:
    """:raises ApiError: With status 422, naming the first invalid field."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        first_error = error.errors(include_url=False, include_input=False)[0]
        parameter = ".".join(map(str, first_error["loc"]))[:MAX_QUOTED_CHARACTERS] or None
        message = {"extra_forbidden": "Unknown parameter", "model_type": "Input should be a JSON object"}.get(
            first_error["type"], first_error["msg"]
        )
        raise ApiError(422, f"{parameter or 'body'}: {message}.", parameter=parameter) from None


def validate_request_texts(value: Any, parameter: str) -> list[str]:
    """Return `value`, a string or a list of strings, as a list that is within the limits of one request."""
    texts = value if isinstance(value, list) else [value]
    if len(texts) > MAX_TEXTS:
        raise ApiError(413, f"{parameter} has {len(texts):,} texts, and the limit is {MAX_TEXTS}.", parameter=parameter)
    for index, text in enumerate(texts):
        if error_message := get_text_error(text):
            status = 413 if isinstance(text, str) else 422
            raise ApiError(status, f"{parameter}[{index}]: {error_message}.", parameter=parameter)
    if (character_count := sum(map(len, texts))) > MAX_REQUEST_CHARACTERS:
        message = (
            f"{parameter} has {character_count:,} characters in total, and the limit is {MAX_REQUEST_CHARACTERS:,}."
        )
        raise ApiError(413, message, parameter=parameter)
    return texts
