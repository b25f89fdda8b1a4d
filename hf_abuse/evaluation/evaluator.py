"""Evaluates a classifier against references."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from hf_abuse.data.labelled import References
from hf_abuse.external import TextClassifier
from hf_abuse.labels import LabelSchema
from hf_abuse.outputs import Prediction

from .metrics import compute_auc, compute_calibration_error, compute_classification_report
from .tasks import EvaluationTask, build_evaluation_task


@dataclass(frozen=True)
class EvaluationResult:
    """
    :param predictions: An index into `task.labels` for each of the task's rows.
    :param scores: The (rows, labels) probabilities.
    :param per_label_results: The result of each of `task.per_label_tasks`.
    """

    task: EvaluationTask
    predictions: np.ndarray
    scores: np.ndarray
    per_label_results: Mapping[str, EvaluationResult]

    @property
    def flag_scores(self) -> np.ndarray:
        """The probability of abuse in each row."""
        return self.scores[:, self.task.positive_classes].sum(1)

    @property
    def is_flagged(self) -> np.ndarray:
        return np.isin(self.predictions, self.task.positive_classes)

    @cached_property
    def metrics(self) -> dict[str, Any]:
        """The report that `hf-abuse evaluate --format json` prints."""
        references, labels = self.task.references, self.task.labels
        metrics = compute_classification_report(references, self.predictions, labels)
        if len(labels) == 2:
            targets, scores = references == 1, self.scores[:, 1]
            if (auc := compute_auc(targets, scores)) is not None:
                metrics["auc"] = auc
        else:
            targets, scores = references == self.scores.argmax(1), self.scores.max(1)
        metrics["calibration_error"] = compute_calibration_error(targets, scores)
        if self.per_label_results:
            metrics["labels"] = {name: result.metrics for name, result in self.per_label_results.items()}
        return metrics


@dataclass(frozen=True)
class ClassificationEvaluator:
    """Evaluates any number of classifiers on one dataset, whether or not they name their labels as it does.

    :param references: The class of each text, or for each label the probability in each text.
    :param flag_labels: The dataset's labels that mean abuse. Default: inferred from their names.
    """

    texts: Sequence[str]
    references: References
    flag_labels: Sequence[str] = ()

    def build_task(self, label_schema: LabelSchema, positive_labels: Sequence[str] = ()) -> EvaluationTask:
        """Return the task that `evaluate` uses for a model. It validates the labels without scoring any text."""
        return build_evaluation_task(label_schema, self.references, self.flag_labels, positive_labels)

    def evaluate(self, classifier: TextClassifier, positive_labels: Sequence[str] = ()) -> EvaluationResult:
        """:param positive_labels: The model's labels that detect abuse. Default: its flag labels."""
        task = self.build_task(classifier.label_schema, positive_labels)
        return evaluate_predictions(task, classifier.predict(self.texts))


def evaluate_predictions(task: EvaluationTask, predictions: Sequence[Prediction]) -> EvaluationResult:
    """:param predictions: One for each row of the data, including the rows that `task` omits."""
    results = {name: evaluate_predictions(label_task, predictions) for name, label_task in task.per_label_tasks.items()}
    return EvaluationResult(task, *task.map_predictions(predictions), results)
