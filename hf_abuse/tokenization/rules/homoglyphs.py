"""Rules for letters and punctuation that resemble those of another script or style."""

import re
import unicodedata

from hf_abuse.tokenization.builders import Rule

GREEK_AND_CYRILLIC = r"\u0370-\u052F"

# The Cyrillic and Greek letters that resemble each Latin letter.
_HOMOGLYPHS = {
    "a": "аАαΑ",
    "b": "вВΒ",
    "c": "сС",
    "d": "ԁ",
    "e": "еЕεΕ",
    "h": "һнНΗ",
    "i": "іІιΙ",
    "j": "јЈ",
    "k": "кКκΚ",
    "m": "мМΜ",
    "n": "пηΝ",
    "o": "оОοΟ",
    "p": "рРρΡ",
    "s": "ѕЅ",
    "t": "тТτΤ",
    "u": "υ",
    "v": "ν",
    "w": "ԝω",
    "x": "хХχΧ",
    "y": "уУγΥ",
}
_CYRILLIC_HOMOGLYPHS = dict(zip("aceiopxyACEIOPXY", "асеіорхуАСЕІОРХУ", strict=True))
PLAIN_PUNCTUATION = dict(zip("‘’ʼ´“”„–—", "''''\"\"\"--", strict=True))
_STYLED = re.compile(r"(?:LATIN LETTER SMALL CAPITAL|(?:NEGATIVE )?(?:SQUARED|CIRCLED) LATIN CAPITAL LETTER) ([A-Z])")


def get_styled_letters() -> dict[str, str]:
    """Map the decorative letters that NFKC does not change, such as small capitals, to plain ones."""
    named = ((chr(code), _STYLED.fullmatch(unicodedata.name(chr(code), ""))) for code in range(0x250, 0x1F200))
    return {letter: match[1].lower() for letter, match in named if match} | {"ɑ": "a", "ɡ": "g"}


def build_homoglyph_rules() -> list[Rule]:
    """Rewrite a mixed-script word in the script that can spell all of it. Single-script words are unchanged."""
    non_latin, cyrillic = f"[{GREEK_AND_CYRILLIC}]", r"[\u0400-\u052F]"
    has_non_homoglyph = _build_word_lookaround(f"[{non_latin}&&[^{''.join(_HOMOGLYPHS.values())}]]")
    has_latin_only_letter = _build_word_lookaround("[[A-Za-z]&&[^aceiopxyACEIOPXY]]")
    is_only_non_latin_letter = (
        f"(?![A-Za-z]{{0,15}}{non_latin})(?<!{non_latin}[A-Za-z]{{0,15}}.)"
        "(?:(?=[A-Za-z]{2})|(?<=[A-Za-z].)(?=[A-Za-z])|(?<=[A-Za-z]{2}.))"
    )
    is_mostly_cyrillic = "|".join(
        [
            has_non_homoglyph,
            _build_word_lookaround(f"{cyrillic}[A-Za-z]{{0,3}}{cyrillic}"),
            f"(?<={cyrillic}[A-Za-z]{{1,4}})(?=[A-Za-z]{{0,3}}{cyrillic})",
            r"(?<=\b..)\b|(?<=\b.)(?=.\b)",
        ]
    )
    to_latin = f"(?>{has_latin_only_letter}(?!{has_non_homoglyph})|{is_only_non_latin_letter})"
    to_cyrillic = f"(?>{_build_word_lookaround(cyrillic)})(?!{has_latin_only_letter})(?>{is_mostly_cyrillic})"
    return [
        *(Rule(f"[{letters}]", latin, f"(?={non_latin})", to_latin) for latin, letters in _HOMOGLYPHS.items()),
        *(Rule(f"[{latin}]", letter, "(?=[A-Za-z])", to_cyrillic) for latin, letter in _CYRILLIC_HOMOGLYPHS.items()),
    ]


def _build_word_lookaround(pattern: str) -> str:
    """Return a zero-width pattern that matches after a letter if `pattern` matches nearby in the same word."""
    letter = f"[A-Za-z{GREEK_AND_CYRILLIC}]"
    return f"(?:(?={letter}{{0,15}}?{pattern})|(?<={pattern}{letter}{{1,16}}))"
