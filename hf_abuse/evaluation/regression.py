"""The regression check of a model against a baseline: a paired bootstrap, and the identity bias probe."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

import numpy as np

from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.external import TextClassifier

from .evaluator import EvaluationResult
from .identity_bias import IdentityBias, measure_identity_bias
from .metrics import (
    RESAMPLE_COUNT,
    compute_aggregate_metrics,
    compute_percentile_interval,
    compute_rank_auc,
    count_classes,
    rank_scores,
)
from .tasks import EvaluationTask

METRIC_TITLES = {"auc": "AUC", "macro_f1": "macro-F1"}
LARGE_DATASET_ROW_COUNT = 20_000
LARGE_DATASET_RESAMPLE_COUNT = 400  # the cost of each resample is linear in the row count


@dataclass(frozen=True)
class MetricComparison:
    """:param interval: The 95% interval of `difference`, which is `model` - `baseline`."""

    baseline: float
    model: float
    difference: float
    interval: list[float]


@dataclass(frozen=True)
class RegressionCheck:
    """
    :param identity_biases: The results of the baseline and of the model. `None` if either has no flag labels.
    :param tolerance: The decrease of a metric that is accepted even if it is significant.
    """

    metrics: Mapping[str, MetricComparison]
    identity_biases: tuple[IdentityBias, IdentityBias] | None
    tolerance: float = 0.0

    @property
    def failures(self) -> list[str]:
        failures = [
            f"{METRIC_TITLES[name]} is lower by {-metric.difference:.3f}"
            for name, metric in self.metrics.items()
            if metric.interval[1] < 0 and metric.difference < -self.tolerance
        ]
        if self.identity_biases and self.identity_biases[1].is_regression(self.identity_biases[0]):
            failures.append("more harmless identity sentences are flagged")
        return failures

    def format_verdict(self) -> str:
        if self.failures:
            return f"FAIL. Compared with the baseline, {' and '.join(self.failures)}."
        changes = [
            f"{METRIC_TITLES[name]} is higher by {metric.difference:.3f}"
            if metric.difference > 0
            else f"{METRIC_TITLES[name]} is lower by {-metric.difference:.3f}, within the tolerance"
            for name, metric in self.metrics.items()
            if not metric.interval[0] <= 0 <= metric.interval[1]
        ]
        return f"PASS. Compared with the baseline, {' and '.join(changes) or 'no metric differs significantly'}."

    def to_dict(self) -> dict[str, Any]:
        biases = {
            name: {"flag_rate": bias.flag_rate, "worst_term": bias.worst_term, "worst_flag_rate": bias.worst_flag_rate}
            for name, bias in zip(("baseline", "model"), self.identity_biases or (), strict=False)
        }
        metrics = {name: asdict(metric) for name, metric in self.metrics.items()}
        comparison = {**metrics, "identity_bias": biases or None, "summary": self.format_verdict()}
        return {"comparison": comparison, "verdict": "fail" if self.failures else "pass"}


def check_regression(
    model: TextClassifier,
    result: EvaluationResult,
    baseline: TextClassifier,
    baseline_result: EvaluationResult,
    tolerance: float = 0.0,
) -> RegressionCheck:
    """Compare the results of two models on the same rows, and run the identity bias probe on both."""
    has_flags = model.label_schema.flag_labels and baseline.label_schema.flag_labels
    biases = (measure_identity_bias(baseline), measure_identity_bias(model)) if has_flags else None
    return RegressionCheck(compare_results(result, baseline_result), biases, tolerance)


def validate_comparable_tasks(task: EvaluationTask, baseline_task: EvaluationTask) -> None:
    """Check that the two tasks assign the same class to each row, and have at least two classes."""
    is_multi_class = _has_same_classes(task, baseline_task)
    if not is_multi_class and not (
        np.array_equal(task.row_indices, baseline_task.row_indices)
        and np.array_equal(task.is_positive, baseline_task.is_positive)
    ):
        raise ArgumentError(
            "The model and the baseline count different labels of the data as abuse. List them with `flag_labels`.",
            "flag_labels",
        )
    if np.ptp(task.references if is_multi_class else task.is_positive.astype(int)) == 0:
        raise InputError("All rows have the same class. A comparison with `baseline` requires at least 2 classes.")


def compare_results(result: EvaluationResult, baseline: EvaluationResult) -> dict[str, MetricComparison]:
    """Bootstrap the differences in AUC and macro-F1. Each resample has the same rows for both models.

    Models with the same classes are compared on those, with AUC averaged one-vs-rest. Others are compared on abusive
    against not abusive. Resampling is stratified, so that each resample contains every class.
    """
    validate_comparable_tasks(result.task, baseline.task)
    if _has_same_classes(result.task, baseline.task):
        references = result.task.references
        classes = np.unique(references).tolist()
        outputs = [_get_class_outputs(each, result.task.labels, classes) for each in (baseline, result)]
    else:
        references = result.task.is_positive.astype(int)
        outputs = [(each.is_flagged.astype(int), {1: rank_scores(each.flag_scores)}) for each in (baseline, result)]

    def compute_metrics(rows: np.ndarray) -> list[tuple[float, float]]:
        """Return the values of `METRIC_TITLES` on `rows`, for the baseline and the model."""
        row_references, values = references[rows], []
        for predictions, class_ranks in outputs:
            auc = fmean(
                compute_rank_auc(ranks[rows[row_references == index]], ranks[rows[row_references != index]]) or 0.0
                for index, ranks in class_ranks.items()
            )
            metrics = compute_aggregate_metrics(count_classes(row_references, predictions[rows]))
            values.append((auc, float(metrics["macro_f1"])))
        return values

    strata = [np.flatnonzero(references == index) for index in np.unique(references)]
    generator = np.random.default_rng(0)
    resample_count = RESAMPLE_COUNT if len(references) <= LARGE_DATASET_ROW_COUNT else LARGE_DATASET_RESAMPLE_COUNT
    resamples = (np.concatenate([generator.choice(rows, len(rows)) for rows in strata]) for _ in range(resample_count))
    resampled = np.array(list(map(compute_metrics, resamples)))
    observed, differences = compute_metrics(np.arange(len(references))), resampled[:, 1] - resampled[:, 0]
    return {
        name: MetricComparison(old, new, new - old, compute_percentile_interval(values))
        for name, old, new, values in zip(METRIC_TITLES, *observed, differences.T, strict=True)
    }


def _has_same_classes(task: EvaluationTask, other: EvaluationTask) -> bool:
    names, other_names = (sorted(map(str.casefold, each.labels)) for each in (task, other))
    return not (task.positive_labels or other.positive_labels) and names == other_names


def _get_class_outputs(
    result: EvaluationResult, labels: Sequence[str], classes: Sequence[int]
) -> tuple[np.ndarray, dict[int, np.ndarray]]:
    """Return the predictions, and the score ranks of each of `classes`, as indices into `labels`."""
    columns = list(map(result.task.label_schema.get_index, labels))
    ranks = {index: rank_scores(result.scores[:, columns[index]]) for index in classes}
    return np.argsort(columns)[result.predictions], ranks
