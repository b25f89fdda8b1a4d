from dataclasses import replace

import numpy as np
import pytest
from helpers.evaluation import LookupClassifier, create_binary_classifier
from sklearn.metrics import roc_auc_score

from hf_abuse import InputError
from hf_abuse.evaluation.evaluator import ClassificationEvaluator
from hf_abuse.evaluation.regression import RegressionCheck, check_regression, compare_results
from hf_abuse.evaluation.slices import compute_slice_metrics
from hf_abuse.labels import LabelSchema

THREE_CLASSES = LabelSchema(("ok", "hate", "offensive"), False, ("hate", "offensive"))


@pytest.fixture(scope="module")
def evaluator():
    """Each text is its row index. Odd rows are abusive."""
    return ClassificationEvaluator([str(index) for index in range(400)], ["ok", "abusive"] * 200)


def create_noisy_classifier(noise, seed=0, identity_score=0.1):
    logits = np.tile([-1, 1], 200) + np.random.default_rng(seed).normal(0, noise, 400)
    return create_binary_classifier(
        lambda text: 1 / (1 + np.exp(-logits[int(text)])) if text.isdigit() else identity_score
    )


def run_check(evaluator, model, baseline):
    return check_regression(model, evaluator.evaluate(model), baseline, evaluator.evaluate(baseline))


@pytest.mark.parametrize(("threshold", "expected_class"), [(0.5, "hate"), (0.5001, "hate"), (0.7, "ok")])
def test_predicted_class_agrees_with_flag(threshold, expected_class):
    classifier = LookupClassifier(lambda _: (0.4, 0.31, 0.29), replace(THREE_CLASSES, flag_threshold=threshold))
    result = ClassificationEvaluator(["text"], ["ok"]).evaluate(classifier)
    assert result.task.labels[result.predictions[0]] == expected_class
    assert result.is_flagged.tolist() == [classifier.predict(["text"])[0].flagged]


def test_columns_of_model_labels_are_evaluated_separately():
    schema = LabelSchema(("abusive", "threat"), True, ("abusive",))
    classifier = LookupClassifier({"a": (0.9, 0.8), "b": (0.9, 0.8), "c": (0.1, 0.1)}.get, schema)
    references = {"Abusive": [1, 1, 0], "threat": [1, 0, np.nan]}
    metrics = ClassificationEvaluator(list("abc"), references).evaluate(classifier).metrics
    assert metrics["confusion"] == [[1, 0], [0, 2]]
    assert metrics["labels"]["threat"]["confusion"] == [[0, 1], [0, 1]]


def test_complement_column_does_not_count_as_abuse():
    schema = LabelSchema(("abusive", "not_abusive", "hate"), True, ("abusive",), complement_label="not_abusive")
    task = ClassificationEvaluator(["a", "b"], {"hate": [1, 0], "not_abusive": [0, 1]}).build_task(schema)
    assert (task.references.tolist(), task.positive_labels) == ([1, 0], ["hate"])


def test_worse_model_fails_and_better_model_passes(evaluator):
    accurate, noisy = create_noisy_classifier(0.5), create_noisy_classifier(2)
    check = run_check(evaluator, noisy, accurate)
    assert check.format_verdict().startswith("FAIL. Compared with the baseline, AUC is lower by")
    assert replace(check, tolerance=0.5).failures == []
    assert (
        run_check(evaluator, accurate, noisy)
        .format_verdict()
        .startswith("PASS. Compared with the baseline, AUC is higher")
    )


def test_insignificant_decrease_passes(evaluator):
    worse, better = sorted(
        (create_noisy_classifier(1.5, seed) for seed in (3, 4)),
        key=lambda model: evaluator.evaluate(model).metrics["auc"],
    )
    check = run_check(evaluator, worse, better)
    assert check.metrics["auc"].difference < 0 < check.metrics["auc"].interval[1]
    assert check.failures == []


def test_identity_bias_alone_fails_and_pairing_cancels_sampling_noise(evaluator):
    check = run_check(evaluator, create_noisy_classifier(1, identity_score=0.9), create_noisy_classifier(1))
    assert [metric.interval for metric in check.metrics.values()] == [[0, 0], [0, 0]]
    assert check.failures == ["more harmless identity sentences are flagged"]


def test_comparison_aligns_class_order_and_reduces_other_label_sets_to_binary():
    generator = np.random.default_rng(0)
    probabilities, classes = generator.dirichlet([1, 1, 1], 60), generator.integers(3, size=60)
    evaluator = ClassificationEvaluator(range(60), [THREE_CLASSES.names[index] for index in classes])
    result = evaluator.evaluate(LookupClassifier(probabilities.__getitem__, THREE_CLASSES))
    rotated_schema = replace(THREE_CLASSES, names=("offensive", "ok", "hate"))
    rotated = evaluator.evaluate(LookupClassifier(np.roll(probabilities, 1, 1).__getitem__, rotated_schema))
    metrics = compare_results(result, rotated)
    assert metrics["macro_f1"].baseline == pytest.approx(result.metrics["macro_f1"])
    assert metrics["auc"].baseline == pytest.approx(roc_auc_score(classes, probabilities, multi_class="ovr"))

    binary = evaluator.evaluate(
        LookupClassifier(lambda row: 1 - probabilities[row, 0], LabelSchema(("toxic",), True, ("toxic",)))
    )
    metrics = compare_results(result, binary)
    assert metrics["macro_f1"].model == pytest.approx(binary.metrics["macro_f1"])
    assert RegressionCheck(metrics, None).format_verdict().endswith("no metric differs significantly.")


def test_comparison_on_one_class_raises_input_error():
    result = ClassificationEvaluator(["a", "b"], ["ok", "ok"]).evaluate(create_binary_classifier(lambda _: 0.1))
    with pytest.raises(InputError, match="at least 2 classes"):
        compare_results(result, result)


def test_slice_aucs_match_their_definitions(evaluator):
    is_member, is_positive = np.arange(400) < 100, np.arange(400) % 2 == 1
    scores = 0.1 + 0.3 * is_positive + 0.3 * is_member + np.random.default_rng(0).random(400) * 0.29
    result = evaluator.evaluate(create_binary_classifier(lambda text: scores[int(text)]))
    slices = compute_slice_metrics(result, {"forum": np.where(is_member, "a", "b").tolist()})["forum"]
    for name, mask in {
        "subgroup_auc": is_member,
        "bpsn_auc": is_member != is_positive,
        "bnsp_auc": is_member == is_positive,
    }.items():
        assert slices["a"][name] == pytest.approx(roc_auc_score(is_positive[mask], scores[mask]))
    assert slices["a"]["bpsn_auc"] < 0.7
    assert slices["a"]["false_positive_rate"] == np.mean(scores[is_member & ~is_positive] >= 0.5)
