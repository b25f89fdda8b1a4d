"""The error that every protocol converts to its own response format."""

from collections.abc import Mapping
from typing import Any

_HEADERS_BY_STATUS = {401: {"WWW-Authenticate": "Bearer"}, 408: {"Connection": "close"}, 429: {"Retry-After": "1"}}


class ApiError(Exception):
    """A request that is rejected or has failed.

    :param status: The HTTP status on the native routes. A protocol may map it to another.
    :param code: The protocol's name for the error, if `status` does not determine it.
    :param parameter: The request field that caused the error.
    :param details: Further fields of the protocol's error object.
    :param headers: Response headers. Default: those that `status` requires.
    """

    def __init__(
        self,
        status: int,
        message: str,
        *,
        code: str | None = None,
        parameter: str | None = None,
        details: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.status = status
        self.message = message
        self.code = code
        self.parameter = parameter
        self.details = details or {}
        self.headers = headers or _HEADERS_BY_STATUS.get(status)
