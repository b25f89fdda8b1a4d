import json
import random
import shutil

import numpy as np
import pytest
from helpers.cli import run_cli, run_python
from helpers.datasets import generate_labelled_texts, write_csv
from helpers.evaluation import run_evaluate
from helpers.scores import to_pipeline_score_matrix, to_score_matrix
from transformers import AutoModelForSequenceClassification, pipeline

from hf_abuse import Classifier, Moderator, model_path
from hf_abuse.artifacts.fingerprint import is_graph_current
from hf_abuse.evaluation.identity_bias import format_identity_bias, measure_identity_bias
from hf_abuse.export.onnx import export_onnx
from hf_abuse.moderation import Thresholds, load_policy
from hf_abuse.utils.files import lock_directory

# A third of the abusive texts are labelled ok. The last text needs several windows.
_generator = random.Random(0)
ROWS = [(text, label if _generator.random() < 2 / 3 else "ok") for text, label in generate_labelled_texts(300, seed=6)]
ROWS.append(("thanks for your help " * 80 + "stupid idiot", "abusive"))
TEXTS, IS_ABUSIVE = [text for text, _ in ROWS], np.array([label == "abusive" for _, label in ROWS])


@pytest.fixture(scope="module")
def noisy_csv_path(tmp_path_factory):
    return write_csv(tmp_path_factory.mktemp("noisy") / "in.csv", [("text", "decision"), *ROWS])


@pytest.fixture(scope="module")
def capped_model_directory(tmp_path_factory):
    """`fast`, with label rules under which every text's `insult` is capped by `threat`."""
    config_path = shutil.copytree(model_path("fast"), tmp_path_factory.mktemp("capped") / "model") / "config.json"
    rules = {"label_parents": {"threat": "abusive", "insult": "threat"}, "secondary_labels": ["profanity"]}
    config_path.write_text(json.dumps(json.loads(config_path.read_text()) | rules))
    export_onnx(config_path.parent)
    return config_path.parent


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.glob("?*.*") if path.name != ".lock"}


@pytest.mark.parametrize("fixture_name", ["crab_model_directory", "capped_model_directory"])
def test_scores_and_threshold_reach_every_interface(request, noisy_csv_path, tmp_path, capfd, fixture_name):
    source, output_directory = request.getfixturevalue(fixture_name), tmp_path / "out"
    assert run_cli("calibrate", noisy_csv_path, "--model", source, "--recall", 0.9, "-o", output_directory) == 0
    output = capfd.readouterr().out
    before, after = (run_evaluate(capfd, noisy_csv_path, "--model", each) for each in (source, output_directory))
    assert after["calibration_error"] < before["calibration_error"]
    assert f"{before['calibration_error']:.3f} before, {after['calibration_error']:.3f} after" in output
    assert after["classes"]["abusive"]["recall"] >= 0.9
    assert f"recall {after['classes']['abusive']['recall']:.3f}" in (output_directory / "README.md").read_text()
    assert read_files(output_directory).keys() == read_files(source).keys()

    classifier = Classifier.from_pretrained(output_directory, backend="onnx")
    biases = map(measure_identity_bias, (classifier, Classifier.from_pretrained(source)))
    assert format_identity_bias(*biases) in output
    predictions = classifier.predict(TEXTS)
    assert all(prediction.flagged == (prediction.label == "abusive") for prediction in predictions)
    results = pipeline("text-classification", str(output_directory))(TEXTS[-4:], top_k=None)
    expected = to_pipeline_score_matrix(results, classifier.label_schema.names)
    np.testing.assert_allclose(to_score_matrix(predictions[-4:]), expected, atol=0.02)


def test_labels_are_fitted_uncapped_and_others_keep_their_logits(capped_model_directory, tmp_path, capfd):
    source = Classifier.from_pretrained(capped_model_directory)
    names, logits = source.label_schema.names, source.scorer.compute_logits(TEXTS)
    insult_logits = logits[:, names.index("insult")]
    is_insult = np.random.default_rng(0).logistic(size=len(TEXTS)) < insult_logits + 2
    rows = zip(TEXTS, IS_ABUSIVE.astype(int), is_insult.astype(int), strict=True)
    path = write_csv(tmp_path / "in.csv", [("text", "abusive", "insult"), *rows])
    assert run_cli("calibrate", path, "--model", capped_model_directory, "-o", tmp_path / "out") == 0
    unfitted_labels = [name for name in names if name not in ("abusive", "not_abusive", "insult")]
    assert f"Not rescaled, for lack of references: {', '.join(unfitted_labels)}." in capfd.readouterr().out

    calibrated = Classifier.from_pretrained(tmp_path / "out")
    new_logits = calibrated.scorer.compute_logits(TEXTS)
    mean_insult_score = calibrated.label_schema.compute_probabilities(new_logits)[:, names.index("insult")].mean()
    assert mean_insult_score == pytest.approx(is_insult.mean(), abs=0.03)
    np.testing.assert_array_equal(new_logits[:, names.index("threat")], logits[:, names.index("threat")])
    assert all(each.scores["threat"] <= each.scores["abusive"] for each in calibrated.predict(TEXTS))


def test_calibrate_does_not_import_torch(noisy_csv_path, tmp_path):
    code = "import sys; from hf_abuse.cli.main import main; print(main(sys.argv[1:]), 'torch' in sys.modules)"
    output = run_python(code, "calibrate", noisy_csv_path, "--model", "fast", "--device", "cpu", "-o", tmp_path)
    assert output.endswith("0 False\n")


