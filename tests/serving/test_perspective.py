import json

import httplib2
import pytest
from googleapiclient import discovery
from googleapiclient.errors import HttpError
from helpers.serving import API_KEY, GREEK_TEXT, SPANISH_TEXT, KeywordClassifier

from hf_abuse.labels import LabelSchema

ANALYZE_PATH = "/v1alpha1/comments:analyze"
LABEL_BY_ATTRIBUTE = {
    "TOXICITY": "abusive",
    "IDENTITY_ATTACK": "hate",
    "INSULT": "insult",
    "PROFANITY": "profanity",
    "THREAT": "threat",
    "SEXUALLY_EXPLICIT": "sexual",
}
MULTIPART_HEADERS = {"Content-Type": "multipart/mixed; boundary=b"}


def create_client(server, key=API_KEY):
    return discovery.build(
        "commentanalyzer",
        "v1alpha1",
        developerKey=key,
        discoveryServiceUrl=f"{server.url}/$discovery/rest?version=v1alpha1",
        static_discovery=False,
        cache_discovery=False,
        http=httplib2.Http(proxy_info=None),
    )


def build_body(text, attributes=("TOXICITY",), **fields):
    return {"comment": {"text": text}, "requestedAttributes": {name: {} for name in attributes}} | fields


def analyze_comment(server, text, attributes=("TOXICITY",), **fields):
    return create_client(server).comments().analyze(body=build_body(text, attributes, **fields)).execute()


def get_summary_scores(response):
    return {name: scores["summaryScore"]["value"] for name, scores in response["attributeScores"].items()}


def build_batch(*messages):
    parts = (f"--b\r\nContent-Type: application/http\r\n\r\n{message}\r\n" for message in messages)
    return f"{''.join(parts)}--b--".encode()


def test_scores_and_utf_16_spans_match_the_library(bundled_server, bundled_classifier):
    sentences = ["Nice photo 😀. ", "Shut it, you utter clown!"]
    text = "".join(sentences)
    expected = [prediction.scores["abusive"] for prediction in bundled_classifier.predict([text, *sentences])]
    response = analyze_comment(bundled_server, text, spanAnnotations=True, clientToken="7", doNotStore=True)
    scores = response.pop("attributeScores")["TOXICITY"]
    assert response == {"languages": ["en"], "detectedLanguages": ["en"], "clientToken": "7"}
    assert scores["summaryScore"] == {"value": expected[0], "type": "PROBABILITY"}
    spans = [(span["begin"], span["end"], span["score"]["value"]) for span in scores["spanScores"]]
    assert spans == [(0, 15, expected[1]), (15, 40, expected[2])]


@pytest.mark.parametrize(("attribute", "label"), LABEL_BY_ATTRIBUTE.items())
def test_each_attribute_reads_its_label(server, attribute, label):
    scores = get_summary_scores(analyze_comment(server, label, [*LABEL_BY_ATTRIBUTE, f"{attribute}_EXPERIMENTAL"]))
    assert {name for name, score in scores.items() if score > 0.5} == {attribute, f"{attribute}_EXPERIMENTAL"}


@pytest.mark.parametrize(
    ("text", "is_severe"),
    [
        ("profanity sexual", False),
        ("abusive insult", False),
        ("abusive insult profanity", True),
        ("abusive insult sexual", True),
        ("abusive hate", True),
        ("abusive threat", True),
    ],
)
def test_severe_toxicity_is_hate_a_threat_or_an_obscene_insult(server, text, is_severe):
    scores = get_summary_scores(analyze_comment(server, text, ["TOXICITY", "SEVERE_TOXICITY"]))
    assert (scores["SEVERE_TOXICITY"] > 0.5) == is_severe
    assert scores["SEVERE_TOXICITY"] <= scores["TOXICITY"]


def test_attribute_that_the_model_lacks_is_rejected_or_dropped(start_server):
    server = start_server(KeywordClassifier(LabelSchema(("keep", "remove"), False, ("remove",)), languages=()))
    attributes = ["TOXICITY", "SEVERE_TOXICITY", "SEXUALLY_EXPLICIT"]
    with pytest.raises(HttpError, match=r"SEVERE_TOXICITY\. This model scores: TOXICITY\."):
        analyze_comment(server, "remove", attributes)
    scores = get_summary_scores(analyze_comment(server, "remove", attributes, dropUnsupportedAttributes=True))
    assert scores == {"TOXICITY": pytest.approx(0.993, abs=0.001)}


