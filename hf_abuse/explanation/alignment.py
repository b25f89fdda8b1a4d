"""Maps tokens to words, and words to character offsets in the original text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from string import punctuation

from tokenizers import Encoding

# Thai, Lao, Myanmar, Khmer, kana and Han: scripts that are written without spaces between words.
_UNSPACED = r"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uff66-\uff9f"
_UNSPACED_CHARACTER = re.compile(f"[{_UNSPACED}]")
_LETTER = rf"[^\W\d{_UNSPACED}]"
_WORD_CHARACTER = rf"[^\W{_UNSPACED}]"
# Single words that the tokenizer splits: "i d i o t", "f*ck", "you're".
_COMPOUND_WORD = re.compile(
    rf"(?<![\w'’])(?:{_LETTER}[ .*_-]){{3,40}}{_LETTER}\b"
    rf"|(?<!{_WORD_CHARACTER}){_WORD_CHARACTER}++(?:[*'’$@!]++{_WORD_CHARACTER}++)++"
)
# Repeats of the last letter, the digits of a handle, and characters outside ASCII, such as a skin tone.
_WORD_SUFFIX = re.compile(r"(?:(?<=(\w))\1++|\d|[^\s!-~])*+", re.IGNORECASE)
_MARKUP_END = ">]*_~|`/.=-"  # the last character of a tag, a delimiter or a separator in a link
_LEADING_MARKUP = re.compile(r"(?:<\w+>|\[\w+\]|[*_~|`/.=-])++(?=\w)")


@dataclass(slots=True)
class Word:
    """`text[start:end]`, which produced `token_ids[token_start:token_end]`."""

    start: int
    end: int
    token_start: int
    token_end: int


def find_words(text: str, encoding: Encoding) -> list[Word]:
    """Group the tokens into words, each with all the characters that produced it.

    The offsets of a normalizer's replacement cover only the last replaced character, and deleted characters belong to
    no token. A word therefore includes the adjacent characters that no token covers, such as an invisible letter, a
    stretched ending or the start of a link, but not markup.
    """
    compounds = [match.span() for match in _COMPOUND_WORD.finditer(text)]
    offsets = encoding.offsets
    words: list[Word] = []
    for token_start, token_end in _group_tokens(text, encoding.word_ids, offsets):
        previous_end = words[-1].end if words else 0
        end = offsets[token_end - 1][1]
        start = end - len(text[max(offsets[token_start][0], previous_end) : end].lstrip())
        if (index := bisect_right(compounds, (start, len(text))) - 1) >= 0 and start < compounds[index][1]:
            start, end = compounds[index][0], max(end, compounds[index][1])
        if words and (start < previous_end or start == end):  # these characters already belong to a word
            words[-1].end, words[-1].token_end = max(end if start < end else 0, previous_end), token_end
        else:
            words.append(Word(start, end, token_start, token_end))

    for previous, word, following in zip([None, *words], words, [*words[1:], None], strict=False):
        word.end = word.start + len(text[word.start : word.end].rstrip())
        if markup := _LEADING_MARKUP.match(text, word.start, word.end):  # a BPE token includes the preceding space
            word.start = markup.end()
        word.start = _extend_word_start(text, word.start, previous.end if previous else 0)
        word.end = extend_word_end(text, word.end, following.start if following else len(text))
    return words


def extend_word_end(text: str, end: int, limit: int) -> int:
    """Return `end`, moved past the characters before `limit` that the normalizer deleted from the word's ending."""
    suffix = _WORD_SUFFIX.match(text, end, limit)
    return suffix.end() if suffix else end


def select_window_words(words: Sequence[Word], token_indices: Sequence[int]) -> list[Word]:
    """Return the words that have a token in a window, with their token ranges relative to the window."""
    if len(token_indices) <= 2:
        return []
    start, end = token_indices[1], token_indices[-2] + 1
    first_index = bisect_right(words, start, key=lambda word: word.token_end)
    last_index = bisect_left(words, end, key=lambda word: word.token_start)
    return [
        Word(word.start, word.end, max(word.token_start, start) - start + 1, min(word.token_end, end) - start + 1)
        for word in words[first_index:last_index]
    ]


def _group_tokens(
    text: str, word_ids: Sequence[int | None], offsets: Sequence[tuple[int, int]]
) -> Iterator[tuple[int, int]]:
    """Yield the token range of each word. In a script without spaces, each token is a word."""
    has_unspaced_script = not text.isascii() and _UNSPACED_CHARACTER.search(text)
    for word_id, group in groupby(range(len(offsets)), word_ids.__getitem__):
        if word_id is None:
            continue
        token_start, *other_indices = group
        token_end = token_start + 1 + len(other_indices)
        for index in other_indices if has_unspaced_script else ():
            position = offsets[index][0]
            if _UNSPACED_CHARACTER.search(text, max(position - 1, 0), position + 1):
                yield token_start, index
                token_start = index
        yield token_start, token_end


def _extend_word_start(text: str, start: int, limit: int) -> int:
    if start > limit and text[start - 1] in _MARKUP_END and text[start : start + 1] not in punctuation:
        return start
    while start > limit and not text[start - 1].isspace():
        start -= 1
    return start
