"""The classification routes of text-embeddings-inference (TEI)."""

import math
import sys
import time
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any, Literal

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response

from hf_abuse.serving.errors import ApiError
from hf_abuse.serving.messages import (
    MAX_REQUEST_CHARACTERS,
    MAX_TEXTS,
    create_json_response,
    parse_body,
    validate_request_texts,
)
from hf_abuse.serving.service import ScoringService
from hf_abuse.utils.strings import MAX_CHARACTERS

from .base import Endpoint
from .huggingface import LabelScore, build_language_headers, rank_labels

_ERROR_TYPES = {429: "Overloaded", 500: "Backend"}


class PredictRequest(BaseModel):
    """Unknown fields are ignored, as in TEI."""

    inputs: Any = Field(description='One text, or a batch such as [["first"], ["second"]].')
    raw_scores: bool | None = Field(None, description="Whether to return logits.")
    truncate: bool | None = Field(None, description="No effect: a long text is scored in full.")
    truncation_direction: Literal["left", "right", "Left", "Right"] | None = None


class TeiProtocol:
    path_prefixes = ("/predict", "/invocations", "/info")

    def __init__(self, service: ScoringService) -> None:
        self._service = service

    def create_endpoints(self) -> list[Endpoint]:
        response_type = list[LabelScore] | list[list[LabelScore]]
        return [
            Endpoint("POST", "/predict", self.predict_labels, PredictRequest, response_type),
            Endpoint("POST", "/invocations", self.predict_labels, PredictRequest, response_type),
            Endpoint("GET", "/info", self.get_info),
            Endpoint("GET", "/ping", self.get_health, requires_key=False),
        ]

    def format_error(self, error: ApiError) -> Response:
        status = 422 if error.status == 413 and error.parameter else error.status  # 413 is for the body size only
        content = {"error": error.message, "error_type": error.code or _ERROR_TYPES.get(status, "Validation")}
        return create_json_response(content, status, error.headers)

    async def predict_labels(self, request: Request) -> Response:
        """TEI's classification: a list of labels for one text, or a list of such lists for a batch."""
        start_time = time.perf_counter()
        body = parse_body(request, PredictRequest)
        is_batch = isinstance(body.inputs, list) and bool(body.inputs) and isinstance(body.inputs[0], list)
        sequences = body.inputs if is_batch else [body.inputs]
        texts = validate_request_texts([_unwrap_sequence(sequence) for sequence in sequences], "inputs")
        if not all(texts):
            raise ApiError(400, f"inputs[{texts.index('')}] must not be empty.", code="Empty")
        results = await self._service.predict(texts)
        scores = [result.prediction.scores for result in results]
        rows = [rank_labels(self._compute_logits(row) if body.raw_scores else row) for row in scores]
        milliseconds = str(round((time.perf_counter() - start_time) * 1000))
        headers = {
            "x-compute-characters": str(sum(map(len, texts))),
            "x-compute-time": milliseconds,
            "x-total-time": milliseconds,
        }
        return create_json_response(rows if is_batch else rows[0], headers=headers | build_language_headers(results))

    async def get_info(self, request: Request) -> Response:
        """TEI's description of the model and the server. Lengths are in characters."""
        service = self._service
        labels = service.label_schema.names
        label_maps = {
            "id2label": dict(enumerate(labels)),
            "label2id": {label: index for index, label in enumerate(labels)},
        }
        return create_json_response(
            {
                "model_id": service.model_name,
                "model_sha": service.classifier.model_digest,
                "model_dtype": "float32",
                "served_model_name": service.model_name,
                "model_type": {"classifier": label_maps},
                "max_concurrent_requests": service.scheduler.capacity,
                "max_input_length": MAX_CHARACTERS,
                "max_batch_tokens": MAX_REQUEST_CHARACTERS,
                "max_batch_requests": None,
                "max_client_batch_size": MAX_TEXTS,
                "auto_truncate": False,
                "tokenization_workers": service.scheduler.thread_count,
                "version": version("hf-abuse"),
                "sha": None,
                "docker_label": None,
            }
        )

    async def get_health(self, request: Request) -> Response:
        """TEI's health check, which has no body."""
        return Response()

    def _compute_logits(self, probabilities: Mapping[str, float]) -> dict[str, float]:
        """Invert the model's sigmoid or softmax. The logits of a softmax are determined up to a constant."""
        multi_label = self._service.label_schema.multi_label
        return {
            label: math.log(max(probability, sys.float_info.min))
            - (math.log(max(1 - probability, sys.float_info.epsilon)) if multi_label else 0)
            for label, probability in probabilities.items()
        }


def _unwrap_sequence(sequence: Any) -> Any:
    if not isinstance(sequence, list):
        return sequence
    if len(sequence) != 1:
        message = (
            f"inputs: Expected a list of one text, got {len(sequence)} items. Sentence pairs are not supported. "
            'Send a batch as [["first"], ["second"]].'
        )
        raise ApiError(422, message)
    return sequence[0]
