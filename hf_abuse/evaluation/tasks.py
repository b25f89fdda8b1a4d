"""Aligns the labels of a dataset with those of a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from hf_abuse.data.label_names import resolve_flag_labels
from hf_abuse.data.labelled import References, encode_labels
from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.labels import LabelSchema
from hf_abuse.outputs import Prediction


@dataclass(frozen=True)
class EvaluationTask:
    """A classification problem that both the data and the model define.

    :param labels: The class names. A binary task has the negative class first; a multi-class one has the model's.
    :param row_indices: The rows of the data that have a reference.
    :param references: An index into `labels` for each of `row_indices`.
    :param positive_labels: The model's labels that produce the positive score. Empty for a multi-class task.
    :param per_label_tasks: For data with one column per label, a binary task for each label that the model has.
    """

    label_schema: LabelSchema
    labels: Sequence[str]
    row_indices: np.ndarray
    references: np.ndarray
    positive_labels: Sequence[str] = ()
    per_label_tasks: Mapping[str, EvaluationTask] = field(default_factory=dict)

    @property
    def score_labels(self) -> Sequence[str]:
        """The model's labels that detect abuse. Empty for a multi-class task if the model has no flag labels."""
        return self.positive_labels or self.label_schema.flag_labels

    @property
    def positive_classes(self) -> list[int]:
        """The indices of the `labels` that mean abuse."""
        return [1] if self.positive_labels else list(map(self.label_schema.get_index, self.score_labels))

    @property
    def is_positive(self) -> np.ndarray:
        return np.isin(self.references, self.positive_classes)

    def map_predictions(self, predictions: Sequence[Prediction]) -> tuple[np.ndarray, np.ndarray]:
        """Return the predicted class indices and the (rows, labels) scores of the task's rows.

        In a multi-class task, the class is `Prediction.label`, which agrees with `flagged`.

        :param predictions: One for each row of the data.
        """
        schema, predictions = self.label_schema, [predictions[index] for index in self.row_indices.tolist()]
        if self.positive_labels:
            scores = np.array(schema.get_flag_scores(predictions, self.positive_labels))
            is_flagged = scores >= schema.get_threshold(self.positive_labels)
            return is_flagged.astype(int), np.stack([1 - scores, scores], 1)
        classes = np.array([schema.get_index(prediction.label) for prediction in predictions])
        return classes, np.array([[prediction.scores[name] for name in schema.names] for prediction in predictions])


def build_evaluation_task(
    label_schema: LabelSchema,
    references: References,
    flag_labels: Sequence[str] = (),
    positive_labels: Sequence[str] = (),
) -> EvaluationTask:
    """Align `references` with the model's labels.

    The task is multi-class if the model is single-label, shares a label with `references`, and neither `flag_labels`
    nor `positive_labels` is set. Otherwise it is binary: abusive or not abusive.

    :param flag_labels: Dataset labels in the positive class. Default: inferred from the label names.
    :param positive_labels: Model labels that produce the positive score. Default: `label_schema.flag_labels`.
    :raises ArgumentError: If the task is multi-class and `references` contains a label that the model lacks, or if it
        is binary and the positive class is undetermined.
    """
    if isinstance(references, dict):
        return _build_column_task(label_schema, references, flag_labels, positive_labels)
    names, class_indices = encode_labels(references)
    row_indices, model_indices = np.arange(len(references)), list(map(label_schema.find_index, names))
    if not (label_schema.multi_label or flag_labels or positive_labels) and set(model_indices) != {None}:
        if None in model_indices:
            raise ArgumentError(
                f"The model has no label {names[model_indices.index(None)]!r}. Its labels are: "
                f"{', '.join(label_schema.names)}. To evaluate abusive against not abusive, list the data's abusive "
                "labels with `flag_labels`.",
                "flag_labels",
            )
        return EvaluationTask(label_schema, label_schema.names, row_indices, np.array(model_indices)[class_indices])

    flag_labels = resolve_flag_labels(names, flag_labels)
    is_flag_class = np.array([name in flag_labels for name in names], int)
    labels = [" + ".join(sorted(set(names) - set(flag_labels))) or "other", " + ".join(sorted(set(flag_labels)))]
    positive_labels = _resolve_positive_labels(label_schema, positive_labels)
    return EvaluationTask(label_schema, labels, row_indices, is_flag_class[class_indices], positive_labels)


def _build_column_task(
    label_schema: LabelSchema,
    references: Mapping[str, Sequence[float]],
    flag_labels: Sequence[str],
    positive_labels: Sequence[str],
) -> EvaluationTask:
    def build_binary_task(name: str, columns: Sequence[str], model_labels: Sequence[str]) -> EvaluationTask:
        probabilities: np.ndarray = np.fmax.reduce([references[column] for column in columns])
        row_indices = np.flatnonzero(~np.isnan(probabilities))
        classes = (probabilities[row_indices] >= 0.5).astype(int)
        return EvaluationTask(label_schema, [f"not {name}", name], row_indices, classes, model_labels)

    label_by_column = {
        column: label_schema.names[index]
        for column in references
        if (index := label_schema.find_index(column)) is not None
    }
    if len(label_by_column) == len(references) and not (flag_labels or positive_labels):  # the model's own columns
        flag_labels = [column for column, label in label_by_column.items() if label in label_schema.flag_labels]
        flag_labels = flag_labels or [
            column for column, label in label_by_column.items() if label != label_schema.complement_label
        ]
        positive_labels = [label_by_column[column] for column in flag_labels]
    flag_columns = resolve_flag_labels(list(references), flag_labels, multi_label=True)
    task = build_binary_task("abusive", flag_columns, _resolve_positive_labels(label_schema, positive_labels))
    if not len(task.row_indices):
        raise InputError(f"No row has a value in the abusive columns: {', '.join(flag_columns)}.")
    label_tasks = {column: build_binary_task(column, [column], [label]) for column, label in label_by_column.items()}
    return replace(task, per_label_tasks={name: each for name, each in label_tasks.items() if len(each.row_indices)})


def _resolve_positive_labels(label_schema: LabelSchema, positive_labels: Sequence[str]) -> list[str]:
    if not (positive_labels := positive_labels or label_schema.flag_labels):
        raise ArgumentError(
            f"The model has no flag labels. List those of its labels that mean abuse with `positive_labels`: "
            f"{', '.join(label_schema.names)}.",
            "positive_labels",
        )
    return list(dict.fromkeys(label_schema.names[label_schema.get_index(label)] for label in positive_labels))
