"""The normalizers that a recipe can name."""

from collections.abc import Callable, Mapping, Sequence
from itertools import permutations

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from tokenizers.normalizers import NFKC, Lowercase, Normalizer, Prepend, Strip

from .builders import COMPOUND_START, Rule, build_trie_pattern, compile_character_map, compile_rules
from .folding import CharacterFolding
from .folding import build_multilingual_normalizer as build_multilingual_normalizer
from .rules import emoji, homoglyphs, links, markup, obfuscation, segmentation

PLACEHOLDERS = [links.LINK, links.MENTION, *emoji.EMOTIONS]
PLACEHOLDER_PATTERN = rf"\[{build_trie_pattern(token[1:-1] for token in PLACEHOLDERS)}\]"

_PERSONAL_PRONOUNS = {
    *("i", "me", "my", "mine", "myself", "we", "us", "our", "ours", "ourselves"),
    *("you", "your", "yours", "yourself", "yourselves"),
    *("he", "him", "his", "himself", "she", "her", "hers", "herself", "it", "its", "itself"),
    *("they", "them", "their", "theirs", "themselves"),
}


def build_full_rules(words: Sequence[str], uncased: bool, folding: CharacterFolding | None = None) -> list[Normalizer]:
    """Return the rules of the `full` normalizer.

    :param folding: The effect of a BERT-style normalizer, which the rules then replace. They also take over the work
        of BERT's pre-tokenizer, so that their output only needs to be split at whitespace.
    """
    rules = [
        *compile_rules(*markup.build_entity_rules(), *markup.build_punctuation_rules()),
        NFKC(),
        *compile_rules(markup.build_block_tag_rule()),
        *compile_rules(markup.build_emphasis_end_rule()),
        *_compile_deletions(folding.deleted_ranges if folding else ""),
        *compile_rules(links.build_link_start_rule()),
        *compile_rules(links.build_link_separator_rule(), skip=links.UNLINKED_TEXT),
        *compile_rules(links.build_mention_rule()),
        *compile_rules(*emoji.build_emotion_rules()),
        *compile_rules(segmentation.build_camel_case_rule()),
        Prepend(" "),
        *_compile_letter_replacements(folding.replacements if folding else {}),
        *([Lowercase()] if uncased and not folding else []),
        *compile_rules(obfuscation.build_spaced_start_rule()),
        *compile_rules(obfuscation.build_spaced_gap_rule(), skip="[^#]++"),
        *compile_rules(segmentation.build_stretch_end_rule(), skip=segmentation.UNREPEATED_TEXT),
        *_compile_in_order(segmentation.build_stretch_rules(words)),
        *compile_rules(segmentation.build_hashtag_rule(words), skip=segmentation.UNTAGGED_TEXT),
    ]
    tag_start = segmentation.build_tag_start_rule()
    if folding:
        boundary = _build_word_boundary_rule(folding.isolated_ranges)
        return [*rules, *compile_rules(tag_start._replace(replacement=boundary.replacement), boundary)]
    whitespace = compile_rules(Rule(r"\s{2,}|[^\S ]", " "), skip=r"(?: ?\S++)++")
    return [*rules, *compile_rules(tag_start), *whitespace, Strip()]


def build_crab_paper_rules(words: Sequence[str], uncased: bool) -> list[Normalizer]:
    """Section 3.2: a token for links and for each emotion. Other emoji are only separated from adjacent text."""
    padded_emoji = {character: f" {character} " for character in emoji.get_emoji_names()}
    return [
        *_compile_in_order(
            [links.build_whole_link_rule(), Rule(r"\p{Emoji_Modifier}"), *emoji.build_repetition_rules()]
        ),
        *compile_rules(*emoji.build_emotion_rules()),
        *compile_character_map(padded_emoji | emoji.FLAG_NAMES | emoji.get_emotion_tokens()),
        *([Lowercase()] if uncased else []),
    ]


