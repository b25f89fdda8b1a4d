from dataclasses import astuple
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from hf_abuse import Classifier, Span
from hf_abuse.explanation.alignment import Word
from hf_abuse.explanation.attention import select_attention_ranges
from hf_abuse.explanation.occlusion import run_searches, search_by_occlusion
from hf_abuse.explanation.spans import build_spans

FRAGMENTS = [
    *"#@&;:)( \n*aAо😀🏽❤\ufe0f\u200b\ud800笨は",
    *("ooo", " clown ", "idiot", "Wall", "&amp;", "http://x", " a b c d ", "<b>", "||"),
]


@pytest.fixture(scope="module", params=["crab_model_directory", "cnn_gru_model_directory"])
def classifier(request):
    return Classifier.from_pretrained(request.getfixturevalue(request.param))


@pytest.mark.parametrize("word", ["clown", "CLOOOOWN", "сlо\u200bwn", "ｃｌｏｗｎ"])
@pytest.mark.parametrize(
    "prefix",
    ["😀😀 @bob thanks for ", "the garden looks good today " * 200, "#TheGarden"],
    ids=["emoji", "long", "hashtag"],
)
def test_top_span_contains_abusive_word_at_original_offsets(classifier, prefix, word):
    text = f"{prefix} {word} all good"
    (explanation,) = classifier.explain(text)
    span = max(explanation.spans, key=lambda span: span.weight)
    assert word in text[span.start : span.end]
    assert len(text[span.start : span.end].split()) <= 3


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join), max_size=5))
@example(["the garden looks good", "good clown", ""])
def test_spans_are_ordered_disjoint_and_independent_of_batch(classifier, texts):
    for text, explanation, prediction in zip(texts, classifier.explain(texts), classifier.predict(texts), strict=True):
        assert (explanation.label, explanation.flagged) == (prediction.label, prediction.flagged)
        assert explanation.scores == pytest.approx(prediction.scores, abs=1e-6)
        assert explanation.flagged or not explanation.spans
        assert all(0 <= span.start < span.end <= len(text) and 0 < span.weight <= 1 for span in explanation.spans)
        assert all(first.end <= second.start for first, second in pairwise(explanation.spans))
        expected_spans = [pytest.approx(astuple(span), abs=1e-5) for span in explanation.spans]
        assert list(map(astuple, classifier.explain(text)[0].spans)) == expected_spans


def test_overlapping_ngrams_resolve_to_greatest_weight():
    words = [Word(2 * index, 2 * index + 1, index + 1, index + 2) for index in range(5)]
    weights = np.array([[0, 0.1, 0.5, 0.1, 0.1, 0.3, 0], [0, 0.1, 0.6, 0.25, 0.05, 0, 0]])
    word_ranges = select_attention_ranges(weights, [1, 2], words)
    assert build_spans("a b c d e", [(words, word_ranges)]) == [Span(2, 5, 0.6), Span(8, 9, 0.3)]


def test_occlusion_finds_phrase_of_individually_harmless_words():
    words, phrase_ids = [Word(0, 0, index, index + 1) for index in range(1, 21)], {12, 13, 14}
    (word_ranges,) = run_searches(
        [search_by_occlusion(range(22), words, 0.9, 0.5)],
        lambda sequences: [0.9 if phrase_ids <= set(token_ids) else 0.01 for token_ids in sequences],
    )
    assert phrase_ids <= {words[start].token_start for start, _, _ in word_ranges}
    assert len(word_ranges) <= 5
