"""The interface that each wire protocol implements."""

from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any, Protocol

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from hf_abuse.serving.errors import ApiError


@dataclass(frozen=True)
class Endpoint:
    """A handler as an ASGI application.

    :param handler: Its docstring is the endpoint's description in the OpenAPI document.
    :param request_type: The type of the JSON request body, for the OpenAPI document.
    :param response_type: The same for the response.
    :param requires_key: Whether a request must have the API key, if the server has one.
    """

    method: str
    path: str
    handler: Callable[[Request], Awaitable[Response]]
    request_type: Any = None
    response_type: Any = None
    _: KW_ONLY
    requires_key: bool = True

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self.handler(Request(scope))
        await response(scope, receive, send)


class ApiProtocol(Protocol):
    @property
    def path_prefixes(self) -> tuple[str, ...]:
        """An error is formatted by the protocol that has the longest prefix of the request's path."""

    def create_endpoints(self) -> list[Endpoint]: ...

    def format_error(self, error: ApiError) -> Response: ...
