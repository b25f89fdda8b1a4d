"""Selects words by scoring parts of a window. It works with any model.

Deleting each word in turn would cost one forward pass per word. A single word is cheap to score, so those scores select
the few words to delete. If the window is still flagged without them, short phrases are scored too: no single word of "I
know where you live" is abusive.
"""

import math
from collections.abc import Callable, Generator, Iterable, Sequence
from itertools import islice
from typing import Any

from .alignment import Word
from .spans import WordRanges

type TokenIds = tuple[int, ...]
type Search = Generator[list[TokenIds], list[float], WordRanges]  # yields sequences, and receives their flag scores

MAX_CANDIDATE_WORDS = 4
MIN_RELATIVE_IMPORTANCE = 0.15  # of the most important word's
PHRASE_WORD_COUNT = 5


def search_by_occlusion(token_ids: Sequence[int], words: Sequence[Word], flag_score: float, threshold: float) -> Search:
    """Explain one flagged window, whose `words` index into `token_ids`."""

    def build_sequence(indices: Iterable[int]) -> TokenIds:
        body = (token for index in indices for token in token_ids[words[index].token_start : words[index].token_end])
        return (token_ids[0], *body, token_ids[-1])

    indices = range(len(words))
    word_scores = yield [build_sequence([index]) for index in indices]
    min_word_score = MIN_RELATIVE_IMPORTANCE * max(*word_scores, threshold)
    ranked_indices = sorted(indices, key=lambda index: -word_scores[index])
    candidates = [index for index in ranked_indices[:MAX_CANDIDATE_WORDS] if word_scores[index] >= min_word_score]
    occluded_scores = yield [build_sequence(other for other in indices if other != index) for index in candidates]
    importances = {
        index: word_scores[index] * (_compute_logit(flag_score) - _compute_logit(score))
        for index, score in zip(candidates, occluded_scores, strict=True)
    }
    maximum = max(importances.values(), default=0)
    weights = {
        index: value / maximum for index, value in importances.items() if value > MIN_RELATIVE_IMPORTANCE * maximum > 0
    }

    remaining = [index for index in indices if index not in weights]
    if not weights or (remaining and (yield [build_sequence(remaining)])[0] >= threshold):
        if flagged_indices := [index for index in remaining if word_scores[index] >= threshold]:
            weights |= dict.fromkeys(flagged_indices, MIN_RELATIVE_IMPORTANCE)
        else:
            starts = range(0, max(len(remaining) - PHRASE_WORD_COUNT + 2, 1), 2)
            phrases = [remaining[start : start + PHRASE_WORD_COUNT] for start in starts]
            score, phrase = max(zip((yield list(map(build_sequence, phrases))), phrases, strict=True))
            if score >= threshold or not weights:
                weights |= dict.fromkeys(phrase, score)
    return [(index, index + 1, weight) for index, weight in weights.items()]


def run_searches(
    searches: Sequence[Search], compute_flag_scores: Callable[[list[TokenIds]], list[float]]
) -> list[WordRanges]:
    """Advance all searches in step, so that each step is one batch."""
    results: dict[int, WordRanges] = {}
    responses: dict[int, Any] = dict.fromkeys(range(len(searches)))  # sending None starts a generator
    while responses:
        requests = {}
        for index, response in responses.items():
            try:
                requests[index] = searches[index].send(response)
            except StopIteration as stop:
                results[index] = stop.value
        scores = iter(compute_flag_scores([sequence for request in requests.values() for sequence in request]))
        responses = {index: list(islice(scores, len(request))) for index, request in requests.items()}
    return [results[index] for index in range(len(searches))]


def _compute_logit(probability: float) -> float:
    return math.log((probability + 1e-9) / (1 - probability + 1e-9))
