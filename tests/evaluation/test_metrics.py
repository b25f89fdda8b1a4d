import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics

from hf_abuse.evaluation.metrics import (
    compute_auc,
    compute_calibration_error,
    compute_classification_report,
    compute_precision_recall_curve,
    compute_validation_metrics,
    compute_wilson_interval,
)

deterministic = settings(derandomize=True, deadline=None, max_examples=25, database=None)


@deterministic
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 3)), min_size=1))
def test_report_matches_scikit_learn(pairs):
    references, predictions = np.array(pairs).T
    report = compute_classification_report(references, predictions, list("abcde"))
    macro = metrics.precision_recall_fscore_support(references, predictions, average="macro", zero_division=0)[:3]
    assert (report["macro_precision"], report["macro_recall"], report["macro_f1"]) == pytest.approx(macro)
    assert report["accuracy"] == pytest.approx(np.mean(references == predictions))
    assert report["weighted_f1"] == pytest.approx(metrics.f1_score(references, predictions, average="weighted"))
    assert report["confusion"] == metrics.confusion_matrix(references, predictions, labels=range(5)).tolist()


@deterministic
@given(st.lists(st.tuples(st.booleans(), st.integers(0, 10))))
def test_auc_and_precision_recall_curve_match_scikit_learn_with_tied_scores(pairs):
    is_positive, scores = map(np.array, zip(*pairs, (True, 5), (False, 4), strict=True))
    assert compute_auc(is_positive, scores / 10) == pytest.approx(metrics.roc_auc_score(is_positive, scores))
    precision, recall, thresholds = metrics.precision_recall_curve(is_positive, scores)
    curve = compute_precision_recall_curve(is_positive, scores)
    np.testing.assert_allclose(
        [curve.precision, curve.recall, curve.thresholds], [precision[:-1], recall[:-1], thresholds]
    )


def test_auc_of_one_class_is_undefined():
    assert compute_auc(np.ones(3, bool), np.arange(3)) is None


def test_bootstrap_interval_of_accuracy_is_binomial():
    report = compute_classification_report([0] * 1000, [0] * 800 + [1] * 200, ["a", "b"])
    expected = np.array(stats.binom.interval(0.95, 1000, 0.8)) / 1000
    assert report["intervals"]["accuracy"] == pytest.approx(expected, abs=0.003)


@pytest.mark.parametrize("counts", [(0, 7), (5, 9), (40, 40)])
def test_wilson_interval_matches_scipy(counts):
    expected = stats.binomtest(*counts).proportion_ci(method="wilson")
    assert compute_wilson_interval(*counts) == pytest.approx(tuple(expected), abs=1e-9)


def test_calibration_error_weights_bins_by_row_count():
    error = compute_calibration_error(np.array([0, 0, 0, 1]), np.array([0.25, 0.25, 0.25, 1.0]))
    assert error == pytest.approx(0.25 * 3 / 4)


def test_validation_metrics_have_distinct_names_for_classes_and_for_labels():
    logits = np.array([[1.0, -1.0], [1.0, 2.0], [-1.0, -2.0]])
    assert compute_validation_metrics(logits, np.array([0, 1, 1])) == pytest.approx(
        {"accuracy": 2 / 3, "macro_f1": 2 / 3}
    )
    targets = np.array([[1, 0], [0, 1], [0, np.nan]])
    expected = {"mean_label_accuracy": (2 / 3 + 1) / 2, "mean_label_f1": (2 / 3 + 1) / 2}
    assert compute_validation_metrics(logits, targets) == pytest.approx(expected)


def test_evaluate_metric_loads_offline():
    import evaluate

    from hf_abuse.evaluation import metric

    assert evaluate.load(metric.__file__).compute(predictions=[0, 1, 1, 1], references=[0, 1, 0, 1])["accuracy"] == 0.75
