import pytest
from helpers.language_samples import BUNDLED_LANGUAGES, SUPPORTED_TEXTS, UNSUPPORTED_TEXTS
from hypothesis import given, settings
from hypothesis import strategies as st

from hf_abuse.scoring import languages
from hf_abuse.scoring.languages import detect_language, find_unsupported_languages


@pytest.mark.parametrize("code", ["sv", "fi", "th", "el", "he", "fa", "ur", "sw", "tl", "hu", "bn"])
def test_unsupported_language_is_reported_with_its_code(code):
    assert set(find_unsupported_languages(UNSUPPORTED_TEXTS[code], BUNDLED_LANGUAGES)) == {code}


def test_recall_over_all_unsupported_languages_is_at_least_90_percent():
    texts = [text for samples in UNSUPPORTED_TEXTS.values() for text in samples]
    assert find_unsupported_languages(texts, BUNDLED_LANGUAGES).count(None) <= len(texts) / 10


@pytest.mark.parametrize("text", SUPPORTED_TEXTS, ids=ascii)
def test_short_slang_obfuscated_and_non_lexical_text_is_not_reported(text):
    assert find_unsupported_languages([text], BUNDLED_LANGUAGES) == [None]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No me gusta nada", "es"),
        ("Ich hasse dich", "de"),
        ("Va te faire voir", "fr"),
        ("Kamu bodoh sekali", "id"),
        ("Я тебя убью", "ru"),
        ("2020年は寒かった", "ja"),
        ("笨蛋", "zh"),
        ("바보", "ko"),
        *((text, None) for text in ["gg ez wp", "u mad bro", "ʸᵒᵘ ᵃʳᵉ ᵃ ᵐᵒʳᵒⁿ", "уоu аrе а mоrоn"]),
        *((text, None) for text in ["dat boi finna yeet", "die die die", "¯\\_(ツ)_/¯", "( ͡° ͜ʖ ͡°)", "ಠ_ಠ", ""]),
    ],
)
def test_english_model_reports_short_text_in_other_languages_only(text, expected):
    assert find_unsupported_languages([text], ["en"]) == [expected]


def test_result_depends_on_the_supported_languages():
    texts = ["No quiero hablar contigo nunca más", "これは私の本です", "Jag tycker att du borde gå hem nu."]
    assert find_unsupported_languages(texts, ["en", "zh"]) == ["es", "ja", "sv"]
    assert find_unsupported_languages(texts, ["es-MX", "JA", "sv"]) == [None, None, None]
    assert find_unsupported_languages(texts, []) == [None, None, None]


def test_ordinary_text_does_not_load_the_detector(monkeypatch):
    monkeypatch.setattr(languages, "_load_detector", lambda: pytest.fail("The detector was loaded."))
    texts = ["Thanks, that fixed the problem for me.", "you idiot", "Das ist wirklich nicht schön", "今天天气很好", ""]
    assert find_unsupported_languages(texts, BUNDLED_LANGUAGES) == [None] * len(texts)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ʸᵒᵘ ᵃʳᵉ ᵃ ᵐᵒʳᵒⁿ", "en"),
        ("🙂", "en"),
        ("Ich weiß es nicht", "de"),
        ("你是白痴", "zh"),
        ("這個 app 真的很爛", "zh"),
        ("このバカ you", "ja"),
        ("кретин", "ru"),
        ("Ти повний ідіот", "uk"),
        ("حمار", "ar"),
        ("תודה רבה על העזרה", "he"),
    ],
)
def test_detect_language_returns_the_most_likely_code(text, expected):
    assert detect_language(text, BUNDLED_LANGUAGES) == expected


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters()))
def test_supported_language_is_never_reported(text):
    assert find_unsupported_languages([text], BUNDLED_LANGUAGES)[0] not in BUNDLED_LANGUAGES