def test_stale_graph_is_exported_again(crab_model_directory, noisy_csv_path, tmp_path, capfd):
    source = shutil.copytree(crab_model_directory, tmp_path / "model")
    model = AutoModelForSequenceClassification.from_pretrained(source)
    model.calibration.shift += 1
    model.save_pretrained(source)
    assert run_cli("calibrate", noisy_csv_path, "--model", source, "--recall", 0.9, "-o", source, "--overwrite") == 0
    assert is_graph_current(source)
    assert run_evaluate(capfd, noisy_csv_path, "--model", source)["calibration_error"] < 0.1


def test_scored_file_is_calibrated_against_the_users_labels(crab_model_directory, noisy_csv_path, tmp_path):
    model = ["--model", crab_model_directory]
    assert run_cli("score", noisy_csv_path, *model, "--output", tmp_path / "scored.csv") == 0
    for name, path in {"plain": noisy_csv_path, "scored": tmp_path / "scored.csv"}.items():
        assert run_cli("calibrate", path, *model, "--output_dir", tmp_path / name) == 0
    assert read_files(tmp_path / "scored") == read_files(tmp_path / "plain")


@pytest.mark.parametrize(
    ("flags", "expected_message"), [([], "--overwrite"), (["--overwrite", "--precision", 1], "No threshold reaches")]
)
def test_failure_leaves_model_unchanged(crab_model_directory, noisy_csv_path, tmp_path, capfd, flags, expected_message):
    directory = shutil.copytree(crab_model_directory, tmp_path / "model")
    (directory / "unfinished-run.txt").write_text("digest")
    expected_files = read_files(directory)
    assert run_cli("calibrate", noisy_csv_path, "--model", directory, "--output_dir", directory, *flags) == 2
    assert expected_message in capfd.readouterr().err
    assert read_files(directory) == expected_files


def test_locked_directory_and_unrelated_file_are_not_written(crab_model_directory, noisy_csv_path, tmp_path, capfd):
    arguments = ["calibrate", noisy_csv_path, "--model", crab_model_directory, "--output_dir", tmp_path, "--overwrite"]
    with lock_directory(tmp_path):
        assert run_cli(*arguments) == 2
    assert "Another process" in capfd.readouterr().err
    (tmp_path / "layers.py").write_text("notes")
    assert run_cli(*arguments) == 2
    assert read_files(tmp_path) == {"layers.py": b"notes"}


@pytest.mark.parametrize(("model", "writes_model"), [("fast", False), ("fast", True), ("cascade", False)])
def test_policy_meets_precision_and_recall(noisy_csv_path, tmp_path, model, writes_model):
    output_directory = tmp_path / "out"
    policy_path = (output_directory if writes_model else tmp_path) / "policy.yaml"
    flags = ["--policy_output", policy_path, "--precision", 0.55, *["--output_dir", output_directory] * writes_model]
    assert run_cli("calibrate", noisy_csv_path, "--model", model, *flags) == 0
    moderator = Moderator.from_pretrained(output_directory if writes_model else model, policy=policy_path)
    actions = np.array([decision.action for decision in moderator.moderate(TEXTS)])
    assert IS_ABUSIVE[actions == "block"].mean() >= 0.55
    assert (actions[IS_ABUSIVE] != "allow").mean() >= 0.9
    assert output_directory.exists() == writes_model


@pytest.mark.parametrize("name", ["policy.yaml", "policy.json"])
def test_existing_policy_keeps_its_other_keys(crab_model_directory, labelled_csv_path, tmp_path, name):
    old_policy = {"thresholds": {"Abusive": {"block": 1}, "ok": {"block": 1}}, "blocklist": ["#tag"]}
    (path := tmp_path / name).write_text(json.dumps(old_policy))
    assert run_cli("calibrate", labelled_csv_path, "--model", crab_model_directory, "--policy_output", path) == 0
    policy = load_policy(json.loads(path.read_text()) if path.suffix == ".json" else path)
    assert policy.blocklist == ("#tag",)
    assert policy.thresholds["ok"] == Thresholds(block=1)
    assert 0 < policy.thresholds["abusive"].review <= policy.thresholds["abusive"].block < 1


@pytest.mark.parametrize("content", ["services: {}\n", "blocklist: [a]  # requested by legal\n"])
def test_unrelated_or_commented_policy_file_is_not_replaced(crab_model_directory, noisy_csv_path, tmp_path, content):
    (path := tmp_path / "policy.yaml").write_text(content)
    assert run_cli("calibrate", noisy_csv_path, "--model", crab_model_directory, "--policy_output", path) == 2
    assert path.read_text() == content


def test_unreachable_default_precision_omits_block(crab_model_directory, tmp_path, capfd):
    rows = [(text, label) for text in TEXTS[:40] for label in ("ok", "abusive")]
    path, policy_path = write_csv(tmp_path / "in.csv", [("text", "label"), *rows]), tmp_path / "policy.yaml"
    assert run_cli("calibrate", path, "--model", crab_model_directory, "--policy_output", policy_path) == 0
    assert "no block threshold" in capfd.readouterr().err
    assert load_policy(policy_path).thresholds["abusive"].block is None


@pytest.mark.parametrize("flags", [[], ["--model", "cascade", "--output_dir", "out"]])
def test_missing_or_unsupported_output_names_policy_output(noisy_csv_path, capfd, flags):
    assert run_cli("calibrate", noisy_csv_path, *flags) == 2
    assert "--policy_output" in capfd.readouterr().err
