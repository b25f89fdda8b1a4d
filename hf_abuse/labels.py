"""The label schema of a model or a dataset."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Any, Self

import numpy as np

from .errors import InputError
from .outputs import Prediction

DEFAULT_THRESHOLD = 0.5
# As in `models/modeling_base.py`, which cannot import this module.
CAP_MARGIN = 0.01
MAX_CAP_LOGIT = 10.0


@dataclass(frozen=True)
class LabelSchema:
    """Label names in column order, and the rule that derives a flag from their probabilities.

    :param flag_labels: The labels that mean abuse.
    :param flag_threshold: The flag score from which a text is flagged.
    :param complement_label: In a multi-label model, a label that is not learned but reports 1 - the flag score.
    :param label_parents: In a multi-label model, pairs of a label and the label whose score it stays below.
    :param secondary_labels: In a multi-label model, labels that are capped just below a flag score of 0.5 or more.
    """

    names: tuple[str, ...]
    multi_label: bool
    flag_labels: tuple[str, ...] = ()
    flag_threshold: float = DEFAULT_THRESHOLD
    complement_label: str | None = None
    label_parents: tuple[tuple[str, str], ...] = ()
    secondary_labels: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        threshold = self.flag_threshold
        if isinstance(threshold, bool) or not isinstance(threshold, int | float) or not 0 <= threshold <= 1:
            raise InputError(f"flag_threshold must be a number from 0 to 1, got {threshold!r}.")
        try:
            TopologicalSorter({label: [parent] for label, parent in self.label_parents}).prepare()
        except CycleError as error:
            raise InputError(f"label_parents must have no cycle, got {dict(self.label_parents)}.") from error
        if parents := set(self.secondary_labels) & {parent for _, parent in self.label_parents}:
            raise InputError(f"secondary_labels must not contain a parent in label_parents, got {sorted(parents)}.")

    @classmethod
    def from_config(cls, config: Mapping[str, Any]) -> Self:
        """Build the schema from the parsed `config.json` of a model."""
        id2label = config.get("id2label") or {"0": "LABEL_0", "1": "LABEL_1"}  # transformers omits its default
        names = tuple(id2label[str(index)] for index in range(len(id2label)))
        return cls(
            names=names,
            multi_label=config.get("problem_type") == "multi_label_classification" or len(names) == 1,
            flag_labels=tuple(name for name in names if name in (config.get("flag_labels") or [])),
            flag_threshold=config.get("flag_threshold", DEFAULT_THRESHOLD),
            complement_label=config.get("complement_label"),
            label_parents=tuple(sorted((config.get("label_parents") or {}).items())),
            secondary_labels=tuple(config.get("secondary_labels") or ()),
        )

    def find_index(self, name: str) -> int | None:
        """Return the column of `name`, or `None`. An exact match takes precedence over a case-insensitive one."""
        if name in self.names:
            return self.names.index(name)
        return next((index for index, label in enumerate(self.names) if label.casefold() == name.casefold()), None)

    def get_index(self, name: str) -> int:
        """Return the column of `name`, as `find_index` does.

        :raises InputError: If there is no such label.
        """
        if (index := self.find_index(name)) is None:
            raise InputError(f"There is no label {name!r}. Expected one of: {', '.join(self.names)}.")
        return index

    def get_threshold(self, labels: Sequence[str]) -> float:
        """Return the decision threshold for `labels`. `flag_threshold` is fitted for the flag labels only."""
        return self.flag_threshold if set(labels) & set(self.flag_labels) else DEFAULT_THRESHOLD

    def apply_label_rules(self, logits: np.ndarray) -> np.ndarray:
        """Cap (texts, labels) logits by `label_parents` and `secondary_labels`. Names not in `names` are ignored."""
        if not (self.multi_label and (self.label_parents or self.secondary_labels)):
            return logits
        columns = logits.T.copy()
        for indices, parent_indices in self._parent_levels:
            columns[indices] = np.minimum(columns[indices], _compute_cap(columns[parent_indices]))
        if self.flag_labels:
            flag_logits = columns[self._flag_mask].max(0)
            is_capped = self._secondary_mask[:, None] & (flag_logits >= 0)
            np.minimum(columns, _compute_cap(flag_logits), out=columns, where=is_capped)
            if self.complement_label in self.names:
                columns[self.names.index(self.complement_label)] = -flag_logits
        return columns.T

    def compute_probabilities(self, logits: np.ndarray) -> np.ndarray:
        """Apply a sigmoid or a softmax to (rows, labels) logits, in float64."""
        logits = logits.astype(np.float64)
        total = np.logaddexp(logits, 0) if self.multi_label else np.logaddexp.reduce(logits, axis=1, keepdims=True)
        return np.exp(logits - total)

    def compute_flag_scores(self, probabilities: np.ndarray, labels: Sequence[str] | None = None) -> np.ndarray:
        """Reduce (rows, labels) probabilities over `labels`: the maximum if multi-label, else the sum.

        :param labels: Default: `flag_labels`.
        """
        selected = probabilities[:, [self.get_index(name) for name in labels or self.flag_labels]]
        return selected.max(1) if self.multi_label else selected.sum(1)

    def get_flag_scores(self, predictions: Sequence[Prediction], labels: Sequence[str] | None = None) -> list[float]:
        """Return `compute_flag_scores` for the scores of `predictions`."""
        rows = [[prediction.scores[name] for name in self.names] for prediction in predictions]
        return self.compute_flag_scores(np.reshape(rows, (-1, len(self.names))), labels).tolist()

    def build_predictions(self, logits: np.ndarray) -> list[Prediction]:
        """Apply the label rules to (texts, labels) logits. `label` is the top one that agrees with `flagged`."""
        logits = self.apply_label_rules(logits)
        probabilities = self.compute_probabilities(logits)
        flags: list[bool | None] = [None] * len(logits)
        if self.flag_labels:
            is_flagged = self.compute_flag_scores(probabilities) >= self.flag_threshold
            agrees = self._flag_mask == is_flagged[:, None]
            logits = np.where(agrees | ~agrees.any(1, keepdims=True), logits, -np.inf)
            flags = is_flagged.tolist()
        return [
            Prediction(self.names[index], flagged, dict(zip(self.names, row, strict=True)))
            for index, flagged, row in zip(logits.argmax(1).tolist(), flags, probabilities.tolist(), strict=True)
        ]

    @cached_property
    def _flag_mask(self) -> np.ndarray:
        return np.array([name in self.flag_labels for name in self.names])

    @cached_property
    def _secondary_mask(self) -> np.ndarray:
        return np.array([name in self.secondary_labels for name in self.names]) & ~self._flag_mask

    @cached_property
    def _parent_levels(self) -> list[np.ndarray]:
        """For each depth in `label_parents`, from the top, the columns of its labels and those of their parents."""
        pairs = [pair for pair in self.label_parents if set(pair) <= set(self.names)]
        parents = {self.names.index(label): self.names.index(parent) for label, parent in pairs}
        levels = []
        while level := [(index, parent) for index, parent in parents.items() if parent not in parents]:
            levels.append(np.array(level).T)
            parents = {index: parent for index, parent in parents.items() if parent in parents}
        return levels


def _compute_cap(limit_logits: np.ndarray) -> np.ndarray:
    return np.minimum(limit_logits, MAX_CAP_LOGIT) - CAP_MARGIN
