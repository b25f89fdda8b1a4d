"""Splits token sequences into windows, and aggregates the windows' logits.

`WindowedClassifier` does the same in torch, for model directories that run without this package. The contract test
compares the two.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from hf_abuse.labels import LabelSchema


@dataclass(frozen=True)
class WindowConfig:
    """
    :param size: The maximum token count of a window, including the two special tokens.
    :param overlap: The number of tokens that consecutive windows share.
    :param length_penalty: A multi-label model's logits decrease by this times the logarithm of the window count.
    """

    size: int
    overlap: int
    length_penalty: float = 0.0

    @classmethod
    def from_config(cls, config: Mapping[str, Any]) -> Self:
        """Read the window keys of a parsed `config.json`."""
        return cls(config["window_size"], config["window_overlap"], config.get("length_penalty") or 0.0)

    def split_windows(self, token_ids: Sequence[int]) -> list[Sequence[int]]:
        """Slice a text with overlap. Every window gets the text's first and last token, which are special."""
        if len(token_ids) <= self.size:
            return [token_ids]
        body, body_size = token_ids[1:-1], self.size - 2
        starts = range(0, len(body) - self.overlap, body_size - self.overlap)
        return [[token_ids[0], *body[start : start + body_size], token_ids[-1]] for start in starts]

    def aggregate_logits(self, logits: np.ndarray, window_counts: Sequence[int], schema: LabelSchema) -> np.ndarray:
        """Reduce (windows, labels) to (texts, labels), so that abuse in one window decides its text.

        :param window_counts: The number of consecutive rows of `logits` that belong to each text.
        """
        if len(window_counts) == len(logits):
            return logits
        counts = np.asarray(window_counts)
        starts = counts.cumsum() - counts
        if schema.multi_label:
            penalties = (self.length_penalty * np.log(counts)).astype(logits.dtype)[:, None]
            return np.where(
                [name == schema.complement_label for name in schema.names],
                np.minimum.reduceat(logits, starts) + penalties,
                np.maximum.reduceat(logits, starts) - penalties,
            )
        if not schema.flag_labels:
            return np.add.reduceat(logits, starts) / counts.astype(logits.dtype)[:, None]
        flag_scores = schema.compute_flag_scores(schema.compute_probabilities(logits))
        return logits[np.lexsort((-flag_scores, np.arange(len(counts)).repeat(counts)))[starts]]
