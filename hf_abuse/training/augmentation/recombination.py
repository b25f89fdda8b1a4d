"""Generators of unlabelled texts, recombined from real ones for a teacher to score.

They show a small model its teacher's scores for word combinations that the corpora lack.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator

from hf_abuse.training.datasets.examples import Examples

from .templates import LabelledText, expand_template

_MAX_WORDS = 60
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_GROUP = re.compile(
    r"\b(?:(?:black|white|gay|trans|asian|jewish|muslim|disabled) (?:people|men|women)|women|men|gays|muslims|jews"
    r"|blacks|whites|immigrants|refugees|liberals|christians|feminists|people)\b",
    re.IGNORECASE,
)


def sample_fragments(examples: Examples, rng: random.Random) -> Iterator[LabelledText]:
    """Sample one or two sentences of a long text, or a range of its words."""
    texts = [text for text in examples.texts if text.count(" ") >= 8]
    while texts:
        text = rng.choice(texts)
        sentences, words = _SENTENCE_END.split(text), text.split()
        if len(sentences) > 1 and rng.random() < 0.7:
            start = rng.randrange(len(sentences))
            yield " ".join(sentences[start : start + rng.randint(1, 2)]), {}
        else:
            start = rng.randrange(max(len(words) - 3, 1))
            yield " ".join(words[start : start + rng.randint(1, 20)]), {}


def splice_texts(examples: Examples, rng: random.Random) -> Iterator[LabelledText]:
    """Join the start of one text to the end of another, at a word that they share."""
    word_lists, word_positions = _index_words(examples.texts)
    while word_lists:
        words = rng.choice(word_lists)
        index = rng.randrange(min(len(words), _MAX_WORDS // 2))
        other_words, other_index = rng.choice(word_positions[words[index].lower()])
        yield " ".join(words[:index] + other_words[other_index : other_index + _MAX_WORDS // 2]), {}


def substitute_words(examples: Examples, rng: random.Random) -> Iterator[LabelledText]:
    """Replace the group that a text names, or delete some words or replace them with ones that follow the same word."""
    word_lists, word_positions = _index_words(examples.texts)
    while word_lists:
        words = rng.choice(word_lists)
        text = " ".join(words)
        if _GROUP.search(text) and rng.random() < 0.7:
            yield _GROUP.sub(expand_template("{<group>|<group>|<group>|<crowd>|<things>}", rng), text, 1), {}
            continue
        new_words = words.copy()
        for index in rng.sample(range(len(words)), len(words) // 6 + 1):
            other_words, other_index = rng.choice(word_positions[words[index - 1].lower()])
            new_words[index] = "".join(other_words[other_index + 1 : other_index + 2]) if rng.random() < 0.85 else ""
        yield " ".join(filter(None, new_words)), {}


def _index_words(texts: list[str]) -> tuple[list[list[str]], dict[str, list[tuple[list[str], int]]]]:
    """Return the first words of each text, and the positions of each word in those lists."""
    word_lists = [words for text in texts if (words := text.split()[:_MAX_WORDS])]
    word_positions = defaultdict(list)
    for words in word_lists:
        for index, word in enumerate(words):
            word_positions[word.lower()].append((words, index))
    return word_lists, word_positions
