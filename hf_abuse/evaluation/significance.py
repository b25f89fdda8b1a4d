"""McNemar's test and Student's t-test, which the papers use, over the predictions files of two models."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import stats

from hf_abuse.data.labelled import encode_labels
from hf_abuse.errors import InputError

from .metrics import compute_aggregate_metrics, count_classes
from .predictions import PredictionRecord, get_correct_mask

type Run = Sequence[PredictionRecord]


def compare_runs(first_runs: Sequence[Run], second_runs: Sequence[Run], metric: str) -> dict[str, Any]:
    """Compare two models, each with one run per seed. McNemar's test pairs the runs in order."""
    if len({tuple((record.id, record.gold) for record in run) for run in (*first_runs, *second_runs)}) > 1:
        raise InputError("The files must contain the same rows and gold labels, in the same order.")
    first_values, second_values = ([_compute_metric(run, metric) for run in runs] for runs in (first_runs, second_runs))
    pairs = zip(first_runs, second_runs, strict=False)
    return {
        "metric": metric,
        "first": first_values,
        "second": second_values,
        "mcnemar": [run_mcnemar_test(*map(get_correct_mask, pair)) for pair in pairs],
        "t_test": run_t_test(first_values, second_values),
    }


def run_mcnemar_test(is_first_correct: np.ndarray, is_second_correct: np.ndarray) -> dict[str, float]:
    """Run the exact two-sided test on the rows that only one model classifies correctly."""
    first_count = int((is_first_correct & ~is_second_correct).sum())
    second_count = int((is_second_correct & ~is_first_correct).sum())
    p_value = stats.binomtest(first_count, first_count + second_count).pvalue if first_count + second_count else 1.0
    return {"only_first_right": first_count, "only_second_right": second_count, "p": float(p_value)}


def run_t_test(first_values: Sequence[float], second_values: Sequence[float]) -> dict[str, float] | None:
    """Run Student's test. `p_first_better` is the one-tailed p-value that CRAB's paper reports.

    :return: `None` if a sample has fewer than 2 values, or neither has any variance.
    """
    if min(len(first_values), len(second_values)) < 2 or np.ptp(first_values) == np.ptp(second_values) == 0:
        return None
    with warnings.catch_warnings(action="ignore"):  # scipy warns of precision loss if one sample is constant
        two_tailed, one_tailed = (
            stats.ttest_ind(first_values, second_values, alternative=tail) for tail in ("two-sided", "greater")
        )
    return {"t": float(two_tailed.statistic), "p": float(two_tailed.pvalue), "p_first_better": float(one_tailed.pvalue)}


def _compute_metric(run: Run, metric: str) -> float:
    _, indices = encode_labels([record.gold for record in run] + [record.predicted for record in run])
    return float(compute_aggregate_metrics(count_classes(*np.reshape(indices, (2, -1))))[metric])
