"""The Perspective API's methods and error format."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import pyjson5
from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import Response

from hf_abuse.scoring.languages import detect_language, parse_language_tag
from hf_abuse.serving.categories import FLAG_CATEGORY, CategoryMapper
from hf_abuse.serving.errors import ApiError
from hf_abuse.serving.messages import (
    MAX_QUOTED_CHARACTERS,
    create_json_response,
    decode_json,
    get_body,
    validate_fields,
)
from hf_abuse.serving.protocols.base import Endpoint
from hf_abuse.serving.service import ScoringService

from .batch import run_batch
from .comments import Comment
from .discovery import BATCH_PATH, METHOD_PATH_PREFIX, build_discovery_document
from .query_parameters import QueryParameters
from .schemas import AnalyzeCommentRequest, AttributeParameters, SuggestCommentScoreRequest, TextEntry

MAX_COMMENT_BYTES = 20_480
DEFAULT_LANGUAGES = ("en",)  # for a model that lists none
CATEGORY_BY_ATTRIBUTE = {
    "TOXICITY": FLAG_CATEGORY,
    "SEVERE_TOXICITY": "severe",
    "IDENTITY_ATTACK": "hate",
    "INSULT": "insult",
    "PROFANITY": "profanity",
    "THREAT": "threat",
    "SEXUALLY_EXPLICIT": "sexual",
}

_ATTRIBUTE_VARIANT_SUFFIX = re.compile(r"(?:_EXPERIMENTAL)?(?:@\d{1,3})?$")
_RPC_STATUSES = {
    401: "UNAUTHENTICATED",
    404: "NOT_FOUND",
    405: "UNIMPLEMENTED",
    408: "DEADLINE_EXCEEDED",
    429: "RESOURCE_EXHAUSTED",
    500: "INTERNAL",
}


class PerspectiveProtocol:
    path_prefixes = (METHOD_PATH_PREFIX, BATCH_PATH, "/$discovery/")

    def __init__(self, service: ScoringService) -> None:
        self._service = service
        self._mapper = CategoryMapper(service.label_schema)
        self._languages = service.classifier.languages or DEFAULT_LANGUAGES
        self._language_codes = set(map(parse_language_tag, self._languages))
        self._category_by_attribute = {
            attribute: category
            for attribute, category in CATEGORY_BY_ATTRIBUTE.items()
            if category in self._mapper.categories
        }

    def create_endpoints(self) -> list[Endpoint]:
        prefix = f"{METHOD_PATH_PREFIX}comments"
        return [
            Endpoint("POST", f"{prefix}:analyze", self.analyze_comment, AnalyzeCommentRequest),
            Endpoint("POST", f"{prefix}:suggestscore", self.suggest_comment_score, SuggestCommentScoreRequest),
            Endpoint("POST", BATCH_PATH, run_batch, requires_key=False),  # Google's clients put the key in each call
            Endpoint("GET", "/$discovery/rest", self.get_discovery_document, requires_key=False),
        ]

    def format_error(self, error: ApiError) -> Response:
        status = 400 if error.status in (413, 422) else error.status
        content = {"code": status, "message": error.message, "status": _RPC_STATUSES.get(status, "INVALID_ARGUMENT")}
        if status == 400:
            error_type = error.code or ("COMMENT_TOO_LONG" if error.status == 413 else "INVALID_REQUEST")
            detail_type = "type.googleapis.com/google.commentanalyzer.v1alpha1.Error"
            content["details"] = [{"@type": detail_type, "errorType": error_type, **error.details}]
        return create_json_response({"error": content}, status, error.headers)

    async def analyze_comment(self, request: Request) -> Response:
        """Perspective's AnalyzeComment."""
        query_parameters = QueryParameters.from_request(request)
        body = _parse_lenient_body(request, AnalyzeCommentRequest)
        comment = _parse_comment(body.comment)
        if not body.requested_attributes:
            raise ApiError(400, "Missing requested_attributes.", code="NO_REQUESTED_ATTRIBUTES")
        detected_languages = [detect_language(comment.text, self._languages)]
        languages = body.languages or detected_languages
        categories = self._resolve_categories(body.requested_attributes, languages, body.drop_unsupported_attributes)

        attribute_scores = {}
        if categories:
            spans = comment.split_spans(by_sentence=bool(body.span_annotations))
            sentences = [text for text, _, _ in spans] if len(spans) > 1 else []
            results = await self._service.predict([comment.text], fragments=sentences)
            scores = [self._mapper.compute_scores(result) for result in results]
            for name, category in categories.items():
                values = [category_scores[category] for category_scores in scores]
                attribute_scores[name] = _format_attribute_scores(values, spans, body.requested_attributes[name])
        response = {
            "attributeScores": _omit_empty_fields(attribute_scores),
            "languages": languages,
            "detectedLanguages": detected_languages,
            "clientToken": body.client_token,
        }
        return query_parameters.format_response(_omit_empty_fields(response))

    async def suggest_comment_score(self, request: Request) -> Response:
        """Perspective's SuggestCommentScore. The suggestion is acknowledged and discarded."""
        query_parameters = QueryParameters.from_request(request)
        body = _parse_lenient_body(request, SuggestCommentScoreRequest)
        response = {
            "detectedLanguages": [detect_language(_parse_comment(body.comment).text, self._languages)],
            "requestedLanguages": body.languages,
            "clientToken": body.client_token,
        }
        return query_parameters.format_response(_omit_empty_fields(response))

    async def get_discovery_document(self, request: Request) -> Response:
        """The discovery document that Google's clients are built from."""
        return create_json_response(build_discovery_document(str(request.base_url)))

    def _resolve_categories(
        self, attributes: Mapping[str, Any], languages: Sequence[str], drop_unsupported: bool | None
    ) -> dict[str, str]:
        """Return the category of each attribute that the model can score in all of `languages`."""
        unsupported_languages = [tag for tag in languages if parse_language_tag(tag) not in self._language_codes]
        categories = {}
        for name in attributes:
            category = self._category_by_attribute.get(_ATTRIBUTE_VARIANT_SUFFIX.sub("", name))
            if category and not unsupported_languages:
                categories[name] = category
            elif not drop_unsupported:
                raise (
                    _build_language_error(name, unsupported_languages)
                    if category
                    else self._build_attribute_error(name)
                )
        return categories

    def _build_attribute_error(self, attribute: str) -> ApiError:
        supported_attributes = ", ".join(self._category_by_attribute) or "none"
        message = f"Unknown attribute: {attribute[:MAX_QUOTED_CHARACTERS]}. This model scores: {supported_attributes}."
        return ApiError(400, message)


