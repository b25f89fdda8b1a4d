"""Assembles the ASGI application, and runs it with uvicorn."""

import gc
import logging
import os
import socket
import sys
from collections.abc import Sequence

import uvicorn
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp

from .connections import LimitedHttpProtocol
from .errors import ApiError
from .middleware import AuthenticationMiddleware, BodyLimitMiddleware, ResponseMiddleware
from .pages import Pages
from .protocols.base import ApiProtocol, Endpoint
from .protocols.huggingface import HuggingFaceProtocol
from .protocols.native import NativeProtocol
from .protocols.openai import OpenAiProtocol
from .protocols.perspective.protocol import PerspectiveProtocol
from .protocols.tei import TeiProtocol
from .service import ScoringService

logger = logging.getLogger(__name__)


def create_app(service: ScoringService, *, api_key: str | None = None, cors_origins: Sequence[str] = ()) -> ASGIApp:
    """
    :param api_key: The key that requests must have. Default: no authentication.
    :param cors_origins: The origins whose pages may call the API from a browser.
    """
    protocols: list[ApiProtocol] = [
        HuggingFaceProtocol(service),
        NativeProtocol(service),
        OpenAiProtocol(service),
        PerspectiveProtocol(service),
        TeiProtocol(service),
    ]
    endpoints = [endpoint for protocol in protocols for endpoint in protocol.create_endpoints()]
    pages = Pages(service.label_schema, endpoints, requires_key=bool(api_key))
    protocols_by_prefix = {prefix: protocol for protocol in protocols for prefix in protocol.path_prefixes}

    def format_error(path: str, error: ApiError) -> Response:
        longest_prefix = max(filter(path.startswith, protocols_by_prefix), key=len)
        return protocols_by_prefix[longest_prefix].format_error(error)

    router = Router([_create_route(endpoint, api_key) for endpoint in endpoints + pages.create_endpoints()])
    app = ResponseMiddleware(router, service.metrics, format_error)
    if not cors_origins:
        return app
    return CORSMiddleware(app, cors_origins, ["GET", "POST"], ["*"], expose_headers=["*"], allow_private_network=True)


def _create_route(endpoint: Endpoint, api_key: str | None) -> Route:
    middleware = []
    if api_key and endpoint.requires_key:
        middleware.append(Middleware(AuthenticationMiddleware, api_key.encode()))
    if endpoint.method == "POST":
        middleware.append(Middleware(BodyLimitMiddleware))
    return Route(endpoint.path, endpoint, methods=[endpoint.method], middleware=middleware)


def create_server(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        http=LimitedHttpProtocol,
        ws="none",
        lifespan="off",
        access_log=False,  # Perspective's clients put their key in the URL
        log_level="error",
        server_header=False,
    )
    return uvicorn.Server(config)


def run_server(app: ASGIApp, listener: socket.socket) -> None:
    """Tune this process for serving, and serve until SIGTERM or SIGINT. Requests in flight are then completed."""
    os.environ["TOKENIZERS_PARALLELISM"] = "false"  # in its shared pool, small requests would wait for large ones
    sys.setswitchinterval(0.0002)  # a worker's core is idle while it waits for the GIL between two texts
    gc.freeze()  # a full collection of the loaded modules would stall every request
    host, port = listener.getsockname()[:2]
    logger.info("Listening on http://%s:%d", f"[{host}]" if ":" in host else host, port)
    create_server(app).run([listener])
