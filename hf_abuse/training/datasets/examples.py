"""The in-memory form of training data, for every source."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from hf_abuse.data.labelled import References
from hf_abuse.data.splits import compute_duplicate_key
from hf_abuse.labels import LabelSchema


@dataclass(frozen=True)
class Examples:
    """Texts with named target columns.

    :param targets: (rows, labels) probabilities, where NaN means unknown. A class is a one-hot row.
    :param labels: The name of each column of `targets`.
    """

    texts: list[str]
    targets: np.ndarray
    labels: tuple[str, ...]

    @classmethod
    def from_rows(cls, rows: Sequence[tuple[str, Mapping[str, float]]], labels: tuple[str, ...]) -> Self:
        """Build examples from (text, targets by label) pairs. A label that a row omits is unknown."""
        targets = [[row_targets.get(label, np.nan) for label in labels] for _, row_targets in rows]
        return cls([text for text, _ in rows], np.array(targets, np.float32).reshape(-1, len(labels)), labels)

    @classmethod
    def from_columns(cls, texts: list[str], columns: Mapping[str, np.ndarray], labels: tuple[str, ...]) -> Self:
        """Build examples from the targets of each label. A label that `columns` omits is unknown."""
        unknown = np.full(len(texts), np.nan)
        return cls(texts, np.stack([columns.get(label, unknown) for label in labels], 1, dtype=np.float32), labels)

    @classmethod
    def from_classes(cls, texts: list[str], class_indices: ArrayLike, labels: tuple[str, ...]) -> Self:
        return cls(texts, np.eye(len(labels), dtype=np.float32)[np.asarray(class_indices, int)], labels)

    def __len__(self) -> int:
        return len(self.texts)

    def __add__(self, other: Self) -> Self:
        targets = np.concatenate([self.targets, other.reindex_labels(self.labels).targets])
        return replace(self, texts=self.texts + other.texts, targets=targets)

    def get_column(self, label: str) -> np.ndarray:
        return self.targets[:, self.labels.index(label)]

    def get_targets(self, row_index: int) -> dict[str, float]:
        return dict(zip(self.labels, self.targets[row_index].tolist(), strict=True))

    def select(self, rows: np.ndarray) -> Self:
        """Return the rows selected by a boolean mask or by indices."""
        indices = np.arange(len(self))[rows]
        return replace(self, texts=[self.texts[index] for index in indices], targets=self.targets[indices])

    def assign_columns(self, columns: Mapping[str, np.ndarray]) -> Self:
        """Return a copy with `columns` replaced."""
        return self.from_columns(self.texts, self._get_columns() | dict(columns), self.labels)

    def reindex_labels(self, labels: tuple[str, ...]) -> Self:
        """Return a copy with the columns `labels`. A new column is unknown."""
        return self.from_columns(self.texts, self._get_columns(), labels)

    def _get_columns(self) -> dict[str, np.ndarray]:
        return dict(zip(self.labels, self.targets.T, strict=True))

    def fill_unknown(self, other: Self) -> Self:
        """Return a copy whose unknown targets are those of the same rows of `other`."""
        fallback = other.reindex_labels(self.labels).targets
        return replace(self, targets=np.where(np.isnan(self.targets), fallback, self.targets))


@dataclass(frozen=True)
class TestData:
    """:param flag_labels: The labels of `references` that mean abuse, if the model does not have them."""

    texts: list[str]
    references: References
    flag_labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class TrainingData:
    """The splits of one run.

    :param sources: The corpora to credit on the model card. They contain no text and no local path.
    :param excluded_keys: The duplicate keys of other held-out texts than those of `validation` and `test`.
    :param span_offsets: For each training text with span annotations, the offsets of its abusive characters.
    :param rehearsal_sets: Equally large sets of generated rows. Each epoch reads `train` and the next set in turn.
    """

    label_schema: LabelSchema
    train: Examples
    validation: Examples
    test: TestData | None = None
    sources: Sequence[dict[str, Any]] = ()
    excluded_keys: frozenset[str] = frozenset()
    span_offsets: Mapping[str, list[int]] = field(default_factory=dict)
    rehearsal_sets: Sequence[Examples] = ()

    def get_held_out_keys(self) -> frozenset[str]:
        """Return the duplicate keys that no added training row may have."""
        texts = self.validation.texts + (self.test.texts if self.test else [])
        return self.excluded_keys.union(map(compute_duplicate_key, texts))

    def compute_flag_targets(self, examples: Examples) -> np.ndarray:
        """Return the target for the flag score of each row of `examples`."""
        columns = [examples.get_column(label) for label in self.label_schema.flag_labels]
        return np.fmax.reduce(columns) if self.label_schema.multi_label else np.sum(columns, 0)
