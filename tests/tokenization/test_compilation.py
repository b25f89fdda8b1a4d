"""Compares the compiled rules with a plain form: one pass per rule, and the base normalizer and pre-tokenizer."""

from dataclasses import dataclass
from unittest.mock import patch

import pytest
from helpers.datasets import ABUSIVE_WORDS, NEUTRAL_WORDS
from helpers.models import build_base_tokenizer
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Regex, normalizers

from hf_abuse.tokenization import presets
from hf_abuse.tokenization.rules.segmentation import list_whole_words
from hf_abuse.tokenization.tokenizer import add_normalizer


def compile_plain_rules(*rules, skip=""):
    return [
        normalizers.Replace(Regex(f"{rule.before}(?:{rule.pattern}){rule.after}"), rule.replacement) for rule in rules
    ]


@dataclass
class PlainCharacterMap:
    """Evaluates every character rule on the same input, then looks up each character."""

    replacements: dict
    character_rules: list

    def normalize_str(self, text):
        columns = zip(text, *(rule.normalize_str(text) for rule in self.character_rules), strict=True)
        characters = (next((new for new in outputs if new != old), old) for old, *outputs in columns)
        return "".join(self.replacements.get(character, character) for character in characters)


def compile_plain_character_map(replacements, *rules, skip=""):
    return [PlainCharacterMap(replacements, compile_plain_rules(*rules))]


@pytest.fixture(scope="module", params=["multilingual", "uncased", "cased"])
def tokenizers(request):
    """Return the compiled tokenizer, the plain rules, and the base tokenizer that runs after them."""
    base_tokenizer = build_base_tokenizer("bert")
    base = base_tokenizer.backend_tokenizer
    base.normalizer = {
        "multilingual": presets.build_multilingual_normalizer(),
        "uncased": normalizers.BertNormalizer(),
        "cased": normalizers.BertNormalizer(lowercase=False),
    }[request.param]
    compiled = add_normalizer(base_tokenizer).backend_tokenizer
    with patch.multiple(presets, compile_rules=compile_plain_rules, compile_character_map=compile_plain_character_map):
        plain_rules = presets.build_full_rules(list_whole_words(base), request.param != "cased")
    return compiled, plain_rules, base


def substitute_letters(word, substitutions):
    options = [st.sampled_from([letter, substitutions.get(letter, letter)]) for letter in word]
    return st.tuples(*options).map("".join)


words = st.sampled_from(NEUTRAL_WORDS + ABUSIVE_WORDS)
compounds = st.lists(words | words.map(str.title), min_size=1, max_size=3)
fragments = st.one_of(
    words,
    words.map(str.upper),
    words.flatmap(lambda word: substitute_letters(word, dict(zip("aeiost", "43105!", strict=True)))),
    words.flatmap(lambda word: substitute_letters(word, dict(zip("aeiopc", "аеіοрс", strict=True)))),
    words.flatmap(lambda word: substitute_letters(word, {letter: letter * 4 for letter in word})),
    substitute_letters("пересмотр", dict(zip("еорс", "eopc", strict=True))),
    st.builds(str.join, st.sampled_from([" ", ".", "\u200b", "\u0336", "||", "**", "<i>"]), words),
    st.builds(
        lambda template, separator, parts: template.format(separator.join(parts)),
        st.sampled_from(["#{}", "@{}", "@{}99", "www.{}.com", "https://t.co/{}", "**{}**", "<p>{}</p>", "[b]{}[/b]"]),
        st.sampled_from(["", "_", "-"]),
        compounds,
    ),
    st.sampled_from(
        [
            *(
                ":)",
                ">:(",
                ":DDD",
                "<3",
                "</3",
                "-_-",
                "😂",
                "😂😂😂😂😂",
                "❤️❤️❤️❤️",
                "👍🏽",
                "🇫🇷",
                "&#128514;",
                "&#9731;",
            ),
            *(
                "&amp;",
                "&amp;lt;",
                "&quot;",
                "&eacute;",
                "@USER",
                "[url]",
                "it’s",
                "don´t",
                "£5",
                "3.14",
                "!!!!!",
                "?",
                "…",
            ),
            *("a55b0ad", "f**k", "Größe", "İyi", "ılık", "Ёжик", "їжак", "καλημέρα", "مُحَمَّـد", "नमस्ते", "がぎ", "ﾊﾟﾝ"),
            *("한국어", "ㅋㅋㅠㅠ", "你好，世界。", "ｇｏｏｄ", "ɢᴏᴏᴅ", "«good»", "\ufffd"),
        ]
    ),
)
separators = st.sampled_from([" ", " ", "  ", ", ", "! ", "\n", "\t", "\u00a0", " - ", " ("])
texts = st.lists(st.builds(str.__add__, fragments, separators), max_size=12).map("".join)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(text=texts)
def test_compiled_rules_give_the_same_words_as_plain_rules(tokenizers, text):
    compiled, plain_rules, base = tokenizers
    words = [word for word, _ in compiled.pre_tokenizer.pre_tokenize_str(compiled.normalizer.normalize_str(text))]

    for rule in [*plain_rules, base.normalizer]:
        text = rule.normalize_str(text)
    expected = " ".join(word for word, _ in base.pre_tokenizer.pre_tokenize_str(text))
    for placeholder in presets.PLACEHOLDERS:  # added tokens, which the pre-tokenizer never receives
        expected = expected.replace(f"[ {placeholder[1:-1]} ]", placeholder)
    assert words == expected.split()
