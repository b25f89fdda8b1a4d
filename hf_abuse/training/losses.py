"""The classification and span losses. In every target tensor, NaN means unknown."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional


def compute_multi_label_loss(
    logits: Tensor, targets: Tensor, label_weights: Tensor, smoothing: float = 0, decision_index: int | None = None
) -> Tensor:
    """Return the mean binary cross-entropy of (rows, labels), to which an unknown target adds 0.

    :param decision_index: An output whose weight is half the output count, so that the others do not outweigh it.
    """
    smoothed = targets.nan_to_num() * (1 - smoothing) + smoothing / 2
    weights = (~targets.isnan()).float()
    if decision_index is not None:
        weights[:, decision_index] *= targets.shape[1] / 2
    return functional.binary_cross_entropy_with_logits(logits.float(), smoothed, weights, pos_weight=label_weights)


def compute_single_label_loss(logits: Tensor, targets: Tensor, label_weights: Tensor, smoothing: float = 0) -> Tensor:
    """Return the mean cross-entropy of (rows, classes).

    A row with unknown targets belongs to one of those classes, so its loss is that of their summed probability.
    """
    logits, is_unknown = logits.float(), targets.isnan()
    losses = functional.cross_entropy(
        logits, targets.nan_to_num(), label_weights, reduction="none", label_smoothing=smoothing
    )
    is_partial = is_unknown.any(1)
    partial_losses = -logits.log_softmax(1).masked_fill(is_partial[:, None] & ~is_unknown, -torch.inf).logsumexp(1)
    return torch.where(is_partial, partial_losses, losses).mean()


def compute_span_loss(probabilities: Tensor, span_labels: Tensor) -> Tensor:
    """Return the binary cross-entropy of (rows, tokens), summed over tokens and averaged over rows."""
    is_known = (~span_labels.isnan()).float()
    total = functional.binary_cross_entropy(probabilities, span_labels.nan_to_num(), is_known, reduction="sum")
    return total / len(span_labels)


def compute_label_weights(targets: np.ndarray, multi_label: bool, max_weight: float) -> np.ndarray:
    """Weight each label as if it had a third as many rows as the most frequent class, or as its negative rows."""
    counts = np.nansum(targets, 0)
    reference_counts = np.nansum(1 - targets, 0) if multi_label else counts.max()
    return np.clip(reference_counts / 3 / counts.clip(min=1), 1, max(max_weight, 1))
