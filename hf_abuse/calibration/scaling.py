"""Temperature scaling and Platt scaling of logits."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit, log_softmax, logsumexp

# The weight of an L2 penalty on the log-scale and the shift. It matters only if rows are few or perfectly separated.
_PRIOR_WEIGHT = 1.0


class Calibration(NamedTuple):
    """Maps logits to `logits * scale + shift`. Each array has one value for each label."""

    scale: np.ndarray
    shift: np.ndarray


def fit_calibration(logits: np.ndarray, targets: np.ndarray) -> Calibration:
    """Maximize the likelihood of `targets`.

    :param targets: Class indices, which get one temperature, so that no top label changes. Or (rows, labels)
        probabilities with NaN for unknown, which get Platt scaling for each label.
    """
    if targets.ndim == 1:
        return fit_class_scaling(logits, np.arange(logits.shape[1]) == targets[:, None], fit_shifts=False)
    parameters = [
        fit_platt_scaling(label_logits[is_known], label_targets[is_known])
        for label_logits, label_targets, is_known in zip(logits.T, targets.T, ~np.isnan(targets.T), strict=True)
    ]
    return Calibration(*np.array(parameters).T.copy())


def fit_class_scaling(logits: np.ndarray, is_correct: np.ndarray, *, fit_shifts: bool = True) -> Calibration:
    """Fit one temperature to softmax logits.

    :param is_correct: A (rows, classes) mask of the classes that agree with each row's reference.
    :param fit_shifts: Whether to also fit a shift for each class, which corrects for other class frequencies.
    """
    logits, class_count = logits.astype(np.float64), logits.shape[1]

    def compute_loss(parameters: np.ndarray) -> float:
        log_probabilities = log_softmax(logits * np.exp(parameters[0]) + (parameters[1:] if fit_shifts else 0), axis=1)
        log_likelihood = logsumexp(np.where(is_correct, log_probabilities, -np.inf), 1).sum()
        return _PRIOR_WEIGHT * parameters @ parameters - log_likelihood

    log_scale, *shifts = minimize(compute_loss, np.zeros(1 + class_count * fit_shifts)).x
    return Calibration(np.full(class_count, np.exp(log_scale)), np.array(shifts or [0.0] * class_count))


def fit_platt_scaling(logits: np.ndarray, targets: np.ndarray) -> tuple[float, float]:
    """Return the scale and the shift for one sigmoid output."""
    logits = logits.astype(np.float64)

    def compute_loss(parameters: np.ndarray) -> float:
        scaled = logits * np.exp(parameters[0]) + parameters[1]
        return (
            _PRIOR_WEIGHT * parameters @ parameters - targets @ log_expit(scaled) - (1 - targets) @ log_expit(-scaled)
        )

    log_scale, shift = minimize(compute_loss, [0.0, 0.0]).x
    return np.exp(log_scale), shift
