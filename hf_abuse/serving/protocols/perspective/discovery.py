"""The discovery document, from which Google's API clients generate their methods."""

from typing import Any

from .query_parameters import QueryParameters

METHOD_PATH_PREFIX = "/v1alpha1/"
BATCH_PATH = "/batch"

_MESSAGE_NAMES = {"analyze": "AnalyzeComment", "suggestscore": "SuggestCommentScore"}


def build_discovery_document(root_url: str) -> dict[str, Any]:
    """:param root_url: The URL at which the client reached this server."""
    methods = {
        method: {
            "id": f"commentanalyzer.comments.{method}",
            "description": f"{message_name}.",
            "httpMethod": "POST",
            "path": f"{METHOD_PATH_PREFIX[1:]}comments:{method}",
            "flatPath": f"{METHOD_PATH_PREFIX[1:]}comments:{method}",
            "parameters": {},
            "parameterOrder": [],
            "request": {"$ref": f"{message_name}Request"},
            "response": {"$ref": f"{message_name}Response"},
        }
        for method, message_name in _MESSAGE_NAMES.items()
    }
    schema_names = [name + suffix for name in _MESSAGE_NAMES.values() for suffix in ("Request", "Response")]
    parameters = {
        field.alias or name: {
            "type": "boolean" if field.annotation is bool else "string",
            "location": "query",
            "description": field.description,
        }
        for name, field in QueryParameters.model_fields.items()
    }
    return {
        "kind": "discovery#restDescription",
        "discoveryVersion": "v1",
        "id": "commentanalyzer:v1alpha1",
        "name": "commentanalyzer",
        "version": "v1alpha1",
        "protocol": "rest",
        "rootUrl": root_url,
        "baseUrl": root_url,
        "servicePath": "",
        "basePath": "",
        "batchPath": BATCH_PATH[1:],
        "parameters": parameters,
        "schemas": {
            name: {"id": name, "type": "object", "additionalProperties": {"type": "any"}} for name in schema_names
        },
        "resources": {"comments": {"methods": methods}},
    }
