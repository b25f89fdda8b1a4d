"""Hugging Face's text classification task, as `huggingface_hub.InferenceClient` calls it."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any, TypedDict

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response

from hf_abuse.serving.errors import ApiError
from hf_abuse.serving.messages import create_json_response, validate_request_texts
from hf_abuse.serving.service import ScoringService, TextResult

from .base import Endpoint
from .native import TextsRequest, format_native_error, parse_native_request

UNSUPPORTED_LANGUAGE_HEADER = "X-Unsupported-Language"


class ClassificationParameters(BaseModel, extra="forbid"):
    top_k: int | None = Field(None, ge=1, description="The maximum number of labels for each text. Default: all.")
    function_to_apply: str | None = Field(None, description="Must be the model's own function: sigmoid or softmax.")


class InferenceOptions(BaseModel, extra="forbid"):
    """Hints for a hosted API. They have no effect: the model is always loaded, and nothing is cached."""

    wait_for_model: bool | None = None
    use_cache: bool | None = None
    use_gpu: bool | None = None


class ClassificationRequest(TextsRequest):
    parameters: ClassificationParameters | None = None
    options: InferenceOptions | None = None


class LabelScore(TypedDict):
    label: str
    score: float


class HuggingFaceProtocol:
    path_prefixes = ()
    format_error = staticmethod(format_native_error)

    def __init__(self, service: ScoringService) -> None:
        self._service = service
        self._function_name = "sigmoid" if service.label_schema.multi_label else "softmax"

    def create_endpoints(self) -> list[Endpoint]:
        return [Endpoint("POST", "/", self.classify_texts, ClassificationRequest, list[list[LabelScore]])]

    async def classify_texts(self, request: Request) -> Response:
        """Hugging Face's text classification: for each text, its labels in descending order of score."""
        body = parse_native_request(request, ClassificationRequest)
        parameters = body.parameters
        if parameters and parameters.function_to_apply not in (None, self._function_name):
            raise ApiError(422, f"parameters.function_to_apply: This model supports only {self._function_name}.")
        results = await self._service.predict(validate_request_texts(body.inputs, "inputs"))
        top_k = parameters.top_k if parameters else None
        rows = [rank_labels(result.prediction.scores)[:top_k] for result in results]
        return create_json_response(rows, headers=build_language_headers(results) or None)


def rank_labels(scores: Mapping[str, float]) -> list[dict[str, Any]]:
    return [
        {"label": label, "score": score} for label, score in sorted(scores.items(), key=itemgetter(1), reverse=True)
    ]


def build_language_headers(results: Sequence[TextResult]) -> dict[str, str]:
    """List `index=code` for each text in an unsupported language. A list of labels has no field for it."""
    entries = [f"{index}={code}" for index, result in enumerate(results) if (code := result.unsupported_language)]
    return {UNSUPPORTED_LANGUAGE_HEADER: ", ".join(entries)} if entries else {}
