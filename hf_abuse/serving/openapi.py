"""Builds the OpenAPI document."""

import inspect
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from pydantic import TypeAdapter

from .protocols.base import Endpoint


def build_openapi_document(endpoints: Sequence[Endpoint]) -> dict[str, Any]:
    """Describe each endpoint by its types and its handler's docstring."""
    types = {type_ for endpoint in endpoints for type_ in (endpoint.request_type, endpoint.response_type) if type_}
    schemas, definitions = TypeAdapter.json_schemas(
        [(type_, "validation", TypeAdapter(type_)) for type_ in types], ref_template="#/components/schemas/{model}"
    )

    def describe_content(type_: Any) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": schemas[type_, "validation"]}}} if type_ else {}

    paths: dict[str, dict[str, Any]] = {}
    for endpoint in endpoints:
        operation: dict[str, Any] = {
            "description": inspect.getdoc(endpoint.handler),
            "security": [{"bearer": []}] if endpoint.requires_key else [],
            "responses": {"200": {"description": "Success", **describe_content(endpoint.response_type)}},
        }
        if endpoint.request_type:
            operation["requestBody"] = {"required": True, **describe_content(endpoint.request_type)}
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {"title": "hf_abuse", "version": version("hf-abuse")},
        "paths": paths,
        "components": {
            "schemas": definitions["$defs"],
            "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}},
        },
    }