def test_scores_below_the_threshold_are_omitted(server):
    attributes = {"TOXICITY": {"scoreThreshold": 0.5}}
    assert "attributeScores" not in analyze_comment(server, "Thanks!", requestedAttributes=attributes)
    assert "attributeScores" in analyze_comment(server, "abusive", requestedAttributes=attributes)


def test_every_language_of_the_model_is_accepted(server):
    assert analyze_comment(server, SPANISH_TEXT)["languages"] == ["es"]
    response = analyze_comment(server, "hello", languages=["pt-BR", "es", "EN"])
    assert response["languages"] == ["pt-BR", "es", "EN"]
    assert "attributeScores" in response
    assert "attributeScores" not in analyze_comment(server, GREEK_TEXT, dropUnsupportedAttributes=True)
    assert analyze_comment(server, GREEK_TEXT, languages=["en"])["detectedLanguages"] == ["el"]


@pytest.mark.parametrize(
    "text",
    ["u r dum lol", "kys", "😀", "y0u 4re 4n 1d10t", "уоu аrе аn іdіоt", "?!", "cut \ud83d", "ʸᵒᵘ ᵃʳᵉ ᵃ ᵐᵒʳᵒⁿ"],
    ids=ascii,
)
def test_slang_and_obfuscated_english_are_scored(server, text):
    response = analyze_comment(server, text)
    assert response["languages"] == ["en"]
    assert "attributeScores" in response


def test_html_is_scored_as_its_text_with_source_offsets(server, keyword_classifier):
    first, second = '<p title="hate">Tom &amp; Jo 😀</p>', "abu<b>si</b>ve &lt;3<!-- threat -->"
    comment = {"text": first + second, "type": "HTML"}
    response = analyze_comment(server, "", comment=comment, spanAnnotations=True, languages=["en"])
    assert keyword_classifier.scored_texts[-3:] == ["\nTom & Jo 😀\nabusive <3", "\nTom & Jo 😀\n", "abusive <3"]
    spans = [(span["begin"], span["end"]) for span in response["attributeScores"]["TOXICITY"]["spanScores"]]
    assert spans == [(0, len(first) + 1), (len(first) + 1, len(first + second) + 1)]


def test_unquoted_keys_and_trailing_commas_are_accepted(server):
    body = b"{comment: {text: \"a, b: abusive\"},\n languages: ['en'], requestedAttributes: {TOXICITY:{},} }"
    response = server.send_request(f"{ANALYZE_PATH}?key={API_KEY}", body, key=None)
    assert get_summary_scores(response.body)["TOXICITY"] > 0.5
    assert "not valid JSON" in server.send_request(ANALYZE_PATH, body[:-1]).body["error"]["message"]


@pytest.mark.parametrize(
    ("fields", "expected_response"),
    [
        ("languages,clientToken", {"languages": ["en"], "clientToken": "7"}),
        (
            "attributeScores/*/summaryScore/type",
            {"attributeScores": {"THREAT": {"summaryScore": {"type": "PROBABILITY"}}}},
        ),
        (
            "attributeScores(THREAT(spanScores(begin,end))),clientToken",
            {"attributeScores": {"THREAT": {"spanScores": [{"begin": 0, "end": 2}]}}, "clientToken": "7"},
        ),
    ],
)
def test_standard_query_parameters(server, fields, expected_response):
    body = build_body("hi", ["THREAT"], clientToken="7")
    request = (
        create_client(server)
        .comments()
        .analyze(body=body, fields=fields, prettyPrint=True, quotaUser="u", x__xgafv="2")
    )
    assert request.execute() == expected_response


def test_pretty_print_and_callback_format_the_response(server):
    response = server.send_request(f"{ANALYZE_PATH}?$fields=languages&prettyPrint=true&callback=f", build_body("hi"))
    assert response.body == '/**/f({\n  "languages": [\n    "en"\n  ]\n});'


@pytest.mark.parametrize(
    "query", ["threshold=1", "alt=proto", "fields=a(b", "fields=a),b", "fields=a,,b", "callback=<"]
)
def test_invalid_query_parameter_is_named(server, query):
    response = server.send_request(f"{ANALYZE_PATH}?{query}", build_body("hi"))
    assert response.status == 400
    assert response.body["error"]["message"].startswith(query.partition("=")[0])