def _parse_lenient_body[T: BaseModel](request: Request, model: type[T]) -> T:
    """Accept JSON5 too: Perspective's documented requests have unquoted keys and trailing commas."""
    body = get_body(request)
    try:
        fields = decode_json(body)  # JSON5 alone would reject the lone surrogate of a truncated emoji
    except ApiError as json_error:
        try:
            fields = pyjson5.decode(body.decode())
        except pyjson5.Json5Exception, ValueError:
            raise json_error from None
    return validate_fields(fields, model)


def _parse_comment(entry: TextEntry | None) -> Comment:
    if not (entry and entry.text):
        raise ApiError(400, "Comment must be non-empty.", code="COMMENT_EMPTY")
    if len(entry.text.encode("utf-8", "replace")) > MAX_COMMENT_BYTES:
        raise ApiError(413, f"Comment text was too many bytes. The limit is {MAX_COMMENT_BYTES}.")
    return Comment.from_html(entry.text) if entry.type == "HTML" else Comment.from_plain_text(entry.text)


def _build_language_error(attribute: str, languages: list[str]) -> ApiError:
    return ApiError(
        400,
        f"Attribute {attribute} does not support request languages: {', '.join(languages)[:MAX_QUOTED_CHARACTERS]}",
        code="LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE",
        details={"languageNotSupportedByAttributeError": {"detectedLanguages": languages, "attribute": attribute}},
    )


def _format_attribute_scores(
    values: list[float], spans: list[tuple[str, int, int]], parameters: AttributeParameters | None
) -> dict[str, Any]:
    """:param values: The comment's score, followed by each span's if there are several spans."""
    threshold = (parameters and parameters.score_threshold) or 0
    scores = [{"value": value, "type": "PROBABILITY"} if value >= threshold else None for value in values]
    span_scores = [
        {"begin": begin, "end": end, "score": score}
        for (_, begin, end), score in zip(spans, scores[1:] or scores, strict=True)
        if score
    ]
    return _omit_empty_fields({"spanScores": span_scores, "summaryScore": scores[0]})


def _omit_empty_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """Google's JSON encoding omits empty fields."""
    return {name: value for name, value in fields.items() if value}
