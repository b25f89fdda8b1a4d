"""Training rows that teach a student to flag a text among harmless ones whenever it flags that text alone."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from .labels import ABUSIVE_INDEX
from .tokens import WINDOW_SIZE, TokenizedTexts
from .training_set import TrainingSet

_MAX_PART_LENGTH = 64
_MAX_SHORT_LENGTH = 4
_WINDOW_LENGTHS = (96, 112, WINDOW_SIZE, WINDOW_SIZE, WINDOW_SIZE)
_MAX_FILLER_SCORE = 0.2
_FLAGGED_TARGET = 0.98


def add_padded_windows(
    source: TrainingSet, score_rows: Callable[[np.ndarray], np.ndarray], settings: Mapping[str, Any], seed: int
) -> TrainingSet:
    """Return a sample of `source`, its shortest rows, and windows that are concatenated from the sample.

    :param score_rows: Returns the student's (rows, outputs) probabilities for row indices of `source`.
    """
    rng, tokens = np.random.default_rng(seed), source.tokens
    lengths = tokens.lengths[source.row_indices]
    replayed_rows = rng.permutation(source.row_indices)[: settings.get("replayed_rows")]
    sample = replayed_rows[tokens.lengths[replayed_rows] <= _MAX_PART_LENGTH][: settings["part_rows"]]
    short_rows = np.repeat(source.row_indices[lengths <= _MAX_SHORT_LENGTH], settings["short_row_repeats"])
    scores, ends = score_rows(sample), np.cumsum(tokens.lengths)
    bodies = [tokens.ids[ends[row] - tokens.lengths[row] + 1 : ends[row] - 1] for row in sample]
    flagged = np.flatnonzero(scores[:, ABUSIVE_INDEX] >= 0.5)
    fillers = np.flatnonzero(scores[:, ABUSIVE_INDEX] < _MAX_FILLER_SCORE)

    windows, targets = [], []
    for _ in range(settings["padded_rows"] if len(flagged) and len(fillers) else 0):
        inserted = rng.choice(flagged, rng.integers(2))  # one row or none
        free_length = rng.choice(_WINDOW_LENGTHS) - 2 - sum(len(bodies[index]) for index in inserted)
        parts = [rng.choice(fillers)]
        while sum(len(bodies[index]) for index in parts) < free_length:
            parts.append(rng.choice(fillers))
        before, after = np.split(
            np.concatenate([bodies[index] for index in parts])[:free_length], [rng.integers(free_length)]
        )
        special_ids = tokens.ids[:1], tokens.ids[-1:]
        windows.append(
            np.concatenate([special_ids[0], before, *(bodies[index] for index in inserted), after, special_ids[1]])
        )
        targets.append(scores[[*parts, *inserted]].max(0))
        if len(inserted):
            targets[-1][ABUSIVE_INDEX] = _FLAGGED_TARGET

    ids = np.concatenate([tokens.ids, *windows])
    added_count = len(ids) - len(tokens.ids)
    return TrainingSet(
        TokenizedTexts(ids, np.array([*tokens.lengths, *map(len, windows)]), np.pad(tokens.ends, (0, added_count))),
        np.vstack([source.targets, *targets]),
        np.pad(source.span_targets, (0, added_count), constant_values=np.nan),
        np.concatenate([replayed_rows, short_rows, len(tokens.lengths) + np.arange(len(windows))]),
    )
