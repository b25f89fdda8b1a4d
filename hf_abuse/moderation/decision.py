"""The result of moderating a text, and the rule that selects its action."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from hf_abuse.outputs import Span

from .policy import Thresholds

type Action = Literal["allow", "review", "block"]

ACTIONS: tuple[Action, ...] = ("block", "review", "allow")  # by decreasing severity


@dataclass(frozen=True, slots=True)
class Decision:
    """What a policy decides for one text.

    :param action: "allow", "review" or "block".
    :param reasons: Each term, threshold or language that led to the action, most severe first. The part before the
        first colon is "blocklist", "unsupported_language" or a key of the policy's thresholds. Empty for "allow".
    :param flagged: Whether the flag score reaches the model's flag_threshold. `None` if the model has no flag_labels.
    :param scores: Each label's probability, without the quotes from the context and the allowlist phrases.
    :param masked_text: The text, with a block character for each hidden character. It has the same length.
    :param spans: The hidden ranges, in order and never overlapping.
    :param unsupported_language: The code of the text's language, if the model does not support it.
    """

    action: Action
    reasons: list[str]
    flagged: bool | None
    scores: dict[str, float]
    masked_text: str
    spans: list[Span]
    unsupported_language: str | None


def select_action(
    thresholds: Mapping[str, Thresholds],
    scores: Iterable[float],
    blocked_terms: Iterable[str],
    unsupported_language: str | None,
) -> tuple[Action, list[str]]:
    """Return the most severe action that applies, and the reasons.

    :param scores: A score for each key of `thresholds`, in order.
    :param unsupported_language: If set, the scores are unreliable: they neither allow nor block the text.
    """
    block_reasons = [f"blocklist: {term}" for term in dict.fromkeys(blocked_terms)]
    review_reasons = [f"unsupported_language: {unsupported_language}"] if unsupported_language else []
    for (key, limits), score in zip(thresholds.items(), scores, strict=True):
        if limits.block is not None and score >= limits.block:
            reasons = review_reasons if unsupported_language else block_reasons
            reasons.append(f"{key}: {score:.3f} >= block threshold {round(limits.block, 3):g}")
        elif limits.review is not None and score >= limits.review:
            review_reasons.append(f"{key}: {score:.3f} >= review threshold {round(limits.review, 3):g}")
    return "block" if block_reasons else "review" if review_reasons else "allow", block_reasons + review_reasons
