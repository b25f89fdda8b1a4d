"""The result types of scoring and explaining."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Prediction:
    """
    :param label: The label with the highest score among those that agree with `flagged`.
    :param flagged: Whether the text counts as abuse. `None` if the model names no `flag_labels`.
    :param scores: Each label's probability.
    """

    label: str
    flagged: bool | None
    scores: dict[str, float]


@dataclass(frozen=True, slots=True)
class Span:
    """`text[start:end]`, with a `weight` from 0 to 1 for its contribution to the flag."""

    start: int
    end: int
    weight: float


@dataclass(frozen=True, slots=True)
class Explanation(Prediction):
    """
    :param spans: The phrases that caused the flag, in order and never overlapping. Empty if there is no flag.
    :param flag_score: The score that is compared with `flag_threshold`.
    """

    text: str
    spans: list[Span]
    flag_score: float | None = None
