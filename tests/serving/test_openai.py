import openai
import pytest
from helpers.serving import ALL_LABELS, API_KEY, GREEK_TEXT, TEXTS, KeywordClassifier

from hf_abuse.labels import LabelSchema

IMAGE_PART = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}


def create_client(server, path="/v1", api_key=API_KEY):
    return openai.OpenAI(base_url=server.url + path, api_key=api_key, max_retries=0, _strict_response_validation=True)


def get_true_keys(model):
    return {key for key, value in model.to_dict().items() if value}


@pytest.mark.parametrize("path", ["/v1", ""])
def test_client_receives_the_model_scores(bundled_server, bundled_classifier, path):
    response = create_client(bundled_server, path).moderations.create(input=TEXTS[:3], model="omni-moderation-latest")
    assert response.id.startswith("modr-")
    assert response._request_id
    for result, prediction in zip(response.results, bundled_classifier.predict(TEXTS[:3]), strict=True):
        assert result.flagged == prediction.flagged
        assert result.category_scores.harassment == prediction.scores["abusive"]
        assert result.category_scores.hate == prediction.scores["hate"]


@pytest.mark.parametrize(
    ("text", "expected_categories"),
    [
        ("profanity", set()),
        ("sexual", {"sexual"}),
        ("abusive insult", {"harassment"}),
        ("abusive hate", {"harassment", "hate"}),
        ("abusive threat", {"harassment", "harassment/threatening", "violence"}),
        ("abusive hate threat", {"harassment", "harassment/threatening", "violence", "hate", "hate/threatening"}),
    ],
)
def test_categories_follow_the_outputs(server, text, expected_categories):
    (result,) = create_client(server).moderations.create(input=text).results
    assert get_true_keys(result.categories) == expected_categories
    assert {key for key, score in result.category_scores.to_dict().items() if score > 0.5} == expected_categories
    assert result.flagged == bool(expected_categories)


def test_calibrated_threshold_governs_the_subtypes(start_server):
    server = start_server(KeywordClassifier(LabelSchema(ALL_LABELS, True, ("abusive",), flag_threshold=0.95)))
    assert not create_client(server).moderations.create(input="abusive hate threat").results[0].flagged


@pytest.mark.parametrize(
    ("labels", "expected_categories"),
    [
        (ALL_LABELS, {"harassment", "harassment/threatening", "hate", "hate/threatening", "sexual", "violence"}),
        (("abusive", "hate"), {"harassment", "hate"}),
    ],
)
def test_only_judged_categories_have_input_types(start_server, labels, expected_categories):
    server = start_server(KeywordClassifier(LabelSchema(labels, True, ("abusive",))))
    (result,) = create_client(server).moderations.create(input="hello").results
    assert get_true_keys(result.category_applied_input_types) == expected_categories
    assert get_true_keys(result.category_scores) == expected_categories
    assert len(result.category_applied_input_types.to_dict()) == 13


def test_text_parts_form_one_input(server):
    parts = [{"type": "text", "text": "abusive"}, {"type": "text", "text": "hate"}]
    (result,) = create_client(server).moderations.create(input=parts, extra_body={"user": "7"}).results
    assert get_true_keys(result.categories) == {"harassment", "hate"}


def test_unsupported_language_is_an_extra_key(server):
    results = create_client(server).moderations.create(input=["hello", GREEK_TEXT]).results
    assert [result.model_extra for result in results] == [{}, {"unsupported_language": "el"}]


@pytest.mark.parametrize(
    ("inputs", "expected_message"),
    [
        ([{"type": "text", "text": "a"}, IMAGE_PART], "Images are not supported"),
        ([{"type": "text"}], "Expected"),
        (["a", 7], "not a string"),
        (["a"] * 257, "limit is 256"),
        (None, "not a string"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_invalid_input_raises_bad_request_error(server, inputs, expected_message):
    with pytest.raises(openai.BadRequestError, match=expected_message) as raised:
        create_client(server).moderations.create(input=inputs)
    assert (raised.value.type, raised.value.param) == ("invalid_request_error", "input")


def test_other_errors_have_the_openai_format(server, start_server):
    with pytest.raises(openai.AuthenticationError, match="API key"):
        create_client(server, api_key="incorrect").moderations.create(input="a")
    with pytest.raises(openai.NotFoundError, match="Not Found"):
        create_client(server).models.list()
    topic_server = start_server(KeywordClassifier(LabelSchema(("sports", "politics"), False)))
    with pytest.raises(openai.BadRequestError, match="flag_labels"):
        create_client(topic_server).moderations.create(input="a")
