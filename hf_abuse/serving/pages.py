"""The demo page and the API documentation."""

import base64
import hashlib
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from hf_abuse.labels import LabelSchema
from hf_abuse.utils.templates import create_environment

from .messages import create_json_response
from .openapi import build_openapi_document
from .protocols.base import Endpoint

_TEMPLATES = create_environment("hf_abuse.serving")


class Pages:
    """:param api_endpoints: The endpoints to document."""

    def __init__(self, label_schema: LabelSchema, api_endpoints: Sequence[Endpoint], requires_key: bool) -> None:
        self._label_schema = label_schema
        self._api_endpoints = api_endpoints
        self._requires_key = requires_key

    def create_endpoints(self) -> list[Endpoint]:
        handlers = {"/": self.get_demo_page, "/docs": self.get_docs_page, "/openapi.json": self.get_openapi_document}
        return [Endpoint("GET", path, handler, requires_key=False) for path, handler in handlers.items()]

    async def get_demo_page(self, request: Request) -> Response:
        schema = self._label_schema
        # Omit the labels whose high score means harmless.
        labels = schema.names if schema.multi_label or not schema.flag_labels else schema.flag_labels
        thresholds = [(label, schema.get_threshold([label])) for label in labels if label != schema.complement_label]
        route = "explain" if schema.flag_labels else "score"
        return _render_page("demo", requires_key=self._requires_key, route=route, thresholds=thresholds)

    async def get_docs_page(self, request: Request) -> Response:
        return _render_page("docs", api=self._openapi_document)

    async def get_openapi_document(self, request: Request) -> Response:
        return create_json_response(self._openapi_document)

    @cached_property
    def _openapi_document(self) -> dict[str, Any]:
        return build_openapi_document(self._api_endpoints)


def _render_page(name: str, **context: object) -> Response:
    """Render with a Content-Security-Policy that allows only the page's own scripts, and no other host."""
    html = _TEMPLATES.get_template(f"{name}.html.jinja").render(**context)
    digests = (hashlib.sha256(code.encode()).digest() for code in re.findall("<script>(.*?)</script>", html, re.DOTALL))
    scripts = " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests) or "'none'"
    policy = f"default-src 'none'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; script-src {scripts}"
    return HTMLResponse(html, headers={"Content-Security-Policy": policy})
