"""OpenAI's moderation API."""

import uuid
from typing import Any, NotRequired, TypedDict

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response

from hf_abuse.labels import DEFAULT_THRESHOLD
from hf_abuse.serving.categories import FLAG_CATEGORY, CategoryMapper
from hf_abuse.serving.errors import ApiError
from hf_abuse.serving.messages import create_json_response, parse_body, validate_request_texts
from hf_abuse.serving.service import ScoringService, TextResult

from .base import Endpoint

# A category's score is the minimum of its sources. It is not judged if it has none, or if the model lacks one.
SOURCES_BY_CATEGORY: dict[str, tuple[str, ...]] = {
    "harassment": (FLAG_CATEGORY,),
    "harassment/threatening": ("threat",),
    "hate": ("hate",),
    "hate/threatening": ("hate", "threat"),
    "illicit": (),
    "illicit/violent": (),
    "self-harm": (),
    "self-harm/instructions": (),
    "self-harm/intent": (),
    "sexual": ("sexual",),
    "sexual/minors": (),
    "violence": ("threat",),
    "violence/graphic": (),
}

_ERROR_TYPES = {429: "rate_limit_error", 500: "server_error"}
_ERROR_CODES = {401: "invalid_api_key", 429: "rate_limit_exceeded"}


class ModerationRequest(BaseModel):
    """Unknown fields are ignored, because OpenAI's clients may add any."""

    input: Any = Field(description="One text, a list of texts, or a list of text parts that form one input.")
    model: str | None = Field(None, description="No effect: the server has one model.")


class ModerationResult(TypedDict):
    flagged: bool
    categories: dict[str, bool]
    category_scores: dict[str, float]
    category_applied_input_types: dict[str, list[str]]
    unsupported_language: NotRequired[str]


class ModerationResponse(TypedDict):
    id: str
    model: str
    results: list[ModerationResult]


class OpenAiProtocol:
    path_prefixes = ("/v1/", "/moderations")

    def __init__(self, service: ScoringService) -> None:
        self._service = service
        self._mapper = CategoryMapper(service.label_schema)
        self._sources_by_category = {
            category: sources
            for category, sources in SOURCES_BY_CATEGORY.items()
            if sources and self._mapper.categories.issuperset(sources)
        }
        self._input_types = {
            category: ["text"] if category in self._sources_by_category else [] for category in SOURCES_BY_CATEGORY
        }

    def create_endpoints(self) -> list[Endpoint]:
        paths = ("/v1/moderations", "/moderations")  # the second is for a base_url without /v1
        return [Endpoint("POST", path, self.create_moderation, ModerationRequest, ModerationResponse) for path in paths]

    def format_error(self, error: ApiError) -> Response:
        status = 400 if error.status in (413, 422) else error.status  # only 400 raises the client's BadRequestError
        content = {
            "message": error.message,
            "type": _ERROR_TYPES.get(status, "invalid_request_error"),
            "param": error.parameter,
            "code": error.code or _ERROR_CODES.get(status),
        }
        return create_json_response({"error": content}, status, {**(error.headers or {}), **_create_id_header()})

    async def create_moderation(self, request: Request) -> Response:
        """OpenAI's moderation. A category that is not judged has an empty list of input types."""
        self._service.require_flag_labels()
        inputs = parse_body(request, ModerationRequest).input
        if isinstance(inputs, list) and inputs and isinstance(inputs[0], dict):
            inputs = "\n".join(_get_part_text(part, index) for index, part in enumerate(inputs))
        results = await self._service.predict(validate_request_texts(inputs, "input"))
        response = ModerationResponse(
            id=f"modr-{uuid.uuid4().hex}",
            model=self._service.model_name,
            results=[self._build_result(result) for result in results],
        )
        return create_json_response(response, headers=_create_id_header())

    def _build_result(self, result: TextResult) -> ModerationResult:
        source_scores = self._mapper.compute_scores(result)
        # The subtypes of abuse apply only to a flagged text, so that a calibrated flag_threshold governs them too.
        source_flags = {
            source: score >= DEFAULT_THRESHOLD and (source == "sexual" or bool(result.prediction.flagged))
            for source, score in source_scores.items()
        } | {FLAG_CATEGORY: bool(result.prediction.flagged)}
        flags, scores = dict.fromkeys(SOURCES_BY_CATEGORY, False), dict.fromkeys(SOURCES_BY_CATEGORY, 0.0)
        for category, sources in self._sources_by_category.items():
            flags[category] = all(source_flags[source] for source in sources)
            scores[category] = min(source_scores[source] for source in sources)
        moderation = ModerationResult(
            flagged=any(flags.values()),
            categories=flags,
            category_scores=scores,
            category_applied_input_types=self._input_types,
        )
        if result.unsupported_language:
            moderation["unsupported_language"] = result.unsupported_language
        return moderation


def _get_part_text(part: Any, index: int) -> str:
    match part:
        case {"type": "text", "text": str(text)}:
            return text
        case {"type": "image_url"}:  # ignoring it would report an unexamined image as not flagged
            message = f"input[{index}]: Images are not supported. Send only the text parts."
            raise ApiError(400, message, code="unsupported_input_type", parameter="input")
    raise ApiError(400, f'input[{index}]: Expected {{"type": "text", "text": STRING}}.', parameter="input")


def _create_id_header() -> dict[str, str]:
    return {"x-request-id": f"req_{uuid.uuid4().hex}"}
