"""The standard query parameters of Google's APIs."""

import json
import re
from typing import Any, Literal, Self

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response

from hf_abuse.serving.errors import ApiError
from hf_abuse.serving.messages import encode_json, validate_fields

MAX_SELECTOR_CHARACTERS = 1000

type _FieldPaths = list[tuple[str, ...]]


class QueryParameters(BaseModel, extra="forbid"):
    key: str | None = Field(None, description="The API key.")
    access_token: str | None = Field(None, description="The API key.")
    oauth_token: str | None = Field(None, description="The API key.")
    alt: Literal["json"] = Field("json", description="The response format.")
    fields: str = Field("*", max_length=MAX_SELECTOR_CHARACTERS, description="The response fields to include.")
    pretty_print: bool = Field(False, alias="prettyPrint", description="Whether to indent the response.")
    callback: str | None = Field(None, pattern=r"^[A-Za-z0-9_$.]+$", description="The JSONP function name.")
    quota_user: str | None = Field(None, alias="quotaUser", description="No effect.")
    user_ip: str | None = Field(None, alias="userIp", description="No effect.")
    upload_type: str | None = Field(None, alias="uploadType", description="No effect.")
    upload_protocol: str | None = Field(None, description="No effect.")
    error_format: Literal["1", "2"] | None = Field(None, alias="$.xgafv", description="No effect.")

    @classmethod
    def from_request(cls, request: Request) -> Self:
        """A name may have the prefix `$`, as in `$fields`."""
        return validate_fields({re.sub(r"^\$\b", "", name): value for name, value in request.query_params.items()}, cls)

    def format_response(self, content: dict[str, Any]) -> Response:
        content = _select_fields(content, _parse_field_selector(self.fields or "*"))
        body = json.dumps(content, indent=2) if self.pretty_print else encode_json(content)
        if self.callback:
            return Response(f"/**/{self.callback}({body});", media_type="text/javascript")
        return Response(body, media_type="application/json")


def _parse_field_selector(selector: str) -> _FieldPaths:
    """Expand a selector such as `a/b,c(d,*/e)` to the paths a/b, c/d and c/*/e."""
    syntax_error = ApiError(400, f"fields: Invalid field selection {selector!r}.")
    paths: _FieldPaths = []
    prefixes: _FieldPaths = [()]
    for item in re.split(r"(?<=\()|,", selector.replace(" ", "")):
        match = re.fullmatch(r"((?:[\w@]+|\*)(?:[/.](?:[\w@]+|\*))*)(\(|\)*)", item)
        if not match or match[2].count(")") >= len(prefixes):
            raise syntax_error
        path = (*prefixes[-1], *re.split("[/.]", match[1]))
        if match[2] == "(":
            prefixes.append(path)
        else:
            paths.append(path)
            del prefixes[len(prefixes) - len(match[2]) :]
    if len(prefixes) > 1:
        raise syntax_error
    return paths


def _select_fields(value: Any, paths: _FieldPaths) -> Any:
    if () in paths or not isinstance(value, dict | list):
        return value
    if isinstance(value, list):
        return [_select_fields(item, paths) for item in value]
    paths_by_name = {name: [path[1:] for path in paths if path[0] in (name, "*")] for name in value}
    return {name: _select_fields(value[name], subpaths) for name, subpaths in paths_by_name.items() if subpaths}
