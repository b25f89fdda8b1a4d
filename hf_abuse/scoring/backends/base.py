"""The interface of an inference backend."""

from typing import Protocol

import numpy as np


class Backend(Protocol):
    """Runs a model on batches of windows. It is safe to call from several threads.

    :param worker_count: The number of background threads to call `run` on. With 0, the caller's thread calls it.
    :param max_batch_texts: The number of texts to tokenize at a time.
    :param max_batch_tokens: The token budget of one call to `run`, including padding.
    :param min_batch_tokens: The smallest budget to which a small job is divided among the workers.
    :param accepts_padding: Whether the windows of one call may differ in length.
    """

    worker_count: int
    max_batch_texts: int
    max_batch_tokens: int
    min_batch_tokens: int
    accepts_padding: bool

    def run(
        self, input_ids: np.ndarray, lengths: np.ndarray, return_token_weights: bool
    ) -> tuple[np.ndarray, np.ndarray | None]:
        """Return float32 calibrated logits, (windows, labels), and on request weights, (windows, channels, tokens).

        :param input_ids: int64 (windows, tokens), padded on the right.
        :param lengths: int64 (windows,): each window's token count without the padding.
        """
