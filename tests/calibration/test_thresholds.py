import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hf_abuse import InputError
from hf_abuse.calibration.thresholds import (
    ThresholdConstraints,
    ThresholdMetrics,
    select_action_thresholds,
    select_threshold,
)

deterministic = settings(derandomize=True, deadline=None, max_examples=20, database=None)


def generate_scores(seed):
    generator = np.random.default_rng(seed)
    scores = generator.random(300).round(2)
    return generator.random(300) < scores, scores


@deterministic
@given(st.integers(0, 1000))
def test_selected_threshold_is_optimal_among_feasible_ones(seed):
    rows = generate_scores(seed)
    candidates = [ThresholdMetrics.from_scores(*rows, threshold) for threshold in np.unique(rows[1])[1:]]
    candidates = [metrics for metrics in candidates if metrics.flagged_count >= 10]
    by_precision, by_recall = (
        ThresholdMetrics.from_scores(*rows, select_threshold(*rows, constraints))
        for constraints in (ThresholdConstraints(precision=0.75), ThresholdConstraints(recall=0.8))
    )
    assert by_precision.precision >= 0.75
    assert by_precision.recall == max(each.recall for each in candidates if each.precision >= 0.75)
    assert by_recall.recall >= 0.8
    assert by_recall.precision == max(each.precision for each in candidates if each.recall >= 0.8)
    with pytest.raises(InputError, match=r"No threshold reaches precision 0\.95 and recall 0\.95"):
        select_threshold(*rows, ThresholdConstraints(0.95, 0.95))


@deterministic
@given(st.integers(0, 1000), st.floats(0.55, 0.8), st.floats(0.1, 0.95))
def test_action_thresholds_are_ordered_and_meet_their_constraints(seed, precision, recall):
    rows = generate_scores(seed)
    review, block = select_action_thresholds(*rows, ThresholdConstraints(precision, recall))
    assert review <= block
    assert ThresholdMetrics.from_scores(*rows, review).recall >= recall
    assert ThresholdMetrics.from_scores(*rows, block).precision >= precision


def test_constant_scores_raise_input_error():
    with pytest.raises(InputError, match="2 distinct scores"):
        select_threshold(np.arange(20) % 2 == 0, np.full(20, 0.3), ThresholdConstraints())
