import pytest
from helpers.keyword_model import build_keyword_tokenizer
from helpers.models import build_base_tokenizer

from hf_abuse.explanation.alignment import find_words
from hf_abuse.tokenization.tokenizer import add_normalizer


def split_words(text, tokenizer):
    return [text[word.start : word.end] for word in find_words(text, tokenizer.encode(text))]


@pytest.fixture(scope="module", params=["bert", "roberta"])
def tokenizer(request):
    return add_normalizer(build_base_tokenizer(request.param)).backend_tokenizer


@pytest.mark.parametrize(
    "expected_words",
    [
        ["@x1", "stuuupiddd", "f*ck", "you're"],
        ["good", "i d i o t", "today"],
        ["і\u200bdіоt\u200b", "🖕🏿", "&amp;", "http://t.co/aB3dE5gH7j", ":)", "❤️"],
        ["an||ge||l", "cl<b>ow</b>n", "id**io**t"],
    ],
)
def test_words_cover_original_characters(tokenizer, expected_words):
    assert split_words(" ".join(expected_words), tokenizer) == expected_words


@pytest.mark.parametrize(
    "text",
    [
        "**stupid** _idiot_",
        '<span class="a">stupid</span> [b]idiot[/b]',
        "~~stupid~~ ||idiot||",
        "https://www.stupid-idiot.com/",
        "@stupid_idiot",
        "#StupidIdiot",
    ],
)
def test_words_exclude_markup_and_link_separators(tokenizer, text):
    assert [word.lstrip("#@").lower() for word in split_words(text, tokenizer)[-2:]] == ["stupid", "idiot"]


@pytest.mark.parametrize("expected_words", [["おまえ", "は", "ばか", "だ"], ["你", "好", "!", "真", "笨", "idiot"]])
def test_scripts_without_spaces_are_split_by_token(expected_words):
    assert split_words("".join(expected_words), build_keyword_tokenizer()) == expected_words
