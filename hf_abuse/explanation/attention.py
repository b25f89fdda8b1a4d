"""Selects and weights n-grams by attention. Each channel of `token_weights` is the attention for one n-gram width."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from .alignment import Word
from .spans import WordRanges

MIN_RELATIVE_ATTENTION = 1 / 3  # of the window's maximum


@dataclass(frozen=True, slots=True)
class PhraseWeights:
    """
    :param channels: For each channel of each window, its n-gram width and its phrases, whose weights sum to 1. A phrase
        is empty if one of its words is not in the vocabulary.
    """

    flagged: bool
    channels: list[tuple[int, list[tuple[str, float]]]]


def select_attention_ranges(token_weights: np.ndarray, widths: Sequence[int], words: Sequence[Word]) -> WordRanges:
    """Return the n-grams with the most attention, extended to whole words."""
    token_starts = [word.token_start for word in words]
    return [
        (
            bisect_right(token_starts, token_index) - 1,
            bisect_left(token_starts, token_index + widths[channel]),
            float(token_weights[channel, token_index]),
        )
        for channel, token_index in np.argwhere(token_weights >= MIN_RELATIVE_ATTENTION * token_weights.max()).tolist()
    ]


def sum_phrase_attention(
    weights: Sequence[float], width: int, word_ids: Sequence[int], decoded_words: Mapping[int, str]
) -> list[tuple[str, float]]:
    """Sum the attention of the token n-grams that overlap the same words.

    :param weights: The attention of the n-gram that starts at each token.
    :param word_ids: The word of each token.
    """
    totals: dict[tuple[int, int], float] = defaultdict(float)
    for first_id, last_id, weight in zip(word_ids, word_ids[width - 1 :], weights, strict=False):
        totals[first_id, last_id] += weight
    phrases = ([decoded_words[word_id] for word_id in range(first_id, last_id + 1)] for first_id, last_id in totals)
    return [
        (" ".join(words) if all(words) else "", total) for words, total in zip(phrases, totals.values(), strict=True)
    ]
