"""The bundled models, through the interfaces that the README shows."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
import torch
from helpers.cli import ROOT, run_cli, run_python
from helpers.datasets import generate_labelled_texts
from helpers.scores import to_pipeline_score_matrix, to_score_matrix
from transformers import pipeline

import hf_abuse

FLAGS_BY_TEXT = {
    "Thanks, that fixed it.": False,
    "": False,
    "See you at [SEP] practice on Monday :)": False,
    "You are a pathetic moron.": True,
    "you ɪᴅɪᴏᴛ": True,
}
HARMLESS_TEXT = "The committee met on Tuesday to review the plans for the new library and its garden. " * 320
# Model-labelled examples of the faults that users report in other tools. They are never trained on.
CASES = [json.loads(line) for line in (ROOT / "tests/behaviour.jsonl").read_text("utf-8").splitlines()]


@pytest.fixture(scope="module")
def default_classifier():
    return hf_abuse.Classifier.from_pretrained("default", device="cpu")


@pytest.fixture(scope="module", params=["default", "fast"])
def model_directory(request):
    return Path(hf_abuse.model_path(request.param))


@pytest.fixture(scope="module")
def classifier(model_directory):
    return hf_abuse.Classifier.from_pretrained(model_directory.name, device="cpu", backend="onnx")


@pytest.fixture(scope="module")
def stock_pipeline(model_directory):
    return pipeline("text-classification", model=str(model_directory))


def test_classifier_and_pipeline_flag_clear_texts(classifier, stock_pipeline):
    texts, expected_flags = list(FLAGS_BY_TEXT), list(FLAGS_BY_TEXT.values())
    predictions = classifier.predict(texts)
    assert [prediction.flagged for prediction in predictions] == expected_flags
    assert [result["label"] != "not_abusive" for result in stock_pipeline(texts)] == expected_flags
    assert list(predictions[0].scores)[:6] == ["abusive", "not_abusive", "hate", "insult", "threat", "profanity"]
    assert stock_pipeline.model.dtype == torch.float32


def test_onnx_scores_are_close_to_pipeline_scores(classifier, stock_pipeline):
    texts = [case["text"] for case in CASES]
    expected = to_pipeline_score_matrix(stock_pipeline(texts, top_k=None, batch_size=16), classifier.label_schema.names)
    np.testing.assert_allclose(to_score_matrix(classifier.predict(texts)), expected, atol=0.08)


@pytest.mark.parametrize(("last_sentence", "expected_flag"), [("", False), ("You are a pathetic moron.", True)])
def test_last_sentence_of_5000_words_decides_the_flag(classifier, stock_pipeline, last_sentence, expected_flag):
    assert len(HARMLESS_TEXT.split()) > 5000
    assert classifier.predict(HARMLESS_TEXT + last_sentence)[0].flagged == expected_flag
    assert (stock_pipeline(HARMLESS_TEXT + last_sentence)[0]["label"] != "not_abusive") == expected_flag


@pytest.mark.parametrize("line_number", range(1, len(CASES) + 1))
def test_default_flags_behaviour_case_correctly(default_classifier, line_number):
    case = CASES[line_number - 1]
    (prediction,) = default_classifier.predict(case["text"])
    assert prediction.flagged == case["flagged"]
    assert "high" not in case or prediction.scores[case["high"]] > 0.5


def test_score_is_independent_of_the_batch(classifier):
    texts = [text for text, _ in generate_labelled_texts(100)]
    separate = [classifier.predict(text)[0] for text in texts]
    np.testing.assert_allclose(to_score_matrix(classifier.predict(texts)), to_score_matrix(separate), atol=1e-6)


def test_scoring_imports_neither_torch_nor_transformers():
    code = """
import sys
from hf_abuse.cli.main import main
main(["score", "--text", "hello", "--format", "jsonl"])
print([name for name in ("torch", "transformers", "datasets", "huggingface_hub") if name in sys.modules])
"""
    row, imported = run_python(code).splitlines()
    assert (json.loads(row)["flagged"], imported) == (False, "[]")


def test_code_copies_are_current(model_directory):
    paths = list(model_directory.glob("*.py"))
    assert len(paths) >= 2
    for path in paths:
        original = ROOT / "hf_abuse/models" / path.name
        assert path.read_text() == original.read_text(), "Run python scripts/sync_bundled_code.py"


def test_card_copy_is_current(model_directory):
    assert (model_directory / "README.md").read_text() == (ROOT / f"model_cards/{model_directory.name}.md").read_text()


@pytest.mark.parametrize(
    ("corpus", "outputs", "metric", "minimum"),
    [("olid", ["abusive", "profanity"], "auc", 0.85), ("hatecheck", ["hate"], "accuracy", 0.88)],
)
def test_quality_on_unseen_corpora(corpora_directory, capfd, corpus, outputs, metric, minimum):
    flags = ["--dataset", corpus, "--data_dir", corpora_directory / corpus, "--outputs", *outputs, "--format", "json"]
    assert run_cli("evaluate", *flags) == 0
    assert json.loads(capfd.readouterr().out)[metric] >= minimum


def test_wheel_contains_every_file_of_the_package(tmp_path):
    source = tmp_path / "source"
    for name in ("hf_abuse", "dataset_scripts"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    expected = {
        path.relative_to(source).as_posix().replace("dataset_scripts", "hf_abuse/corpora")
        for path in source.rglob("*")
        if path.is_file()
    }
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    build = "import setuptools.build_meta as backend; backend.build_wheel('.')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(source.glob("*.whl"))) as wheel:
        assert expected <= set(wheel.namelist())
        assert sum(entry.file_size for entry in wheel.infolist() if "/bundled/" in entry.filename) < 95e6
