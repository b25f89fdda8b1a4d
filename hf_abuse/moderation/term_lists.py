"""Finds the terms of a blocklist and an allowlist as whole words, with an Aho-Corasick automaton."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, batched, pairwise
from typing import NamedTuple

import ahocorasick
from tokenizers import Encoding

from hf_abuse.errors import InputError
from hf_abuse.explanation.alignment import extend_word_end

from .words import WordSplitter

TERMS_PER_BATCH = 4096

# Lower-case ASCII words with no stretched letter. Most terms have this form, and skip the normalizer.
_PLAIN_TERM = re.compile(r"(?!.*(.)\1\1)[a-z]{2,}(?: [a-z]{2,})*")
_PLAIN_PROBE = "all of the words"
_HANDLE_OR_LINK = re.compile(r"^[@#]|\w\w[./]\w\w|://")
_SPACED_LETTERS = re.compile(r"\w(?:[ .*_-]\w){2,}")


class TermMatch(NamedTuple):
    """`text[start:end]` is an occurrence of `term`."""

    start: int
    end: int
    term: str
    is_allowed: bool


class _Entry(NamedTuple):
    term: str
    is_allowed: bool
    words: Sequence[str]


class TermMatcher:
    """Matches terms after the model's normalization, so that disguised spellings match too.

    The normalizer would make some terms match unrelated text: it replaces an emoji with a name or an emotion, and a
    link or a handle with a placeholder. Those terms are matched as written, ignoring case.
    """

    def __init__(self, blocklist: Iterable[str], allowlist: Iterable[str], splitter: WordSplitter) -> None:
        literal_splitter = WordSplitter(None)
        entries: list[_Entry] = []
        literal_entries: list[_Entry] = []
        for is_allowed, terms in ((False, blocklist), (True, allowlist)):
            for term, words in _split_terms(terms, splitter):
                if words:
                    entries.append(_Entry(term, is_allowed, words))
                elif words := literal_splitter.encode_texts([term])[0].tokens:
                    literal_entries.append(_Entry(term, is_allowed, words))
                else:
                    key = "allowlist" if is_allowed else "blocklist"
                    raise InputError(f"Policy key {key} contains {term!a}, which has no visible character.")
        views = [(splitter, entries), (literal_splitter, literal_entries)]
        self._views = [(view_splitter, _build_automaton(items)) for view_splitter, items in views if items]

    def find_matches(self, texts: Sequence[str]) -> list[list[TermMatch]]:
        """Return the matches in each text, ordered by start. They may overlap."""
        matches: list[list[TermMatch]] = [[] for _ in texts]
        for splitter, automaton in self._views:
            for text_matches, text, encoding in zip(matches, texts, splitter.encode_texts(texts), strict=True):
                text_matches += _iter_matches(automaton, text, encoding)
        return [sorted(text_matches) for text_matches in matches]


def _split_terms(terms: Iterable[str], splitter: WordSplitter) -> Iterator[tuple[str, list[str]]]:
    """Yield each term with its normalized words, or with none if it must be matched as written."""
    keeps_plain_terms = splitter.encode_texts([_PLAIN_PROBE])[0].tokens == _PLAIN_PROBE.split()
    other_terms = []
    for term in terms:
        if keeps_plain_terms and _PLAIN_TERM.fullmatch(lower_term := term.lower()):
            yield term, lower_term.split()
        else:
            other_terms.append(term)
    for batch in batched(other_terms, TERMS_PER_BATCH, strict=False):
        for term, encoding in zip(batch, splitter.encode_texts(batch), strict=True):
            words = encoding.tokens
            is_literal = (
                _HANDLE_OR_LINK.search(term)
                or (not term.isascii() and "So" in map(unicodedata.category, term))
                or any(word.startswith("[") for word in words)
                or 2 * sum(map(len, words)) < sum(map(str.isalnum, term))  # the normalizer deleted most of it
            )
            yield term, [] if is_literal else words


def _build_automaton(entries: Iterable[_Entry]) -> ahocorasick.Automaton:
    """Key each entry by its words without spaces: the normalizer may split a hashtag or spaced-out letters anywhere."""
    automaton = ahocorasick.Automaton()
    for entry in entries:
        key = "".join(entry.words)
        automaton.add_word(key, (*automaton.get(key, (len(key),)), entry))
    automaton.make_automaton()
    return automaton


def _iter_matches(automaton: ahocorasick.Automaton, text: str, encoding: Encoding) -> Iterator[TermMatch]:
    words = encoding.tokens
    if not (hits := list(automaton.iter("".join(words)))):
        return
    word_indices = {position: index for index, position in enumerate(accumulate(map(len, words), initial=0))}
    offsets = [(-1, 0), *encoding.offsets, (len(text), -1)]
    for last_position, (key_length, *entries) in hits:
        position = last_position + 1 - key_length
        first, last = word_indices.get(position), word_indices.get(last_position + 1)
        if first is None or last is None:
            continue
        before, *inside, after = offsets[first : last + 2]
        if before == inside[0] or after == inside[-1]:  # one word of an emoji's name
            continue
        start, end = inside[0][0], inside[-1][1]
        is_spaced_out = _SPACED_LETTERS.fullmatch(text, start, end)
        gap_indices = {index for index, (left, right) in enumerate(pairwise(inside), first + 1) if left[1] < right[0]}
        for term, is_allowed, term_words in entries:
            term_indices = set(map(word_indices.get, accumulate(map(len, term_words), initial=position)))
            if is_spaced_out or (None not in term_indices and gap_indices <= term_indices):
                yield TermMatch(start, extend_word_end(text, end, max(after[0], end)), term, is_allowed)