def test_suggestion_is_acknowledged_and_not_scored(server, keyword_classifier):
    scores = {"TOXICITY": {"summaryScore": {"value": 0}}}
    body = {"comment": {"text": "a suggestion"}, "attributeScores": scores, "communityId": "c", "clientToken": "7"}
    assert create_client(server).comments().suggestscore(body=body).execute()["clientToken"] == "7"
    assert "a suggestion" not in keyword_classifier.scored_texts


def test_batch_larger_than_the_queue_returns_each_result_or_error(server):
    client, outcomes = create_client(server), {}
    batch = client.new_batch_http_request(lambda request_id, *outcome: outcomes.update({request_id: outcome}))
    texts = {f"{'a long id ' * 9}{index}": ["abusive 😀", "hello", ""][index % 3] for index in range(90)}
    for request_id, text in texts.items():
        batch.add(client.comments().analyze(body=build_body(text, clientToken=request_id)), request_id=request_id)
    batch.execute()
    for request_id, text in texts.items():
        response, error = outcomes[request_id]
        if text:
            assert response["clientToken"] == request_id
            assert (get_summary_scores(response)["TOXICITY"] > 0.5) == text.startswith("abusive")
        else:
            assert error.status_code == 400


def test_batch_authenticates_each_call(server):
    body = json.dumps(build_body("hi"))
    with_key, without_key = (f"POST {ANALYZE_PATH}{query} HTTP/1.1\r\n\r\n{body}" for query in (f"?key={API_KEY}", ""))

    def send_batch(*messages, key=None):
        return server.send_request("/batch", build_batch(*messages), key=key, headers=MULTIPART_HEADERS)

    status_lines = [line for line in send_batch(with_key, without_key).body.splitlines() if line.startswith("HTTP")]
    assert status_lines == ["HTTP/1.1 200 OK", "HTTP/1.1 401 Unauthorized"]
    assert send_batch(without_key).status == 401
    assert "HTTP/1.1 200 OK" in send_batch(without_key, key=API_KEY).body


@pytest.mark.parametrize(
    ("body", "headers", "expected_message"),
    [
        (b"{}", {}, "multipart/mixed"),
        (b"{}", MULTIPART_HEADERS, "at least one part"),
        (build_batch(f"POST {ANALYZE_PATH}\r\n\r\n{{}}")[:-5], MULTIPART_HEADERS, "closing boundary"),
        (build_batch("POST /batch HTTP/1.1\r\n\r\n"), MULTIPART_HEADERS, "Part 0"),
        (build_batch("x" * 5000), MULTIPART_HEADERS, "4,096"),
        (build_batch(*[""] * 1001), MULTIPART_HEADERS, "1,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_invalid_batch_names_the_cause(server, body, headers, expected_message):
    response = server.send_request("/batch", body, headers=headers)
    assert response.status == 400
    assert expected_message in response.body["error"]["message"]


@pytest.mark.parametrize(
    ("text", "fields", "expected_type"),
    [
        ("", {}, "COMMENT_EMPTY"),
        ("é" * 10_241, {}, "COMMENT_TOO_LONG"),
        ("hi", {"requestedAttributes": {}}, "NO_REQUESTED_ATTRIBUTES"),
        ("hi", {"requestedAttributes": {"FLIRTATION": {}}}, "INVALID_REQUEST"),
        ("hi", {"requestedAttributes": {"TOXICITY": {"scoreType": "RAW"}}}, "INVALID_REQUEST"),
        ("hi", {"requestedAttributes": {"TOXICITY": {"threshold": 0.5}}}, "INVALID_REQUEST"),
        ("hi", {"comment": {"text": "hi", "type": "MARKDOWN"}}, "INVALID_REQUEST"),
        ("hi", {"languages": ["el"]}, "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE"),
        (GREEK_TEXT, {}, "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_errors_have_the_perspective_format(server, text, fields, expected_type):
    with pytest.raises(HttpError) as raised:
        analyze_comment(server, text, **fields)
    error = json.loads(raised.value.content)["error"]
    (details,) = error["details"]
    assert (raised.value.status_code, error["status"], details["errorType"]) == (400, "INVALID_ARGUMENT", expected_type)
    if "LANGUAGE" in expected_type:
        assert details["languageNotSupportedByAttributeError"] == {"detectedLanguages": ["el"], "attribute": "TOXICITY"}
