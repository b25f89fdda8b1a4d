"""Rules that need a word list: hashtag segmentation and the shortening of stretched words."""

import re
from collections import defaultdict
from collections.abc import Sequence

from tokenizers import Tokenizer

from hf_abuse.tokenization.builders import COMPOUND_START, STRETCH_END, Rule, build_trie_pattern

_SHORT_WORDS = "a i am an as at be by do go he if in is it me my no of on or so to up us we".split()  # noqa: SIM905
_MAX_WORD_COUNT = 16_000
_MAX_COMMON_RANK = 5_000  # beyond this rank, short words and doubled spellings are mostly names and fragments

UNTAGGED_TEXT = f"[^#{COMPOUND_START}]++"
# Every run of three equal characters contains one of the pairs that this pattern compares.
UNREPEATED_TEXT = r"(?:.(?<second>.)(?!\k<second>))++"


def list_whole_words(tokenizer: Tokenizer) -> list[str]:
    """List the lower-case words that are one token, in the vocabulary's order, which puts frequent ones first."""
    vocabulary = sorted(tokenizer.get_vocab().items(), key=lambda item: item[1])
    pieces = [(match[1], index) for piece, index in vocabulary if (match := re.fullmatch("[Ġ▁]?([a-z]{3,20})", piece))]
    encoded = tokenizer.encode_batch_fast([f" {word}" for word, _ in pieces], add_special_tokens=False)
    words = [word for (word, index), encoding in zip(pieces, encoded, strict=True) if encoding.ids == [index]]
    return [word for rank, word in enumerate(words[:_MAX_WORD_COUNT]) if len(word) > 3 or rank < _MAX_COMMON_RANK]


def build_camel_case_rule() -> Rule:
    """Convert `#BuildTheWall` and `#build_the_wall` to `#Build The Wall` and `#build the wall`."""
    in_tag = rf"(?<=[#{COMPOUND_START}]\w{{1,100}})"
    boundary = r"(?<=[a-z])(?=[A-Z])|(?=[A-Z][a-z]{2})(?<=[A-Z])|(?=_)(?<=[A-Za-z])"
    return Rule(f"(?=[A-Z_])(?>{boundary}){in_tag}_?", " ")


def build_hashtag_rule(words: Sequence[str]) -> Rule:
    """Split a lower-case tag that consists of up to six of `words`, longest first.

    `##` marks spaced letters. Unless they spell one of `words`, a leading `a` that can be an article is split off.
    """
    word = build_trie_pattern([*words, *_SHORT_WORDS])
    last_word = r"\g<word>(?:s|es|ed|ing)?(?![a-z])"
    article = r"(?<=##)a\K(?=(?:[b-df-hj-np-tv-z]|[bcfgps]l|[bcdfgpt]r|[cstw]h|s[cknptw]|tw)[aeiouy][a-z])"
    split = rf"(?<word>{word})\K(?=\g<word>{{0,4}}{last_word})"
    return Rule(rf"(?:#|{COMPOUND_START}|\G(?!\A))(?=[a-z])(?!{last_word})(?:{article}|{split})", " ")


def build_tag_start_rule() -> Rule:
    """Remove the `#` of a hashtag, but not one that masks a letter inside a word."""
    return Rule(rf"{COMPOUND_START}|#(?<![A-Za-z].)#?(?=\p{{L}})", " ")


def build_stretch_end_rule() -> Rule:
    """Shorten a run of one letter to three, and mark its end. Comparing letters is slow, so no other rule does it."""
    return Rule(r"(?<letter>[\p{L}&&\P{Han}])\k<letter>{2}\K\k<letter>*", STRETCH_END)


def build_stretch_rules(words: Sequence[str]) -> tuple[Rule, Rule]:
    """Return rules that shorten a marked run to two letters if that spells one of `words`, and otherwise to one."""
    known_words = {*words, *_SHORT_WORDS}
    suffixes = defaultdict(list)
    for rank, word in enumerate(words):
        for double in re.finditer(r"(.)\1", word):
            prefix, suffix = word[: double.start()], word[double.end() :]
            if rank < _MAX_COMMON_RANK or prefix + double[1] + suffix not in known_words:
                suffixes[prefix, double[1]].append([*_build_run_patterns(suffix), "(?![a-z])"])
    doubled = build_trie_pattern(
        [*_build_run_patterns(prefix), rf"{letter}{letter}\K{letter}{STRETCH_END}(?={build_trie_pattern(endings)})"]
        for (prefix, letter), endings in suffixes.items()
    )
    # An inner g stays doubled, because the slurs that have one are in no vocabulary.
    double_g = rf"[a-z{STRETCH_END}]{{1,30}}?gg\Kg{STRETCH_END}(?=[a-z])"
    letter = "[A-Za-zЀ-ӿء-ي]"
    return (
        Rule(rf"(?<![A-Za-z{STRETCH_END}])(?=[A-Za-z]{{3,33}}{STRETCH_END})(?:{doubled}|{double_g})"),
        # A word of one repeated letter, such as "www", keeps three.
        Rule(rf"(?:{letter}(?:(?<={letter}.|{letter}{STRETCH_END}.)|(?=...{letter}))\K..)?{STRETCH_END}"),
    )


def _build_run_patterns(letters: str) -> list[str]:
    """Return, for each run of equal `letters`, a pattern that also matches that run when it is stretched."""
    return [f"[{run[1]}{STRETCH_END}]++" for run in re.finditer(r"(.)\1*", letters)]
