"""This package's own routes."""

from dataclasses import asdict
from typing import Any, NotRequired, TypedDict

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import AliasChoices, BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response

from hf_abuse.moderation import Decision
from hf_abuse.outputs import Span
from hf_abuse.serving.errors import ApiError
from hf_abuse.serving.messages import (
    MAX_QUOTED_CHARACTERS,
    MAX_TEXTS,
    TextOrTexts,
    create_json_response,
    parse_body,
    validate_request_texts,
)
from hf_abuse.serving.middleware import KEY_QUERY_PARAMETERS
from hf_abuse.serving.service import ScoringService, TextResult

from .base import Endpoint


class TextsRequest(BaseModel, extra="forbid"):
    inputs: TextOrTexts = Field(description=f"One text, or a list of up to {MAX_TEXTS}.")


class ModerateRequest(BaseModel, extra="forbid"):
    inputs: TextOrTexts = Field(
        description=f"One text, or a list of up to {MAX_TEXTS}.", validation_alias=AliasChoices("inputs", "texts")
    )
    contexts: Any = Field(None, description="The parent post of each text, or null for a text that has none.")


class ScoreResult(TypedDict):
    """`unsupported_language` is present only if the model does not support the text's language."""

    label: str
    flagged: bool | None
    scores: dict[str, float]
    unsupported_language: NotRequired[str]


class ExplainResult(ScoreResult):
    text: str
    spans: list[Span]
    flag_score: float


def parse_native_request[T: BaseModel](request: Request, model: type[T]) -> T:
    """Parse the body, and reject every query parameter except the API key."""
    if request.scope["query_string"] and (names := request.query_params.keys() - KEY_QUERY_PARAMETERS):
        raise ApiError(422, f"{min(names)[:MAX_QUOTED_CHARACTERS]}: Unknown query parameter.")
    return parse_body(request, model)


def format_native_error(error: ApiError) -> Response:
    return create_json_response({"error": error.message}, error.status, error.headers)


class NativeProtocol:
    path_prefixes = ("",)
    format_error = staticmethod(format_native_error)

    def __init__(self, service: ScoringService) -> None:
        self._service = service

    def create_endpoints(self) -> list[Endpoint]:
        return [
            Endpoint("POST", "/score", self.score_texts, TextsRequest, list[ScoreResult]),
            Endpoint("POST", "/explain", self.explain_texts, TextsRequest, list[ExplainResult]),
            Endpoint("POST", "/moderate", self.moderate_texts, ModerateRequest, list[Decision]),
            Endpoint("GET", "/health", self.get_health, requires_key=False),
            Endpoint("GET", "/metrics", self.get_metrics),
        ]

    async def score_texts(self, request: Request) -> Response:
        """For each text: its label, whether it is flagged, and every score."""
        texts = validate_request_texts(parse_native_request(request, TextsRequest).inputs, "inputs")
        return create_json_response([_format_result(result) for result in await self._service.predict(texts)])

    async def explain_texts(self, request: Request) -> Response:
        """The same as /score, with the spans that caused each flag. Offsets are in code points."""
        texts = validate_request_texts(parse_native_request(request, TextsRequest).inputs, "inputs")
        results = await self._service.explain(texts)
        return create_json_response([asdict(result.prediction) | _format_result(result) for result in results])

    async def moderate_texts(self, request: Request) -> Response:
        """For each text: the action that the server's policy takes, its reasons, and the masked text."""
        body = parse_native_request(request, ModerateRequest)
        texts = validate_request_texts(body.inputs, "inputs")
        decisions = await self._service.moderate(texts, _validate_contexts(body.contexts, len(texts)))
        return create_json_response([asdict(decision) for decision in decisions])

    async def get_health(self, request: Request) -> Response:
        """Responds once the model is loaded."""
        return create_json_response({"status": "ok"})

    async def get_metrics(self, request: Request) -> Response:
        """Prometheus metrics: requests, latency, queue lengths, flags and scores."""
        return Response(generate_latest(self._service.metrics.registry), media_type=CONTENT_TYPE_LATEST)


def _format_result(result: TextResult) -> ScoreResult:
    prediction = result.prediction
    content = ScoreResult(label=prediction.label, flagged=prediction.flagged, scores=prediction.scores)
    if result.unsupported_language:
        content["unsupported_language"] = result.unsupported_language
    return content


def _validate_contexts(value: Any, text_count: int) -> list[str]:
    """Return one context for each text, with an empty string for each null."""
    if value is None:
        return [""] * text_count
    contexts = value if isinstance(value, list) else [value]
    if len(contexts) != text_count:
        raise ApiError(422, f"contexts: Expected one item for each of the {text_count} texts, got {len(contexts)}.")
    return validate_request_texts(["" if context is None else context for context in contexts], "contexts")
