"""These tests run only where there is a CUDA GPU."""

from functools import cache

import numpy as np
import pytest
import torch
from helpers.datasets import generate_labelled_texts
from helpers.scores import to_pipeline_score_matrix, to_score_matrix
from transformers import pipeline

import hf_abuse
from hf_abuse import Classifier

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no CUDA GPU")

DEVICE = "cuda"
TEXTS = [*(text for text, _ in generate_labelled_texts(60)), "", "the garden looks good today " * 200 + "you clown"]


@pytest.fixture(params=["default", "fast"])
def model_name(request):
    return request.param


@cache
def compute_pipeline_scores(model_name, device):
    classify = pipeline("text-classification", model=hf_abuse.model_path(model_name), device=device, top_k=None)
    return to_pipeline_score_matrix(classify(TEXTS, batch_size=16), classify.model.config.id2label.values())


def test_float32_scores_equal_cpu_scores_in_any_batch(model_name):
    classifier, expected = Classifier.from_pretrained(model_name), compute_pipeline_scores(model_name, "cpu")
    assert classifier.scorer.backend.model.device.type == DEVICE
    np.testing.assert_allclose(to_score_matrix(classifier.predict(TEXTS)), expected, atol=1e-4)
    np.testing.assert_allclose(to_score_matrix([classifier.predict(text)[0] for text in TEXTS]), expected, atol=1e-4)
    repeat_count = 150  # several batches, which the background thread runs
    repeated_scores = to_score_matrix(classifier.predict(TEXTS * repeat_count))
    np.testing.assert_allclose(repeated_scores, np.tile(expected, (repeat_count, 1)), atol=1e-4)


def test_pipeline_runs_without_tf32_and_restores_the_cudnn_flag(model_name):
    scores = compute_pipeline_scores(model_name, DEVICE)
    np.testing.assert_allclose(scores, compute_pipeline_scores(model_name, "cpu"), atol=1e-4)
    assert torch.backends.cudnn.allow_tf32


@pytest.mark.parametrize(("dtype", "tolerance"), [(torch.float16, 0.02), ("bfloat16", 0.1)])
def test_half_precision_flag_scores_are_close_to_float32(model_name, dtype, tolerance):
    classifier = Classifier.from_pretrained(model_name, device=DEVICE, dtype=dtype)
    assert classifier.scorer.backend.model.dtype.itemsize == 2
    scores = to_score_matrix(classifier.predict(TEXTS))
    np.testing.assert_allclose(scores[:, 0], compute_pipeline_scores(model_name, "cpu")[:, 0], atol=tolerance)


@pytest.mark.parametrize("name", ["default", "fast", "cascade"])
@pytest.mark.parametrize("dtype", ["float32", "float16"])
def test_explain_finds_the_insult(name, dtype):
    classifier = Classifier.from_pretrained(name, device=DEVICE, dtype=dtype)
    abusive, harmless = classifier.explain(["You are a pathetic moron.", "Thanks, that fixed it."])
    assert any(word in abusive.text[span.start : span.end] for span in abusive.spans for word in ("pathetic", "moron"))
    assert not harmless.flagged


@pytest.mark.parametrize("fixture_name", ["crab_model_directory", "cnn_gru_model_directory"])
def test_model_trained_on_gpu_finds_the_insult_on_either_device(request, fixture_name):
    pytest.importorskip("datasets")
    for device in (DEVICE, "cpu"):
        classifier = Classifier.from_pretrained(request.getfixturevalue(fixture_name), device=device)
        abusive, harmless = classifier.explain(["thanks for the garden clown", "the garden looks good"])
        assert any("clown" in abusive.text[span.start : span.end] for span in abusive.spans)
        assert not harmless.flagged
