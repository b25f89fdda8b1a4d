"""Rules that reverse leetspeak and join spaced letters."""

from itertools import combinations

from hf_abuse.tokenization.builders import Rule

from .links import LEET_A_SUFFIX

_LEET = {"4": "a", "3": "e", "1": "i", "0": "o", "5": "s", "7": "t"}
_DIGIT = f"[{''.join(_LEET)}]"
LEET_CHARACTERS = f"{''.join(_LEET)}@$!"
_UNITS = (
    r"[a-z]|x\d+|st|nd|rd|th|[apkmc]m|[kmgt]b|[km]g|ml|oz|ft|mph|fps|yo|ish|bn|(?:lb|sec|min|hr|day|week|yr|year)s?"
    r"|ers?|ere|eme|[rdtmv][oa]|te[nr]?|hs|uhr|jt|rb"  # ordinals and units of other languages
)
_GAP = r"[ .*_-]"
_SINGLE_LETTER = r"[A-Za-z](?![\w'])"


def _build_identifier_pattern() -> str:
    """Return a pattern that matches after a digit inside a hash, a UUID or a licence key."""
    character = "[A-Za-z0-9]"
    alternatives = [
        r"(?=[A-Za-z0-9-]{0,30}?(?:[2689]|\d{4})\d{0,9}-?[A-Za-z])",  # digits that stand for no letter
        r"(?<=[2689][A-Za-z0-9-]{1,30})",
        rf"(?={character}{{20}})|(?<={character}{{21}})",
        *(rf"(?<=\b\h{{{count}}})(?=\h{{{7 - count},20}}\b)" for count in range(1, 7)),
        r"(?<=\b\h{7,20})(?=\h{0,20}\b)",
    ]
    for size in (4, 5, 6):  # two neighbouring groups of equal size
        group = f"(?:{'|'.join(f'[a-z]{{{index}}}[A-Z0-9]{character}{{{size - index - 1}}}' for index in range(size))})"
        alternatives += [
            rf"(?={character}{{0,11}}-{group}-{group}\b)",
            rf"(?<=\b{group}-{character}{{1,12}})(?={character}{{0,11}}-{group}\b)",
            rf"(?<=\b{group}-{group}-{character}{{1,12}})",
        ]
    return "|".join(alternatives)


def build_leet_rules() -> list[Rule]:
    """Convert `1d10t` and `a$$` to words. Numbers, `10am`, `mp3`, `covid19`, hashes and licence keys are unchanged."""
    word_start = rf"(?!(?i:{_UNITS})\b)[A-Za-z]"
    leading_pair = "|".join(map("".join, combinations(_LEET, 2)))
    positions = [
        f"(?={_DIGIT}{{0,2}}[A-Za-z])(?<=[A-Za-z]{_DIGIT}{{1,3}})",  # inside a word
        rf"(?={_DIGIT}?{word_start})(?<![\w$£€.,:]{_DIGIT}{{1,2}})",  # first
        rf"(?={word_start})(?<={leading_pair})(?<![\w$£€.,:]..)",  # second
        r"\b(?<=\w\w[A-Za-z][034]|\w[A-Za-z][034][034]|\w[A-Za-z]13)",  # last
        r"(?=[034]\b)(?<=\w[A-Za-z][034])|(?=3\b)(?<=\w[A-Za-z]1)",  # second to last
    ]
    digit_context = f"(?>{'|'.join(positions)})(?!{_build_identifier_pattern()})"
    not_in_address = r"(?=[A-Za-z]{1,20}(?![\w-]|\.\w))"
    return [
        *(Rule(f"[{digit}]", letter, after=digit_context) for digit, letter in _LEET.items()),
        Rule("[@]", "a", after=rf"(?>(?=\$\$|{LEET_A_SUFFIX})|(?<=[A-Za-z].){not_in_address})"),
        Rule("[$]", "s", after=r"(?>(?<=[a-z]\$|[A-Za-z@]\$\$)(?!\d)|(?<=[A-Z@].)(?=\$)|(?=[a-z]{2}))"),
        Rule("[!]", "i", after=r"(?=7?[A-Za-z])(?<=\b(?i:[b-df-hj-np-tv-z]{1,2}|[i1]d).)"),
    ]


def build_spaced_start_rule() -> Rule:
    """Start a `##` hashtag before three or more spaced letters. The text must start with a space."""
    # Sequences of one-letter words, such as "u r a" and "y a a".
    short_words = rf"(?i:[uraiyc](?: [uraiycb]){{2}}|[aeioy](?: [aeio]){{2}})\b(?!{_GAP}{_SINGLE_LETTER})"
    spaced_letters = f"[A-Za-z]{_GAP}[A-Za-z]{_GAP}{_SINGLE_LETTER}"
    return Rule(rf"""[ \t\r\n"(](?={spaced_letters})(?<![\s"(][A-Za-z] )(?!{short_words})\K""", "##")


def build_spaced_gap_rule() -> Rule:
    """Delete the gaps between the single letters that follow a `#`."""
    return Rule(rf"(?:#|\G(?!\A))[A-Za-z]\K{_GAP}(?={_SINGLE_LETTER})")
