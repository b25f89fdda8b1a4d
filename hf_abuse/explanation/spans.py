"""Selects words by a span head, and converts the selected words of each window to disjoint character spans."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import numpy as np

from hf_abuse.outputs import Span

from .alignment import Word

type WordRanges = list[tuple[int, int, float]]  # the start index, the exclusive end index and the weight

SPAN_PROBABILITY_THRESHOLD = 0.4
SPAN_HEAD_CHANNEL = -1  # it follows the architecture's own channels in `token_weights`


def select_span_head_ranges(token_weights: np.ndarray, words: Sequence[Word]) -> WordRanges:
    """Return each run of words whose mean probability reaches the threshold, weighted by its maximum."""
    probabilities = token_weights[SPAN_HEAD_CHANNEL]
    weights = [float(probabilities[word.token_start : word.token_end].mean()) for word in words]
    groups = groupby(range(len(words)), lambda index: weights[index] >= SPAN_PROBABILITY_THRESHOLD)
    runs = [list(indices) for is_selected, indices in groups if is_selected]
    return [(run[0], run[-1] + 1, max(weights[index] for index in run)) for run in runs]


def build_spans(text: str, windows: Iterable[tuple[Sequence[Word], WordRanges]]) -> list[Span]:
    """Of overlapping ranges, keep the one with the greatest weight, as the CNN-GRU+ATT paper does."""
    candidates = [
        Span(words[start].start, words[end - 1].end, weight)
        for words, word_ranges in windows
        for start, end, weight in word_ranges
    ]
    is_covered, selected = bytearray(len(text)), []
    for span in sorted(candidates, key=lambda span: -span.weight):
        if span.start < span.end and not any(is_covered[span.start : span.end]):
            is_covered[span.start : span.end] = b"\1" * (span.end - span.start)
            selected.append(span)

    spans: list[Span] = []
    for span in sorted(selected, key=lambda span: span.start):
        if spans and spans[-1].weight == span.weight and not text[spans[-1].end : span.start].strip():
            span = Span(spans.pop().start, span.end, span.weight)  # consecutive words of one phrase
        spans.append(span)
    return spans
