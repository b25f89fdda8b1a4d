"""From texts to logits: tokenizes, splits into windows, runs a backend and aggregates."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, Self, Unpack

import numpy as np
from tokenizers import Encoding, Tokenizer

from hf_abuse.artifacts.fingerprint import compute_graph_fingerprint, compute_model_digest
from hf_abuse.artifacts.model_directory import TOKENIZER, build_damaged_file_error, read_config
from hf_abuse.labels import LabelSchema
from hf_abuse.utils.batching import batch_by_size, group_by_length
from hf_abuse.utils.strings import replace_lone_surrogates

from .backends.base import Backend
from .backends.selection import BackendOptions, load_backend
from .windows import WindowConfig

type _WindowOutputs = tuple[np.ndarray, list[np.ndarray]]


@dataclass(frozen=True)
class ScoredBatch:
    """
    :param logits: (texts, labels): calibrated and aggregated, before `LabelSchema.apply_label_rules`.
    :param window_counts: The number of consecutive windows that belong to each text.
    :param window_logits: (windows, labels).
    :param token_weights: A (channels, tokens) array for each window. Empty unless `return_token_weights` was set.
    :param encodings: Each text's tokens and offsets. Empty unless `return_token_weights` was set.
    """

    texts: Sequence[str]
    logits: np.ndarray
    window_counts: list[int]
    window_logits: np.ndarray
    token_weights: list[np.ndarray]
    encodings: list[Encoding]


class WindowScorer:
    """Scores texts of any length with one model. It is safe to share between threads.

    :param config: The model's parsed `config.json`.
    :param model_digest: Identifies the weights, config and tokenizer.
    """

    def __init__(self, config: dict[str, Any], tokenizer: Tokenizer, backend: Backend, model_digest: str) -> None:
        self.config = config
        self.tokenizer = tokenizer
        self.backend = backend
        self.model_digest = model_digest
        self.label_schema = LabelSchema.from_config(config)
        self.window_config = WindowConfig.from_config(config)

    @classmethod
    def from_directory(cls, model_directory: Path, **options: Unpack[BackendOptions]) -> Self:
        config = read_config(model_directory)
        fingerprint = compute_graph_fingerprint(model_directory)
        tokenizer = load_tokenizer(model_directory)
        backend = load_backend(model_directory, fingerprint, options)
        return cls(config, tokenizer, backend, compute_model_digest(model_directory, fingerprint))

    def score_texts(self, texts: Iterable[str], *, return_token_weights: bool = False) -> Iterator[ScoredBatch]:
        """Yield consecutive batches of bounded size. Each is tokenized while the backend runs the previous one."""
        with ExitStack() as cancellations:
            wait_for_previous = None
            for batch in batch_by_size(texts, len, max_items=self.backend.max_batch_texts):
                wait_for_current = self._submit_texts(batch, return_token_weights, cancellations)
                if wait_for_previous:
                    yield wait_for_previous()
                wait_for_previous = wait_for_current
            if wait_for_previous:
                yield wait_for_previous()

    def compute_logits(self, texts: Iterable[str]) -> np.ndarray:
        """Return the `logits` of `score_texts` as one (texts, labels) array."""
        empty = np.empty((0, len(self.label_schema.names)), np.float32)
        return np.concatenate([empty, *(batch.logits for batch in self.score_texts(texts))])

    def score_windows(self, windows: Sequence[Sequence[int]]) -> np.ndarray:
        """Return the (windows, labels) logits of token sequences of at most `window_config.size` tokens."""
        with ExitStack() as cancellations:
            return self._submit_windows(windows, False, cancellations)()[0]

    def _submit_texts(
        self, texts: list[str], return_token_weights: bool, cancellations: ExitStack
    ) -> Callable[[], ScoredBatch]:
        encode = self.tokenizer.encode_batch if return_token_weights else self.tokenizer.encode_batch_fast
        encodings = encode([replace_lone_surrogates(text) for text in texts])
        text_windows = [self.window_config.split_windows(encoding.ids) for encoding in encodings]
        counts = list(map(len, text_windows))
        wait = self._submit_windows(list(chain.from_iterable(text_windows)), return_token_weights, cancellations)
        kept_encodings = encodings if return_token_weights else []

        def wait_for_batch() -> ScoredBatch:
            window_logits, token_weights = wait()
            logits = self.window_config.aggregate_logits(window_logits, counts, self.label_schema)
            return ScoredBatch(texts, logits, counts, window_logits, token_weights, kept_encodings)

        return wait_for_batch

    def _submit_windows(
        self, windows: Sequence[Sequence[int]], return_token_weights: bool, cancellations: ExitStack
    ) -> Callable[[], _WindowOutputs]:
        """Start the backend calls, and return a function that waits for their outputs. Equal windows run once.

        :param cancellations: On exit, it cancels the calls that have not started, as after an error or Ctrl-C.
        """
        backend = self.backend
        indices_by_window: dict[tuple[int, ...], int] = {}
        output_indices = [indices_by_window.setdefault(tuple(window), len(indices_by_window)) for window in windows]
        windows = list(indices_by_window)
        lengths = list(map(len, windows))
        tokens_per_worker = sum(lengths) // backend.worker_count if backend.worker_count else backend.max_batch_tokens
        batch_tokens = min(max(tokens_per_worker, backend.min_batch_tokens), backend.max_batch_tokens)
        groups = group_by_length(lengths, batch_tokens, allow_padding=backend.accepts_padding)

        def run_group(indices: list[int]) -> tuple[np.ndarray, np.ndarray | None]:
            return backend.run(*_pad_windows([windows[index] for index in indices]), return_token_weights)

        results = (run_group(indices) for indices in groups)
        if backend.worker_count and len(groups) > 1:
            executor = _get_executor(backend.worker_count, os.getpid())
            futures = [executor.submit(run_group, indices) for indices in groups]
            cancellations.callback(lambda: [future.cancel() for future in futures])
            results = (futures.pop(0).result() for _ in groups)

        def wait_for_outputs() -> _WindowOutputs:
            logits = np.empty((len(windows), len(self.label_schema.names)), np.float32)
            token_weights: dict[int, np.ndarray] = {}
            for indices, (group_logits, weights) in zip(groups, results, strict=True):
                logits[indices] = group_logits
                if weights is not None:
                    token_weights |= {index: weights[row, :, : lengths[index]] for row, index in enumerate(indices)}
            return logits[output_indices], [token_weights[index] for index in output_indices if token_weights]

        return wait_for_outputs


def load_tokenizer(model_directory: Path) -> Tokenizer:
    """Load the model's tokenizer, without truncation or padding."""
    try:
        tokenizer = Tokenizer.from_file(str(model_directory / TOKENIZER))
    except Exception as error:  # tokenizers raises no narrower class
        raise build_damaged_file_error(model_directory / TOKENIZER, error) from error
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True  # "[SEP]" in a text is ordinary text
    return tokenizer


def _pad_windows(windows: Sequence[Sequence[int]]) -> tuple[np.ndarray, np.ndarray]:
    """Return `input_ids`, padded on the right with zeros, and the windows' lengths. The first must be the longest."""
    lengths = np.fromiter(map(len, windows), np.int64, len(windows))
    input_ids = np.zeros((len(windows), len(windows[0])), np.int64)
    input_ids[np.arange(len(windows[0])) < lengths[:, None]] = np.fromiter(chain.from_iterable(windows), np.int64)
    return input_ids, lengths


@cache
def _get_executor(worker_count: int, process_id: int) -> ThreadPoolExecutor:
    """Keyed by `process_id`, since a forked child has none of its parent's threads."""
    return ThreadPoolExecutor(worker_count, "hf-abuse-scoring")
