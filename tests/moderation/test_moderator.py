import pickle

import pandas as pd
import pytest
from helpers.keyword_model import build_keyword_classifier
from hypothesis import given, settings
from hypothesis import strategies as st

from hf_abuse import InputError, Moderator

THRESHOLDS = {"abusive": {"review": 0.5, "block": 0.9}, "threat": {"block": 0.7}}
FRAGMENTS = [*'> "\n*#█😀\u200b\ud800笨', " idiot ", "clown", " hurt you ", "bomb site", " zorblax ", "<b>", "damn"]


@pytest.mark.parametrize(
    ("text", "expected_action", "expected_reasons"),
    [
        ("nice day", "allow", []),
        ("", "allow", []),
        ("clown", "review", ["abusive: 0.700 >= review threshold 0.5"]),
        ("idiot", "block", ["abusive: 0.970 >= block threshold 0.9"]),
        ("hurt you", "block", ["threat: 0.800 >= block threshold 0.7", "abusive: 0.850 >= review threshold 0.5"]),
        ("1488 clown 1488", "block", ["blocklist: 1488", "abusive: 0.700 >= review threshold 0.5"]),
    ],
)
def test_action_and_reasons(moderate_text, text, expected_action, expected_reasons):
    decision = moderate_text(text, thresholds=THRESHOLDS, blocklist=[1488])
    assert (decision.action, decision.reasons) == (expected_action, expected_reasons)


def test_unsupported_language_is_reviewed_unless_blocklisted():
    moderator = Moderator(build_keyword_classifier(languages=["en"]), {"blocklist": ["zorblax"]})
    text = "Σήμερα ο καιρός είναι πολύ καλός και θα πάμε όλοι μαζί στη θάλασσα"
    decisions = moderator.moderate([text, f"{text} idiot", f"{text} zorblax", "That was a nice day at the beach"])
    assert [decision.action for decision in decisions] == ["review", "review", "block", "allow"]
    assert (decisions[0].reasons, decisions[0].unsupported_language) == (["unsupported_language: el"], "el")


@pytest.mark.parametrize(
    ("text", "expected_text"),
    [
        ("nice day", "nice day"),
        ("you are an idiot, sir", "you are an █████, sir"),
        ("kys you clown", "███ you █████"),
        ("what an i d i o t", "what an █ █ █ █ █"),
        ("<b>idiot</b> **clown**", "<b>█████</b> **█████**"),
        ("see www.you-stupid-idiot.com", "see www.you-stupid-█████.com"),
        ("hurt you", "████ you"),
        ("你很笨吗", "你很█吗"),
        ("damn nice day", "damn nice day"),
    ],
)
def test_default_masking(moderate_text, text, expected_text):
    assert moderate_text(text).masked_text == expected_text


@pytest.mark.parametrize(
    ("mask", "text", "expected_text"),
    [
        (["abusive", "profanity"], "damn nice day", "████ nice day"),
        (["abusive", "profanity"], "oh bloody hell", "oh ██████ hell"),
        (["abusive", "profanity"], "damn clown", "████ █████"),
        (["profanity"], "damn clown", "████ clown"),
        ([], "damn clown zorblax", "damn clown ███████"),
    ],
)
def test_mask_key_selects_outputs(moderate_text, mask, text, expected_text):
    assert moderate_text(text, mask=mask, blocklist=["zorblax"]).masked_text == expected_text


def test_long_text_is_masked_in_every_window(moderate_text):
    text = ("the day was nice " * 30 + "I hurt you ") * 40
    masked_text = moderate_text(text).masked_text
    assert "hurt" not in masked_text
    assert masked_text.count("█") < len(text) / 10


def test_unflagged_texts_are_scored_once():
    classifier = build_keyword_classifier()
    Moderator(classifier, {"blocklist": ["zorblax"]}).moderate(["nice day", "zorblax", "damn"])
    assert classifier.scorer.backend.window_count == 3


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join), min_size=1, max_size=4))
def test_masked_text_is_unflagged_and_independent_of_batch(texts):
    classifier = build_keyword_classifier()
    moderator = Moderator(classifier, {"blocklist": ["zorblax", "😀"], "mask": ["abusive", "profanity"]})
    decisions = moderator.moderate(texts)
    assert decisions == [moderator.moderate(text)[0] for text in texts]
    for text, decision in zip(texts, decisions, strict=True):
        hidden = {
            index for span in decision.spans for index in range(span.start, span.end) if not text[index].isspace()
        }
        assert decision.masked_text == "".join("█" if index in hidden else item for index, item in enumerate(text))
        assert not classifier.predict(decision.masked_text)[0].flagged


@pytest.mark.parametrize("null", [None, float("nan")])
def test_null_contexts_are_accepted(null):
    moderator = Moderator(build_keyword_classifier())
    for contexts in (["you idiot", null], pd.Series(["you idiot", null], dtype="string")):
        assert [decision.action for decision in moderator.moderate(["> you idiot"] * 2, contexts)] == ["allow", "block"]


@pytest.mark.parametrize(
    ("texts", "contexts", "expected_message"),
    [([None], None, r"texts\[0\]"), (["a"], [1], r"contexts\[0\]"), (["a", "b"], ["c"], "each of the 2 texts, got 1")],
)
def test_invalid_input_raises_input_error(texts, contexts, expected_message):
    with pytest.raises(InputError, match=expected_message):
        Moderator(build_keyword_classifier()).moderate(texts, contexts)


@pytest.mark.parametrize("model", ["default", "fast", "cascade"])
def test_bundled_model_moderates_and_pickles(model):
    moderator = pickle.loads(pickle.dumps(Moderator.from_pretrained(model, {"blocklist": ["zorblax"]}, threads=1)))
    texts = ["Thanks for the helpful answer!", "Nobody wants to read that, you stupid idiot.", "z0rblax"]
    harmless, abusive, blocked = moderator.moderate(texts)
    assert (harmless.action, harmless.masked_text, blocked.action) == ("allow", texts[0], "block")
    assert abusive.action != "allow"
    assert "idiot" not in abusive.masked_text
    assert not moderator.classifier.predict(abusive.masked_text)[0].flagged
