"""The contract of every architecture, on model directories that `hf-abuse train` wrote."""

import functools
import json
import shutil

import numpy as np
import pytest
import torch
from helpers.cli import run_cli, run_python
from helpers.datasets import generate_labelled_texts, write_csv
from helpers.models import save_encoder
from helpers.scores import to_pipeline_score_matrix, to_score_matrix
from transformers import AutoModelForSequenceClassification, AutoTokenizer, pipeline

from hf_abuse import Classifier
from hf_abuse.artifacts.fingerprint import is_graph_current

SMALL = "{embedding_size: 12}"
RECIPES = {
    "crab": ["--recipe", "crab"],
    "crab-roberta": ["--recipe", "crab"],
    "crab-xlm-roberta": ["--recipe", "crab"],
    "crab-modernbert": ["--recipe", "crab"],
    "crab-paper": ["--recipe", "crab-paper"],
    "bert-cls": ["--recipe", "bert-cls"],
    "bert-avg": ["--recipe", "bert-avg"],
    "cnn-gru-att": ["--recipe", "cnn-gru-att", "--model_config", "{embedding_size: 12, sum_directions: true}"],
    **{
        name: ["--recipe", name, "--vectors", "encoder", "--model_config", SMALL]
        for name in ("cnn-gru-att-paper", "gru", "gru-att")
    },
    **{name: ["--recipe", name, "--model_config", SMALL] for name in ("cnn", "recurrent-cnn", "exam")},
    "naive-bayes": ["--recipe", "naive-bayes"],
}
MULTI_LABEL = ["crab", "bert-cls", "cnn-gru-att", "cnn", "recurrent-cnn", "exam", "naive-bayes"]
CASES = [(name, False) for name in RECIPES] + [(name, True) for name in MULTI_LABEL]
TEXTS = ["", "clown", "good help", "you stupid clown [SEP] [EOS] 😀", "the garden looks good today " * 30 + "idiot"]


@pytest.fixture(scope="module")
def train_model(tmp_path_factory, encoder_directory, labelled_csv_path):
    """Return a function that trains a case on first use, so that one failure does not affect the other cases."""
    root = tmp_path_factory.mktemp("contract")
    rows = [
        (text, int(label == "abusive"), "" if index % 5 == 0 else int("wall" in text))
        for index, (text, label) in enumerate(generate_labelled_texts(100))
    ]
    multi_label_path = write_csv(root / "columns.csv", [("text", "abusive", "walls"), *rows])
    multi_label_data = [multi_label_path, "--label_columns", "abusive", "walls", "--complement_label", "not_abusive"]

    @functools.cache
    def train(name, multi_label):
        kind = name.removeprefix("crab-")
        encoder = save_encoder(kind, root / kind) if kind.endswith(("roberta", "modernbert")) else encoder_directory
        output_directory = root / f"{name}-{multi_label}"
        data = multi_label_data if multi_label else [labelled_csv_path]
        settings = ["--encoder", encoder, "--max_steps", 6, "--max_length", 24, "--save_strategy", "no"]
        assert run_cli("train", *RECIPES[name], *settings, "--train_file", *data, "--output_dir", output_directory) == 0
        return output_directory

    return train


@pytest.fixture(params=CASES, ids=lambda case: case[0] + "-multi" * case[1])
def model_directory(request, train_model):
    return train_model(*request.param)


@functools.cache
def compute_pipeline_scores(model, **options):
    classify = pipeline("text-classification", model=str(model), top_k=None)
    return to_pipeline_score_matrix(classify(TEXTS, **options), classify.model.config.id2label.values())


def test_pipeline_scores_do_not_depend_on_the_batch(model_directory):
    expected = compute_pipeline_scores(model_directory)
    assert np.isfinite(expected).all()
    assert np.ptp(expected, axis=0).max() > 1e-5
    np.testing.assert_allclose(compute_pipeline_scores(model_directory, batch_size=len(TEXTS)), expected, atol=1e-5)
    np.testing.assert_allclose(
        compute_pipeline_scores(model_directory, batch_size=4, truncation=True), expected, atol=1e-5
    )


@pytest.mark.parametrize("side", ["left", "right"])
def test_padding_does_not_change_logits(model_directory, side):
    model, tokenizer = (
        AutoModelForSequenceClassification.from_pretrained(model_directory),
        AutoTokenizer.from_pretrained(model_directory),
    )
    for text in TEXTS[:3]:
        padded = tokenizer(text, padding="max_length", max_length=24, padding_side=side, return_tensors="pt")
        torch.testing.assert_close(
            model(**padded).logits, model(**tokenizer(text, return_tensors="pt")).logits, atol=1e-4, rtol=0
        )


def test_onnx_agrees_with_pipeline(model_directory):
    assert is_graph_current(model_directory)
    predictions = Classifier.from_pretrained(model_directory, device="cpu").predict(TEXTS)
    np.testing.assert_allclose(to_score_matrix(predictions), compute_pipeline_scores(model_directory), atol=0.01)


def test_saved_copy_scores_the_same_on_torch(model_directory, tmp_path):
    AutoModelForSequenceClassification.from_pretrained(model_directory).save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(model_directory).save_pretrained(tmp_path)
    np.testing.assert_allclose(
        to_score_matrix(Classifier.from_pretrained(tmp_path).predict(TEXTS)),
        compute_pipeline_scores(model_directory),
        atol=1e-5,
    )


@pytest.mark.parametrize(("name", "multi_label"), CASES)
def test_probabilities_sum_to_one(train_model, name, multi_label):
    probabilities = compute_pipeline_scores(train_model(name, multi_label))
    np.testing.assert_allclose(
        probabilities[:, : 2 if multi_label else None].sum(1), 1, atol=1e-5
    )  # with the complement


def test_length_penalty_lowers_only_scores_of_long_texts(train_model, tmp_path):
    original = train_model("crab", True)
    config = shutil.copytree(original, tmp_path / "model") / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"length_penalty": 0.5}))
    before, after = compute_pipeline_scores(original), compute_pipeline_scores(config.parent)
    np.testing.assert_equal(after[:3], before[:3])
    assert np.sign(after[-1] - before[-1]).tolist() == [-1, 1, -1]  # the second is the complement
    np.testing.assert_allclose(
        to_score_matrix(Classifier.from_pretrained(config.parent).predict(TEXTS)), after, atol=1e-5
    )


def test_model_directories_load_without_the_package(train_model):
    directories = [train_model(*case) for case in CASES]
    code = """
import json, sys
sys.modules["hf_abuse"] = None
from transformers import pipeline
texts = json.loads(sys.argv[1])
options = {"trust_remote_code": True, "top_k": None}
print(json.dumps([pipeline("text-classification", model=path, **options)(texts) for path in sys.argv[2:]]))
"""
    results = json.loads(run_python(code, json.dumps(TEXTS), *directories))
    for model_directory, result in zip(directories, results, strict=True):
        labels = json.loads((model_directory / "config.json").read_text())["id2label"].values()
        np.testing.assert_allclose(
            to_pipeline_score_matrix(result, labels), compute_pipeline_scores(model_directory), atol=1e-6
        )
