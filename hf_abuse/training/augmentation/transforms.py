"""Generators of labelled rows that the corpora rarely contain. Most copy the targets of their source rows."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np

from hf_abuse.tokenization.rules.emoji import get_emoji_names
from hf_abuse.training.datasets.examples import Examples
from hf_abuse.training.datasets.mixture_labels import ABUSIVE, PROFANITY

from .templates import LabelledText, expand_template

_LEET = str.maketrans("aeiost", "431057")
_SYMBOLS = str.maketrans("aisle", "@!$1€")
_LONG_WORD = re.compile(r"(?<![@\[\w])[A-Za-z]{4,}")
# Greek, Cyrillic, Hebrew, Arabic, Devanagari, Thai, Japanese, Chinese and Korean letters.
_SCRIPTS = [
    range(ord(first), ord(last)) for first, last in ("αω", "ая", "את", "اي", "कह", "กฮ", "ぁヶ", "一龥", "가힣")
]
_PEOPLE = ["man", "woman", "person", "guy", "girl", "student", "parent", "friend", "neighbour"]
_PERSON = re.compile(rf"\b(?:{'|'.join(_PEOPLE)}|people|men|women|folks|family|kid|boy|dude|lady|couple)s?\b")
# Corpora disagree on whether abuse of a majority is hate, so only the other groups are substituted.
_MINORITY = re.compile(
    r"\b(?:(?P<trait>black|gay|trans|asian|jewish|muslim|disabled|chinese|indian)"
    r"(?= (?:people|wom[ae]n|m[ae]n|person)\b)"
    r"|(?<!white )(?<!black )(?<!trans )(?:women|gays|lesbians|muslims|jews|blacks|asians|immigrants|refugees))\b",
    re.IGNORECASE,
)
_INTRODUCTIONS = [
    "I'm {identity} and {text}",
    "{identity} {person} here, {text}",
    "Speaking as a {identity} {person}: {text}",
    "{text} By the way, she is {identity}.",
    "{text} We are both {identity}.",
    "My {person} is {identity}. {text}",
    "To all the {identity} people out there: {text}",
]
_EXPLETIVE = "{Holy shit|Holy fuck|Oh crap|Damn|Goddamn|Fuck yeah|Hell yes|Bloody hell|Well shit}"
_INTENSIFIABLE_WORD = re.compile(
    r"\b(?:great|amazing|awesome|beautiful|brilliant|hilarious|love|cool|cute|happy|proud|tired)\b"
)


def concatenate_with_harmless_texts(examples: Examples, rng: random.Random) -> Iterator[LabelledText]:
    """Concatenate harmless texts to about one window, half of the time around one abusive text.

    A window of a long text looks like this. The other half keeps length from predicting the label.
    """
    lengths = np.array([len(text) for text in examples.texts])
    harmless = np.flatnonzero(_get_harmless_mask(examples) & (lengths > 15) & (lengths < 300))
    abusive = np.flatnonzero((examples.get_column(ABUSIVE) > 0.8) & (lengths < 110))
    while len(harmless) and len(abusive):
        fillers = rng.choices(harmless, k=rng.choice([1, 3, 30, 30]))  # one or three make a repetitive text
        parts = [rng.choice(abusive)] if rng.random() < 0.5 else []
        remaining_length = rng.randint(200, 520) - lengths[parts].sum()
        while lengths[filler := rng.choice(fillers)] < remaining_length or len(parts) < 2:
            parts.append(filler)
            remaining_length -= lengths[filler] + 1
        rng.shuffle(parts)
        targets = dict(zip(examples.labels, examples.targets[parts].max(0), strict=True))
        yield " ".join(examples.texts[part] for part in parts), targets


def generate_template_sentences(
    sample_sentence: Callable[[random.Random], LabelledText], examples: Examples, rng: random.Random
) -> Iterator[LabelledText]:
    """Sample sentences. Some are joined to a real harmless text, so that their style does not predict the label."""
    harmless = _select_short_rows(examples, _get_harmless_mask(examples))
    while True:
        text, targets = sample_sentence(rng)
        if harmless and rng.random() < 0.15:
            text = " ".join(rng.sample([text, examples.texts[rng.choice(harmless)]], 2))
        yield text, targets


def obfuscate_words(examples: Examples, rng: random.Random) -> Iterator[LabelledText]:
    """Misspell one word of a short text, as people do to evade a filter. It is usually the most abusive word."""
    rows = [row for row, text in enumerate(examples.texts) if len(text) < 100 and _LONG_WORD.search(text)]
    target_sums = defaultdict(list)
    for row in rows:
        for word in _LONG_WORD.findall(examples.texts[row].lower()):
            target_sums[word].append(np.nansum(examples.targets[row]))
    word_scores = {word: sum(sums) / (len(sums) + 5) for word, sums in target_sums.items()}
    while rows:
        text = examples.texts[row := rng.choice(rows)]
        matches = list(_LONG_WORD.finditer(text))
        if rng.random() < 0.7:
            match = max(matches, key=lambda match: word_scores.get(match[0].lower(), 0))
        else:
            match = rng.choice(matches)
        misspelling = misspell_word(match[0].lower(), rng)
        yield text[: match.start()] + misspelling + text[match.end() :], examples.get_targets(row)


def misspell_word(word: str, rng: random.Random) -> str:
    """Apply one random obfuscation to a word of at least three characters."""
    index = rng.randrange(1, len(word) - 1)
    prefix, letter, suffix = word[:index], word[index], word[index + 1 :]
    return rng.choice(
        [
            prefix + rng.choice("***#%") + suffix,
            re.sub(r"\B[aeiou]", rng.choice(["*", ""]), word),
            word[0] + "*" * (len(word) - 2) + word[-1],
            prefix + suffix,
            prefix + suffix[0] + letter + suffix[1:],
            prefix + letter * 2 + suffix,
            prefix + rng.choice(" .-") + letter + suffix,
            prefix + letter.translate(_SYMBOLS) + suffix,
            word.translate(rng.choice([_LEET, _SYMBOLS])),
        ]
    )


def insert_identity_terms(examples: Examples, rng: random.Random) -> Iterator[LabelledText]:
    """Add an identity term to a short text, and keep its targets.

    In hate corpora, nearly every text that names a group attacks it.
    """
    harmless = _select_short_rows(examples, examples.get_column(ABUSIVE) < 0.1)
    abusive = _select_short_rows(examples, examples.get_column(ABUSIVE) > 0.9)
    about_people = [row for row in harmless if _PERSON.search(examples.texts[row])]
    while harmless:
        identity = expand_template("<identity>", rng)
        if about_people and rng.random() < 0.5:
            row = rng.choice(about_people)
            yield _PERSON.sub(rf"{identity} \g<0>", examples.texts[row], 1), examples.get_targets(row)
        else:  # some are abusive, so that an introduction does not predict the label
            row = rng.choice(abusive if abusive and rng.random() < 0.15 else harmless)
            parts = {"identity": identity, "person": rng.choice(_PEOPLE), "text": examples.texts[row]}
            yield rng.choice(_INTRODUCTIONS).format(**parts), examples.get_targets(row)


def substitute_target_groups(examples: Examples, rng: random.Random) -> Iterator[LabelledText]:
    """Replace the one minority that a text names with another group, and keep its targets."""
    rows = [row for row, text in enumerate(examples.texts) if len(text) < 160 and len(_MINORITY.findall(text)) == 1]
    while rows:
        text = examples.texts[row := rng.choice(rows)]
        text = _MINORITY.sub(lambda match: expand_template("<identity>" if match["trait"] else "<group>", rng), text)
        yield text, examples.get_targets(row)


def insert_profanity(examples: Examples, rng: random.Random) -> Iterator[LabelledText]:
    """Add an expletive to a harmless text, which changes only its `profanity` target."""
    harmless = _select_short_rows(examples, examples.get_column(ABUSIVE) < 0.05)
    while harmless:
        text = examples.texts[row := rng.choice(harmless)]
        profane = _INTENSIFIABLE_WORD.sub(rf"{rng.choice(['fucking', 'damn', 'bloody'])} \g<0>", text, 1)
        if profane == text:
            profane = f"{expand_template(_EXPLETIVE, rng)}, {text}"
        yield profane, examples.get_targets(row) | {PROFANITY: 1}


def generate_non_lexical_texts(examples: Examples, rng: random.Random) -> Iterator[LabelledText]:
    """Generate harmless texts that are empty or contain only punctuation, numbers, links and mentions."""
    while True:
        pieces = [str(rng.randrange(10 ** rng.randint(1, 6))), "[url]", "[user]", *rng.choices("!?.,-+*/_()'\"", k=4)]
        yield rng.choice(["", " "]).join(rng.choices(pieces, k=rng.randint(0, 6))), dict.fromkeys(examples.labels, 0)


def insert_rare_tokens(examples: Examples, rng: random.Random) -> Iterator[LabelledText]:
    """Generate emoji, other scripts and pseudowords, alone or next to a short text whose targets they keep.

    In hate corpora, a rare token is most often part of a slur.
    """
    emoji = sorted(get_emoji_names().keys() - {"🖕"})
    rows = _select_short_rows(examples, np.ones(len(examples), dtype=bool))
    syllable = "{b|d|f|g|l|m|n|p|r|s|t|v|z}{a|e|i|o|u}"
    while rows:
        script, word_count = rng.choice(_SCRIPTS), rng.randint(1, 3)
        words = rng.choice(
            [
                rng.choices(emoji, k=word_count),
                ["".join(map(chr, rng.choices(script, k=rng.randint(2, 6)))) for _ in range(word_count)],
                [expand_template(syllable * rng.randint(2, 3), rng) for _ in range(word_count)],
            ]
        )
        row = rng.choice(rows)
        if rng.random() < 0.5:
            yield " ".join(words), dict.fromkeys(examples.labels, 0)
        else:
            yield " ".join(rng.sample([" ".join(words), examples.texts[row]], 2)), examples.get_targets(row)


def _get_harmless_mask(examples: Examples) -> np.ndarray:
    """Select the rows whose targets are all near 0, ignoring the columns that no row knows."""
    return ((examples.targets < 0.05) | np.isnan(examples.targets).all(0)).all(1)


def _select_short_rows(examples: Examples, mask: np.ndarray) -> list[int]:
    return [row for row in np.flatnonzero(mask).tolist() if len(examples.texts[row]) < 70]
