"""The classification metrics of evaluation, calibration and training."""

from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

RESAMPLE_COUNT = 2000
CONFIDENCE_LEVEL = 0.95
RELIABILITY_BIN_COUNT = 10


class ClassCounts(NamedTuple):
    """The row counts that determine every metric of a classification. Each array is (..., classes)."""

    true_positives: np.ndarray
    support: np.ndarray
    predicted: np.ndarray


def count_classes(references: np.ndarray, predictions: np.ndarray, class_count: int = 0) -> ClassCounts:
    """Count the class indices in `references` and `predictions`."""
    class_count = max(class_count, references.max() + 1, predictions.max() + 1)
    indices = (references[references == predictions], references, predictions)
    return ClassCounts(*(np.bincount(values, minlength=class_count) for values in indices))


def compute_class_metrics(counts: ClassCounts) -> dict[str, np.ndarray]:
    return {
        "precision": counts.true_positives / counts.predicted.clip(min=1),
        "recall": counts.true_positives / counts.support.clip(min=1),
        "f1": 2 * counts.true_positives / (counts.support + counts.predicted).clip(min=1),
        "support": counts.support,
    }


def compute_aggregate_metrics(counts: ClassCounts) -> dict[str, np.ndarray]:
    """Average over classes. Macro averages include the classes that occur or are predicted, as in scikit-learn."""
    metrics, is_present = compute_class_metrics(counts), counts.support + counts.predicted > 0
    return {
        "accuracy": np.average(metrics["recall"], -1, counts.support),
        "macro_f1": np.average(metrics["f1"], -1, is_present),
        "weighted_f1": np.average(metrics["f1"], -1, counts.support),
        "macro_precision": np.average(metrics["precision"], -1, is_present),
        "macro_recall": np.average(metrics["recall"], -1, is_present),
    }


def compute_classification_report(
    references: ArrayLike, predictions: ArrayLike, labels: Sequence[str]
) -> dict[str, Any]:
    """Return the aggregate metrics with bootstrap intervals, the metrics of each class and the confusion matrix.

    :param references: Indices into `labels`, as are `predictions`.
    """
    references, predictions = np.asarray(references), np.asarray(predictions)
    confusion: np.ndarray = np.zeros((len(labels), len(labels)), np.int64)
    np.add.at(confusion, (references, predictions), 1)
    counts = count_classes(references, predictions, len(labels))
    resampled = compute_aggregate_metrics(_resample_counts(confusion))
    class_metrics = compute_class_metrics(counts)
    return {
        "rows": len(references),
        **{name: float(value) for name, value in compute_aggregate_metrics(counts).items()},
        "intervals": {name: compute_percentile_interval(values) for name, values in resampled.items()},
        "classes": {
            label: {name: values[index].item() for name, values in class_metrics.items()}
            for index, label in enumerate(labels)
        },
        "confusion": confusion.tolist(),
    }


def compute_validation_metrics(logits: np.ndarray, targets: np.ndarray) -> dict[str, float]:
    """Return the metrics that training reports.

    :param targets: Class indices, which give `accuracy` and `macro_f1`. Or (rows, labels) probabilities with NaN for
        unknown, which give `mean_label_accuracy` and `mean_label_f1`: the means of each label's binary metric.
    """
    if targets.ndim == 1:
        metrics = compute_aggregate_metrics(count_classes(targets, logits.argmax(1)))
        return {name: float(metrics[name]) for name in ("accuracy", "macro_f1")}
    label_counts = [
        count_classes(label_targets[is_known] >= 0.5, label_logits[is_known] >= 0, 2)
        for label_targets, label_logits, is_known in zip(targets.T, logits.T, ~np.isnan(targets.T), strict=True)
        if is_known.any()
    ]
    return {
        "mean_label_accuracy": fmean(compute_aggregate_metrics(counts)["accuracy"] for counts in label_counts),
        "mean_label_f1": fmean(compute_class_metrics(counts)["f1"][1] for counts in label_counts),
    }


def rank_scores(scores: np.ndarray) -> np.ndarray:
    """Return dense ranks from 0. Equal scores have equal ranks."""
    return np.unique_inverse(scores).inverse_indices


def compute_rank_auc(positive_ranks: np.ndarray, negative_ranks: np.ndarray) -> float | None:
    """Return the area under the ROC curve from subsets of `rank_scores`, or `None` if a subset is empty.

    It does not sort, so a bootstrap can call it for each resample.
    """
    if not (len(positive_ranks) and len(negative_ranks)):
        return None
    negative_counts = np.bincount(negative_ranks, minlength=positive_ranks.max() + 1)
    return float((negative_counts.cumsum() - negative_counts / 2)[positive_ranks].mean() / len(negative_ranks))


def compute_auc(is_positive: np.ndarray, scores: np.ndarray) -> float | None:
    ranks = rank_scores(scores)
    return compute_rank_auc(ranks[is_positive], ranks[~is_positive])


class PrecisionRecallCurve(NamedTuple):
    """The result of using each distinct score as the threshold, in ascending order."""

    thresholds: np.ndarray
    flagged_counts: np.ndarray
    precision: np.ndarray
    recall: np.ndarray


def compute_precision_recall_curve(is_positive: np.ndarray, scores: np.ndarray) -> PrecisionRecallCurve:
    thresholds, ranks = np.unique_inverse(scores)
    flagged, true_positives = (np.bincount(ranks, weights)[::-1].cumsum()[::-1] for weights in (None, is_positive))
    return PrecisionRecallCurve(thresholds, flagged, true_positives / flagged, true_positives / is_positive.sum())


def compute_reliability(targets: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the mean score, the mean target and the row count of each non-empty bin of `scores`."""
    bins = np.minimum(scores * RELIABILITY_BIN_COUNT, RELIABILITY_BIN_COUNT - 1).astype(int)
    occupied_bins, row_counts = np.unique_counts(bins)
    mean_scores, mean_targets = (np.bincount(bins, values)[occupied_bins] / row_counts for values in (scores, targets))
    return mean_scores, mean_targets, row_counts


def compute_calibration_error(targets: np.ndarray, scores: np.ndarray) -> float:
    """Return the expected calibration error."""
    mean_scores, mean_targets, row_counts = compute_reliability(targets, scores)
    return float(np.average(abs(mean_scores - mean_targets), weights=row_counts))


def compute_percentile_interval(resampled_values: np.ndarray) -> list[float]:
    return np.quantile(resampled_values, [(1 - CONFIDENCE_LEVEL) / 2, (1 + CONFIDENCE_LEVEL) / 2]).tolist()


def compute_wilson_interval(success_count: int, trial_count: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf((1 + CONFIDENCE_LEVEL) / 2)
    center = success_count + z**2 / 2
    radius = z * (success_count * (1 - success_count / trial_count) + z**2 / 4) ** 0.5
    return (center - radius) / (trial_count + z**2), (center + radius) / (trial_count + z**2)


def _resample_counts(confusion: np.ndarray) -> ClassCounts:
    """Resample the rows with replacement. As a multinomial draw over the cells, it costs the same for any row count."""
    references, predictions = confusion.nonzero()
    cell_counts = confusion[references, predictions]
    draws = np.random.default_rng(0).multinomial(cell_counts.sum(), cell_counts / cell_counts.sum(), RESAMPLE_COUNT)
    one_hot = np.eye(len(confusion))
    cell_classes = (one_hot[references] * one_hot[predictions], one_hot[references], one_hot[predictions])
    return ClassCounts(*(draws @ classes for classes in cell_classes))
