"""Hugging Face's task format, and that of text-embeddings-inference."""

import json
import math

import pytest
from helpers.serving import ALL_LABELS, API_KEY, GREEK_TEXT, TEXTS, KeywordClassifier
from huggingface_hub import InferenceClient, constants

from hf_abuse.labels import LabelSchema


def to_score_dict(labels):
    return {item["label"]: item["score"] for item in labels}


@pytest.fixture
def client(bundled_server, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)  # offline mode blocks loopback too
    monkeypatch.setattr(constants, "ENDPOINT", bundled_server.url)
    return InferenceClient(bundled_server.url, provider="hf-inference", token=API_KEY)


def test_inference_client_classifies_text(client, bundled_classifier):
    scores = bundled_classifier.predict(TEXTS[0])[0].scores
    expected = sorted(scores.items(), key=lambda item: -item[1])[:2]
    assert [(item.label, item.score) for item in client.text_classification(TEXTS[0], top_k=2)] == expected


def test_inference_client_reads_endpoint_info(client, bundled_classifier):
    assert client.health_check()
    info = client.get_endpoint_info()
    labels = bundled_classifier.label_schema.names
    assert info["model_id"] == "test-model"
    assert info["model_type"]["classifier"] == {
        "id2label": {str(index): label for index, label in enumerate(labels)},
        "label2id": {label: index for index, label in enumerate(labels)},
    }


def test_root_route_returns_a_list_for_each_text(bundled_server, bundled_classifier):
    rows = bundled_server.send_request("/", {"inputs": TEXTS, "options": {"wait_for_model": True}}).body
    assert list(map(to_score_dict, rows)) == [prediction.scores for prediction in bundled_classifier.predict(TEXTS)]


@pytest.mark.parametrize("path", ["/", "/predict"])
def test_unsupported_languages_are_listed_in_a_header(server, path):
    def get_header(texts):
        inputs = texts if path == "/" else [[text] for text in texts]
        return server.send_request(path, {"inputs": inputs}).headers["X-Unsupported-Language"]

    assert get_header([GREEK_TEXT, "hello", GREEK_TEXT]) == "0=el, 2=el"
    assert get_header(["hello"]) is None


def test_predict_is_flat_for_one_text_and_nested_for_a_batch(server, keyword_classifier):
    body = {"inputs": "threat", "truncate": True, "parameters": {}}
    labels = server.send_request("/predict", body, key=None, headers={"X-API-KEY": API_KEY}).body
    assert labels[0]["label"] == "threat"
    assert to_score_dict(labels) == keyword_classifier.predict("threat")[0].scores
    assert server.send_request("/predict", {"inputs": ["threat"]}).body == labels
    rows = server.send_request("/predict", {"inputs": [["hate"], ["threat"]]}).body
    assert [row[0]["label"] for row in rows] == ["hate", "threat"]


def test_raw_scores_are_logits(server, keyword_classifier):
    labels = server.send_request("/predict", {"inputs": "threat", "raw_scores": True}).body
    expected_logits = dict(zip(ALL_LABELS, keyword_classifier.compute_keyword_logits("threat"), strict=True))
    assert to_score_dict(labels) == pytest.approx(expected_logits)


def test_softmax_of_raw_scores_gives_the_probabilities(start_server):
    classifier = KeywordClassifier(LabelSchema(("ok", "hate", "spam"), False))
    logits = to_score_dict(start_server(classifier).send_request("/predict", {"inputs": "ok", "raw_scores": True}).body)
    total = sum(map(math.exp, logits.values()))
    probabilities = {label: math.exp(logit) / total for label, logit in logits.items()}
    assert probabilities == pytest.approx(classifier.predict("ok")[0].scores)


@pytest.mark.parametrize(
    ("inputs", "expected_status", "expected_type", "expected_message"),
    [
        ("", 400, "Empty", "empty"),
        (["a", "b"], 422, "Validation", '[["first"], ["second"]]'),
        ([["a"], ["a", "b"]], 422, "Validation", "pairs"),
        (["a", "b", "c"], 422, "Validation", "3 items"),
        ([], 422, "Validation", "0 items"),
        ([[7]], 422, "Validation", "inputs[0]"),
        ([["a"]] * 300, 422, "Validation", "has 300 texts"),
    ],
    ids=lambda value: json.dumps(value)[:20],
)
def test_predict_errors_have_the_tei_format(server, inputs, expected_status, expected_type, expected_message):
    response = server.send_request("/predict", {"inputs": inputs})
    assert expected_message in response.body["error"]
    assert (response.status, response.body["error_type"]) == (expected_status, expected_type)
