"""The request bodies of the Perspective API. As in Google's APIs, a field may be in camel case or snake case."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

MAX_LIST_ITEMS = 100

_LanguageTags = Annotated[
    list[str],
    Field(max_length=MAX_LIST_ITEMS, fail_fast=True),
    BeforeValidator(lambda tags: [tags] if isinstance(tags, str) else tags),
]


class _Message(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True, extra="forbid")


class TextEntry(_Message):
    text: str | None = None
    type: Literal["PLAIN_TEXT", "HTML", "TEXT_TYPE_UNSPECIFIED"] | None = None


class AttributeParameters(_Message):
    score_type: Literal["PROBABILITY", "SCORE_TYPE_UNSPECIFIED"] | None = None
    score_threshold: float | None = Field(None, allow_inf_nan=False)


class _CommentRequest(_Message):
    comment: TextEntry | None = None
    languages: _LanguageTags | None = None
    client_token: str | None = None
    context: Any = Field(None, description="No effect.")
    session_id: Any = Field(None, description="No effect.")
    community_id: Any = Field(None, description="No effect.")
    do_not_store: Any = Field(None, description="No effect: nothing is stored.")


class AnalyzeCommentRequest(_CommentRequest):
    requested_attributes: dict[str, AttributeParameters | None] | None = Field(None, max_length=MAX_LIST_ITEMS)
    span_annotations: bool | None = None
    drop_unsupported_attributes: bool | None = None


class SuggestCommentScoreRequest(_CommentRequest):
    attribute_scores: dict[str, Any] | None = None
