"""Keeps idle, stalled and closed connections from excluding other clients. uvicorn has no header timeout or limit."""

import asyncio
from operator import attrgetter
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_CONNECTIONS = 1000
MAX_HEADER_BYTES = 65_536
HEADER_TIMEOUT_SECONDS = 10


class LimitedHttpProtocol(HttpToolsProtocol):
    """A connection that is closed if its client stalls, or if it is the longest idle one at `MAX_CONNECTIONS`.

    Closing it cancels its request, which frees the queue slot.
    """

    _request_task: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        if len(self.connections) >= MAX_CONNECTIONS:
            connections = cast(set[LimitedHttpProtocol], self.connections)
            idle_connections = [connection for connection in connections if connection.is_waiting_for_client()]
            if idle_connections:
                min(idle_connections, key=attrgetter("idle_start_time")).abort()
            else:
                self.limit_concurrency = 0  # uvicorn responds with 503, and closes this connection
        super().connection_made(transport)
        self.idle_start_time = self.loop.time()
        self.app = self._run_request
        self._header_byte_count = 0
        self._timer = self.loop.call_later(HEADER_TIMEOUT_SECONDS, self._check_timeout)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)
        del self.app  # a reference cycle, which would keep the last request's body until a garbage collection
        if self._request_task and not self.pipeline:  # uvicorn marks only the last pipelined request as disconnected
            self._request_task.cancel()

    def data_received(self, data: bytes | memoryview) -> None:
        if self.cycle is None or not self.cycle.more_body:
            self._header_byte_count += len(data)  # reset if `data` completes the headers
        super().data_received(data)
        if self._header_byte_count > MAX_HEADER_BYTES:
            self.send_400_response(f"The request headers exceed the limit of {MAX_HEADER_BYTES:,} bytes.")

    def on_headers_complete(self) -> None:
        self._header_byte_count = 0
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self.cycle.more_body = False  # uvicorn leaves it set if the response preceded the end of the body

    def on_response_complete(self) -> None:
        self.idle_start_time = self.loop.time()
        super().on_response_complete()

    def is_waiting_for_client(self) -> bool:
        """Return whether the next step is the client's: to send headers or a body, or to read a response."""
        return not self._has_active_request() or self.cycle.more_body

    def abort(self) -> None:
        """Close at once. `transport.close` would wait until the client has read the write buffer."""
        self.connections.discard(self)
        self.transport.abort()

    async def _run_request(self, scope: Any, receive: Any, send: Any) -> None:
        self._request_task = asyncio.current_task()
        try:
            await self.config.loaded_app(scope, receive, send)
        except asyncio.CancelledError:
            if not self.cycle.disconnected:
                raise
        finally:
            self._request_task = None

    def _has_active_request(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete and not self.flow.write_paused

    def _check_timeout(self) -> None:
        """Use one timer for the connection, not one for each request. `BodyLimitMiddleware` times out a body."""
        idle_seconds = 0 if self._has_active_request() else self.loop.time() - self.idle_start_time
        if idle_seconds >= HEADER_TIMEOUT_SECONDS:
            self.abort()
        else:
            self._timer = self.loop.call_later(HEADER_TIMEOUT_SECONDS - idle_seconds, self._check_timeout)
