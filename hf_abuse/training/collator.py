"""Tokenization, sampling and collation of examples."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence
from torch.utils.data import Sampler
from transformers import PreTrainedTokenizerFast
from transformers.trainer_pt_utils import get_length_grouped_indices

from .datasets.examples import Examples

type Feature = dict[str, Any]

_TOKENIZATION_BATCH_SIZE = 4096  # an encoding is far larger than the ids that are kept


class SeededLengthSampler(Sampler[int]):
    """Groups rows by length, in an order derived from the seed and the epoch alone.

    A resumed epoch therefore skips exactly the rows that it has read.

    :param epoch_rows: Equally long lists of row indices. Each epoch reads the next list in turn.
    """

    def __init__(self, batch_size: int, lengths: list[int], epoch_rows: list[list[int]], seed: int) -> None:
        self.batch_size, self.lengths, self.epoch_rows, self.seed, self.epoch = batch_size, lengths, epoch_rows, seed, 0

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __len__(self) -> int:
        return len(self.epoch_rows[0])

    def __iter__(self) -> Iterator[int]:
        rows = self.epoch_rows[self.epoch % len(self.epoch_rows)]
        generator = torch.Generator().manual_seed(self.seed * 1000 + self.epoch)
        order = get_length_grouped_indices([self.lengths[row] for row in rows], self.batch_size, generator=generator)
        return (rows[index] for index in order)


def tokenize_examples(
    examples: Examples, tokenizer: PreTrainedTokenizerFast, max_length: int, span_offsets: Mapping[str, list[int]]
) -> tuple[list[Feature], int]:
    """Return one feature for each example, and the number of texts that were truncated.

    :param span_offsets: The offsets of the abusive characters of some texts. If it is not empty, features get
        `span_labels`.
    """
    features, truncated_count = [], 0
    for start in range(0, len(examples), _TOKENIZATION_BATCH_SIZE):
        texts = examples.texts[start : start + _TOKENIZATION_BATCH_SIZE]
        for index, encoding in enumerate(tokenizer(texts, truncation=True, max_length=max_length).encodings, start):
            truncated_count += bool(encoding.overflowing)
            feature = {"input_ids": encoding.ids, "labels": examples.targets[index]}
            if span_offsets:
                feature["span_labels"] = _build_span_labels(encoding.offsets, span_offsets.get(examples.texts[index]))
            features.append(feature)
    return features, truncated_count


def _build_span_labels(token_offsets: list[tuple[int, int]], character_offsets: list[int] | None) -> list[float]:
    """Return whether each token is in a span: NaN for a special token, and nothing for a text without annotations."""
    if character_offsets is None:
        return []
    abusive_offsets = set(character_offsets)
    return [end - 1 in abusive_offsets if end else np.nan for _, end in token_offsets]


def collate_features(features: list[Feature], pad_token_id: int) -> dict[str, torch.Tensor]:
    input_ids = [torch.tensor(feature["input_ids"]) for feature in features]
    batch = {
        "input_ids": pad_sequence(input_ids, batch_first=True, padding_value=pad_token_id),
        "attention_mask": pad_sequence([torch.ones_like(ids) for ids in input_ids], batch_first=True),
        "labels": torch.from_numpy(np.array([feature["labels"] for feature in features])),
    }
    if "span_labels" in features[0]:
        batch["span_labels"] = torch.full(batch["input_ids"].shape, torch.nan)
        for row, feature in zip(batch["span_labels"], features, strict=True):
            row[: len(feature["span_labels"])] = torch.tensor(feature["span_labels"])
    return batch
