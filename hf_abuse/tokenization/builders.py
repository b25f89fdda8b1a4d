r"""Compiles rules to the normalizers that `tokenizer.json` can store.

Patterns use Oniguruma's Ruby syntax, in which `{m,n}+` is not possessive. A replacement has no back-references, so a
pattern keeps its context with `\K` and lookarounds. An empty match at the start of a text makes a later rule panic.

Oniguruma searches for a pattern's literal text or first bytes about ten times as fast as it attempts a match at every
position. It knows the first bytes of literals and ASCII classes, but not of `\w`, `\s`, `\G` or a non-ASCII class.
"""

import tempfile
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from sentencepiece import SentencePieceNormalizer, sentencepiece_model_pb2, set_min_log_level
from tokenizers import Regex
from tokenizers.normalizers import Normalizer, Precompiled, Replace

# Unicode noncharacters that pass state from one rule to a later one. They are deleted from the input.
COMPOUND_START = "\ufdd0"  # precedes a part of a link or a mention, which is segmented like a hashtag
EMPHASIS_END = "\ufdd1"  # replaces a closing Markdown delimiter
STRETCH_END = "\ufdd2"  # follows a run of three equal letters
_MATCH_END = "\ufdd3" * 8  # a literal search advances by the literal's length, up to 24 bytes
_FILLER = "\ufdd4"
_CHARACTER_PREFIX = "\u0600"  # forms one grapheme with the next character, so a character map can replace the pair


class Rule(NamedTuple):
    """A replacement of the matches of `pattern`.

    :param before: Lookarounds that must hold at the start of a match.
    :param after: Lookarounds that must hold at the end of a match.
    """

    pattern: str
    replacement: str = ""
    before: str = ""
    after: str = ""


def compile_rules(*rules: Rule, skip: str = "") -> list[Normalizer]:
    """Return normalizers that apply `rules` with one scan of the text. No rule may depend on the output of another.

    If the replacements differ, the scan appends a marker to every match, and one literal search per replacement
    follows. Each pattern must then have a bounded length, and match no suffix of a later pattern's match.

    :param skip: A pattern for text in which no match starts. It speeds up patterns without known first bytes.
    """
    patterns = defaultdict(list)
    for rule in rules:
        patterns[rule.replacement].append(rule.pattern)
    if len(patterns) == 1:
        return [_compile_pattern(_join_rules(rules), rules[0].replacement, skip)]
    return [
        _compile_pattern(rf"(?:{_join_rules(rules)})\K", _MATCH_END, skip),
        *(_compile_pattern(f"(?:{'|'.join(group)}){_MATCH_END}", text) for text, group in patterns.items()),
    ]


def compile_character_map(replacements: Mapping[str, str], *rules: Rule, skip: str = "") -> list[Normalizer]:
    """Return normalizers that apply `rules` and thousands of single-character `replacements` with two scans.

    :param replacements: The replacement for each character. None may be empty, because offsets would shift.
    :param rules: Context-dependent replacements, which take precedence. Each pattern is a plain list of characters in
        brackets. The text must start with a character that no rule matches.
    :param skip: See `compile_rules`.
    """
    if not rules:
        return [_compile_charsmap(replacements)]
    # The filler takes the offsets of the prefix, so that the replacement keeps those of the original character.
    prefixed = {
        _CHARACTER_PREFIX + character: _FILLER + replacements.get(rule.replacement, rule.replacement)
        for rule in rules
        for character in rule.pattern[1:-1]
    }
    return [
        _compile_pattern(f"(?={_join_rules(rules)})", _CHARACTER_PREFIX, skip),
        _compile_charsmap({**replacements, **prefixed}),
        _compile_pattern(_FILLER, ""),
    ]


def _join_rules(rules: Iterable[Rule]) -> str:
    """Return a pattern for any of `rules`, in which consecutive rules share their equal lookarounds."""
    groups = groupby(rules, key=lambda rule: (rule.before, rule.after))
    return "|".join(
        f"{before}(?:{'|'.join(rule.pattern for rule in group)}){after}" for (before, after), group in groups
    )


def _compile_pattern(pattern: str, replacement: str, skip: str = "") -> Normalizer:
    return Replace(Regex(f"{pattern}|(?>{skip})(*SKIP)(*FAIL)" if skip else pattern), replacement)


def _compile_charsmap(replacements: Mapping[str, str]) -> Normalizer:
    def format_code_points(text: str) -> str:
        return " ".join(f"{ord(character):X}" for character in text)

    set_min_log_level(1)
    lines = [f"{format_code_points(old)}\t{format_code_points(new)}\n" for old, new in replacements.items()]
    with tempfile.TemporaryDirectory() as temporary_directory:
        rules_path = Path(temporary_directory, "rules.tsv")
        rules_path.write_text("".join(lines))
        spec = SentencePieceNormalizer(rule_tsv=str(rules_path)).serialized_normalizer_spec()
    return Precompiled(sentencepiece_model_pb2.NormalizerSpec.FromString(spec).precompiled_charsmap)


def build_class_ranges(characters: Iterable[str]) -> str:
    """Return the contents of a character class for `characters`, as ranges of code points."""
    groups = groupby(enumerate(sorted(map(ord, characters))), key=lambda pair: pair[1] - pair[0])
    runs = ([code_point for _, code_point in group] for _, group in groups)
    return "".join(rf"\x{{{run[0]:X}}}-\x{{{run[-1]:X}}}" for run in runs)


def build_trie_pattern(sequences: Iterable[Sequence[str]]) -> str:
    """Return a pattern for any of many sequences of sub-patterns, which tries longer sequences first."""
    root: dict[str, Any] = {}
    for sequence in sequences:
        node = root
        for step in (*sequence, ""):
            node = node.setdefault(step, {})

    def format_node(node: dict[str, Any]) -> str:
        branches = [step + format_node(node[step]) for step in sorted(node, reverse=True)]
        return f"(?:{'|'.join(branches)})" if len(branches) > 1 else "".join(branches)

    return format_node(root) if root else "(?!)"
