import time
from functools import cache

import pytest
from helpers.datasets import NEUTRAL_WORDS
from helpers.models import build_base_tokenizer
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import AddedToken
from transformers import AutoTokenizer

from hf_abuse.tokenization.presets import NORMALIZERS
from hf_abuse.tokenization.rules.emoji import EMOTIONS
from hf_abuse.tokenization.tokenizer import add_normalizer, build_word_tokenizer

ENCODER_KINDS = ["bert", "roberta", "xlm-roberta"]  # WordPiece, byte-level BPE and SentencePiece
FRAGMENTS = [
    *"#@&;:)( \t\r\n_.31$!*|~`<>[]aAzоОİßﷺ中😀🏽🇺❤\ufe0f\u200d\u0301\u0600\ufdd0\ufdd3\x00",
    *("ooo", "a b c", "the", "Wall", "good", "&amp;", "http://", "[url]", "<b>", "**"),
]


@cache
def build_tokenizer(kind, normalizer="full"):
    if kind == "words":
        return build_word_tokenizer([], NEUTRAL_WORDS, normalizer, min_count=1, include_known=True)
    return add_normalizer(build_base_tokenizer(kind), normalizer)


@pytest.mark.parametrize("kind", ENCODER_KINDS)
def test_each_emotion_is_one_token_after_reloading(kind, tmp_path):
    build_tokenizer(kind).save_pretrained(tmp_path)
    tokenizer = AutoTokenizer.from_pretrained(tmp_path)
    for token, emotion in EMOTIONS.items():
        for emoji in emotion.emoji:
            assert tokenizer(emoji * 2).input_ids[1:-1] == [tokenizer.convert_tokens_to_ids(token)] * 2
    assert tokenizer("a [SEP] b").input_ids.count(tokenizer.sep_token_id) == 1


@pytest.mark.parametrize("kind", ENCODER_KINDS)
def test_added_tokens_that_normalize_to_nothing_do_not_split_words(kind, tmp_path):
    base_tokenizer = build_base_tokenizer(kind)
    text = "the garden looks good"
    expected_ids = base_tokenizer(text).input_ids
    base_tokenizer.add_tokens([AddedToken(content, normalized=True) for content in ("  ", "    ", "<b>", "zorb-9")])
    add_normalizer(base_tokenizer).save_pretrained(tmp_path)
    tokenizer = AutoTokenizer.from_pretrained(tmp_path)
    assert tokenizer(text).input_ids == expected_ids
    assert tokenizer("the    garden <b>looks</b>  good").input_ids == expected_ids
    assert base_tokenizer.get_vocab().items() <= tokenizer.get_vocab().items()
    assert tokenizer("zorb-9").input_ids[1:-1] == [base_tokenizer.convert_tokens_to_ids("zorb-9")]


@pytest.mark.parametrize("word", ["1d10t", "ІDІОТ", "i\u200bdiot", "id**io**t", "i d i o t", "IDIOT"])
@pytest.mark.parametrize("prefix", ["", "😂 <b>a</b> "])
def test_offsets_cover_the_original_word(prefix, word):
    encoding = build_tokenizer("bert").backend_tokenizer.encode(f"{prefix}{word}, today")
    assert encoding.offsets[encoding.tokens.index("idiot")] == (len(prefix), len(prefix) + len(word))


@pytest.mark.parametrize("normalizer", NORMALIZERS)
@pytest.mark.parametrize("kind", ["bert", "roberta", "words"])
@settings(derandomize=True, deadline=None, max_examples=20)
@given(texts=st.lists(st.lists(st.sampled_from(FRAGMENTS), max_size=10).map("".join), min_size=20, max_size=30))
def test_offsets_are_in_range(kind, normalizer, texts):
    for text in texts:
        offsets = build_tokenizer(kind, normalizer).backend_tokenizer.encode(text).offsets
        assert all(0 <= start <= end <= len(text) for start, end in offsets), text


@pytest.mark.parametrize("kind", ["bert", "roberta"])
@pytest.mark.parametrize("unit", ["😂😢", "@a ", "*a "])
def test_longest_text_is_tokenized_in_seconds(kind, unit):
    backend = build_tokenizer(kind).backend_tokenizer
    start_time = time.process_time()
    backend.encode(unit * (100_000 // len(unit)))
    assert time.process_time() - start_time < 5