def build_cnn_gru_paper_rules(words: Sequence[str], uncased: bool) -> list[Normalizer]:
    """Section 4.2. The placeholders lose their brackets, and become the words "url" and "user"."""
    return [
        *compile_rules(*markup.build_entity_rules()),
        *_compile_in_order(
            [markup.build_accent_entity_rule(), links.build_whole_link_rule(), links.build_whole_mention_rule()]
        ),
        *compile_character_map(emoji.get_emoji_names()),
        *compile_rules(segmentation.build_camel_case_rule()),
        Lowercase(),
        *_compile_in_order(
            [
                segmentation.build_hashtag_rule(words),
                Rule(r"(?:[^\p{L}\p{M}]|\p{Variation_Selector})+", " "),
                Rule(rf"\b{build_trie_pattern(ENGLISH_STOP_WORDS - _PERSONAL_PRONOUNS)}\b"),
            ]
        ),
    ]


def _compile_in_order(rules: Sequence[Rule]) -> list[Normalizer]:
    return [normalizer for rule in rules for normalizer in compile_rules(rule)]


def _compile_deletions(deleted_ranges: str) -> list[Normalizer]:
    first_characters = (
        rf"{markup.INVISIBLE_RANGES}{deleted_ranges}\p{{Extended_Pictographic}}\p{{Regional_Indicator}}!?.&<\[*_|~`>#@"
    )
    return compile_rules(
        markup.build_invisible_rule(deleted_ranges),
        *emoji.build_repetition_rules(),
        markup.build_accent_entity_rule(),
        markup.build_inline_tag_rule(),
        *markup.build_markdown_rules(),
        links.build_handle_suffix_rule(),
        skip=f"(?:[^{first_characters}]++|[.?](?![.?]))++",
    )


def _compile_letter_replacements(folded_characters: Mapping[str, str]) -> list[Normalizer]:
    replacements = {
        **folded_characters,
        **emoji.FLAG_NAMES,
        **emoji.get_emoji_names(),
        **emoji.get_emotion_tokens(),
        **homoglyphs.get_styled_letters(),
        **homoglyphs.PLAIN_PUNCTUATION,
    }
    # Skip text that has no leetspeak character and only one of the two alphabets, up to any mixed-script word.
    skips = []
    for included, excluded in permutations(["A-Za-z", homoglyphs.GREEK_AND_CYRILLIC]):
        character = f"[^{excluded}{obfuscation.LEET_CHARACTERS}]"
        skips += [f"{character}++(?:(?![{excluded}])|(?<![{included}]))", f"{character}+(?={character}{{16}})"]
    rules = [*obfuscation.build_leet_rules(), *homoglyphs.build_homoglyph_rules()]
    return compile_character_map(replacements, *rules, skip="|".join(skips))


def _build_word_boundary_rule(isolated_ranges: str) -> Rule:
    """Insert a tab wherever BERT starts a word without a space: around punctuation and `isolated_ranges`.

    A tab occurs nowhere else in the output, so a caller can restore the original adjacency by deleting it.
    """
    isolated = rf"!-/:-@\[-`{{-~\p{{P}}{COMPOUND_START}{isolated_ranges}"
    return Rule(
        rf"[^{isolated}]++(?:(?<! )(?!\z)\K|(*SKIP)(*FAIL))"
        rf"|{PLACEHOLDER_PATTERN}(*SKIP)(*FAIL)|(?!{PLACEHOLDER_PATTERN})[{isolated}](?=[^ ])\K",
        "\t",
    )


# Each function takes the known words, most frequent first, and whether the vocabulary is lower-case.
NORMALIZERS: dict[str, Callable[[Sequence[str], bool], list[Normalizer]]] = {
    "full": build_full_rules,
    "crab-paper": build_crab_paper_rules,
    "cnn-gru-att-paper": build_cnn_gru_paper_rules,
}
