"""Selects the thresholds that meet a precision or a recall."""

import logging
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from hf_abuse.errors import InputError
from hf_abuse.evaluation.metrics import compute_precision_recall_curve, compute_wilson_interval

logger = logging.getLogger(__name__)

MIN_PREDICTED_POSITIVES = 10  # a precision on fewer rows is unreliable
DEFAULT_BLOCK_PRECISION = 0.9
DEFAULT_REVIEW_RECALL = 0.9


class ThresholdConstraints(NamedTuple):
    """The minimum precision and recall. `None` sets no minimum."""

    precision: float | None = None
    recall: float | None = None


@dataclass(frozen=True)
class ThresholdMetrics:
    """The result of applying `threshold` to labelled rows."""

    threshold: float
    true_positive_count: int
    flagged_count: int
    positive_count: int

    @classmethod
    def from_scores(cls, is_positive: np.ndarray, scores: np.ndarray, threshold: float) -> Self:
        is_flagged = scores >= threshold
        return cls(threshold, int((is_positive & is_flagged).sum()), int(is_flagged.sum()), int(is_positive.sum()))

    @property
    def precision(self) -> float:
        return self.true_positive_count / max(self.flagged_count, 1)

    @property
    def recall(self) -> float:
        return self.true_positive_count / self.positive_count

    @property
    def precision_interval(self) -> tuple[float, float]:
        return compute_wilson_interval(self.true_positive_count, self.flagged_count)

    @property
    def recall_interval(self) -> tuple[float, float]:
        return compute_wilson_interval(self.true_positive_count, self.positive_count)


def select_threshold(is_positive: np.ndarray, scores: np.ndarray, constraints: ThresholdConstraints) -> float:
    """Maximize recall at a minimum precision, or the reverse. With both constraints or neither, maximize F1.

    :raises InputError: If only a threshold that flags every row, or too few rows, meets `constraints`.
    """
    curve = compute_precision_recall_curve(is_positive, scores)
    if len(curve.thresholds) < 2:
        raise InputError(
            f"Cannot select a threshold: all {len(scores):,} rows have the flag score {scores[0]:.4f}. "
            "At least 2 distinct scores are required."
        )
    _, flagged_counts, precision, recall = (values[1:] for values in curve)  # the first threshold flags every row
    has_enough_rows = flagged_counts >= min(MIN_PREDICTED_POSITIVES, is_positive.sum(), flagged_counts.max())
    meets_recall = has_enough_rows & (recall >= (constraints.recall or 0))
    is_feasible = meets_recall & (precision >= (constraints.precision or 0))
    if not is_feasible.any():
        keys = (recall, np.where(meets_recall, precision, -1)) if meets_recall.any() else (precision, recall)
        index = np.lexsort(keys)[-1]
        requested = " and ".join(f"{name} {value:g}" for name, value in constraints._asdict().items() if value)
        raise InputError(
            f"No threshold reaches {requested} on these rows. The nearest has precision {precision[index]:.3f} at "
            f"recall {recall[index]:.3f}."
        )
    objective = f1 = 2 * precision * recall / (precision + recall).clip(1e-9)
    if bool(constraints.precision) != bool(constraints.recall):
        objective = recall if constraints.precision else precision
    index = np.lexsort((f1, np.where(is_feasible, objective, -1)))[-1]
    return float(curve.thresholds[index : index + 2].mean())  # midway between two scores, so rounding changes no flag


def select_action_thresholds(
    is_positive: np.ndarray, scores: np.ndarray, constraints: ThresholdConstraints
) -> tuple[float, float | None]:
    """Return the review threshold, which meets the recall, and the block threshold, which meets the precision.

    The block threshold is `None` if `constraints.precision` is not set and its default cannot be met.
    """
    review_constraints = ThresholdConstraints(recall=constraints.recall or DEFAULT_REVIEW_RECALL)
    block_constraints = ThresholdConstraints(precision=constraints.precision or DEFAULT_BLOCK_PRECISION)
    review = select_threshold(is_positive, scores, review_constraints)
    try:
        block = select_threshold(is_positive, scores, block_constraints)
    except InputError as error:
        if constraints.precision:
            raise
        logger.warning("%s The policy has no block threshold for this score. To get one, lower `precision`.", error)
        return review, None
    # If the review threshold is the higher, each one meets both constraints.
    return min(review, block), max(review, block)
