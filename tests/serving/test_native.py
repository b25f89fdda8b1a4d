from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest
from helpers.serving import GREEK_TEXT, SPANISH_TEXT, TEXTS, KeywordClassifier

from hf_abuse import Classifier
from hf_abuse.labels import LabelSchema
from hf_abuse.moderation import Moderator

POLICY = {"blocklist": ["1488"], "thresholds": {"abusive": {"review": 0.5}}}


@pytest.mark.parametrize("model", ["default", "cascade"])
def test_routes_return_the_library_results(start_server, model):
    classifier = Classifier.from_pretrained(model, threads=1, device="cpu")
    server = start_server(classifier)
    functions = {
        "/score": classifier.predict,
        "/explain": classifier.explain,
        "/moderate": Moderator(classifier).moderate,
    }
    for path, function in functions.items():
        assert server.send_request(path, {"inputs": TEXTS}).body == list(map(asdict, function(TEXTS))), path


def test_concurrent_requests_receive_their_own_results(bundled_server, bundled_classifier):
    batches = [[f"post {index}", *TEXTS[: index % 3]] if index % 7 else [] for index in range(40)]
    with ThreadPoolExecutor(20) as executor:
        responses = executor.map(lambda texts: bundled_server.send_request("/score", {"inputs": texts}), batches)
    for texts, response in zip(batches, responses, strict=True):
        assert response.body == list(map(asdict, bundled_classifier.predict(texts)))


def test_moderate_applies_the_policy_and_contexts(start_server, bundled_classifier):
    server = start_server(bundled_classifier, policy=POLICY)
    parent = "shut up you stupid idiot"
    texts, contexts = ["call me on 1488", f"> {parent}\nThanks, that fixed it.", parent], [None, parent, None]
    decisions = server.send_request("/moderate", {"inputs": texts, "contexts": contexts}).body
    assert decisions == list(map(asdict, Moderator(bundled_classifier, POLICY).moderate(texts, contexts)))
    assert [decision["action"] for decision in decisions] == ["block", "allow", "review"]
    assert server.send_request("/moderate", {"texts": texts[1], "contexts": parent}).body == decisions[1:2]
    assert server.get_metric('hf_abuse_decisions_total{action="allow"}') == 2


@pytest.mark.parametrize("path", ["/score", "/explain", "/moderate"])
def test_unsupported_language_is_reported_for_each_text(server, path):
    results = server.send_request(path, {"inputs": ["Thanks, that fixed it.", GREEK_TEXT, SPANISH_TEXT]}).body
    assert [result.get("unsupported_language") for result in results] == [None, "el", None]


@pytest.mark.parametrize(
    ("path", "body", "expected_status", "expected_message"),
    [
        ("/score", b"{oops", 422, "JSON"),
        ("/score", b"", 422, "JSON"),
        ("/score", b"[" * 500_000, 400, "parsing"),
        ("/score", b"\xff\xfe\xfd", 400, "parsing"),
        ("/score", [], 422, "JSON object"),
        ("/score", {}, 422, "inputs"),
        ("/score", {"inputs": ["a", 7]}, 422, "inputs[1]"),
        ("/score", {"inputs": "a" * 100_001}, 413, "100,000"),
        ("/score", {"inputs": ["a"] * 257}, 413, "256"),
        ("/score", {"inputs": ["a" * 90_000] * 3}, 413, "200,000"),
        ("/score", {"inputs": "a", "threshold": 0.9}, 422, "threshold: Unknown parameter"),
        ("/score", {"inputs": "a", "\ud83d": 0.9}, 422, "body"),
        ("/score?threshold=0.9", {"inputs": "a"}, 422, "threshold: Unknown query parameter"),
        ("/explain", {"inputs": "a", "threshold": 0.9}, 422, "threshold"),
        ("/moderate", {"inputs": "a", "policy": {}}, 422, "policy"),
        ("/moderate", {"inputs": ["a", "b"], "contexts": "c"}, 422, "contexts"),
        ("/moderate", {"inputs": "a", "contexts": [7]}, 422, "contexts[0]"),
        ("/moderate", {"inputs": "a", "contexts": "c" * 100_001}, 413, "contexts[0]"),
        ("/", {"inputs": "a", "parameters": {"threshold": 0.9}}, 422, "parameters.threshold"),
        ("/", {"inputs": "a", "parameters": {"top_k": 0}}, 422, "top_k"),
        ("/", {"inputs": "a", "parameters": {"function_to_apply": "none"}}, 422, "sigmoid"),
        ("/?top_k=1", {"inputs": "a"}, 422, "top_k"),
        ("/missing", {}, 404, "Not Found"),
        ("/score", None, 405, "Method Not Allowed"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_invalid_request_names_the_cause(server, path, body, expected_status, expected_message):
    response = server.send_request(path, body)
    assert expected_message in response.body["error"]
    assert response.status == expected_status


def test_model_without_flag_labels_scores_but_does_not_explain_or_moderate(start_server):
    server = start_server(KeywordClassifier(LabelSchema(("sports", "politics"), False)))
    (result,) = server.send_request("/score", {"inputs": "politics"}).body
    assert (result["label"], result["flagged"]) == ("politics", None)
    for path in ("/explain", "/moderate"):
        response = server.send_request(path, {"inputs": "a"})
        assert response.status == 422
        assert "flag_labels" in response.body["error"]


def test_metrics_count_flags_and_scores(start_server, keyword_classifier):
    server = start_server(keyword_classifier)
    server.send_request("/score", {"inputs": ["abusive", "hello", GREEK_TEXT]})
    server.send_request("/v1/moderations", {"input": "abusive"})
    comment = {"comment": {"text": "Yes. abusive."}, "requestedAttributes": {"TOXICITY": {}}, "spanAnnotations": True}
    server.send_request("/v1alpha1/comments:analyze", comment)
    server.send_request("/missing")
    expected_values = {
        "hf_abuse_texts_total": 5,
        "hf_abuse_flagged_texts_total": 3,
        "hf_abuse_unsupported_language_texts_total": 1,
        'hf_abuse_flag_score_bucket{le="0.8"}': 2,
        'hf_abuse_flag_score_bucket{le="0.9"}': 5,
        'hf_abuse_requests_total{route="/score",status="200"}': 1,
        'hf_abuse_requests_total{route="none",status="404"}': 1,
    }
    assert {name: server.get_metric(name) for name in expected_values} == expected_values
