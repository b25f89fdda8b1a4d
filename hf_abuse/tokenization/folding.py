"""Case and accent folding for WordPiece vocabularies, and its conversion to lookup tables."""

from dataclasses import dataclass
from functools import cache
from typing import Self

from tokenizers import normalizers
from tokenizers.normalizers import Normalizer

from .builders import Rule, build_class_ranges, compile_rules

_DIACRITICS = (
    r"[\u0300-\u036F\u0483-\u0489\u1AB0-\u1AFF\u1DC0-\u1DFF\u20D0-\u20FF\uFE00-\uFE0F\uFE20-\uFE2F"
    r"\u0640[\p{Mn}&&[\u0600-\u06FF\u08A0-\u08FF]]]+"
)
_PROBE_SEPARATOR = "|"
_PROBED_CODE_POINTS = (range(0x09, 0x0E), range(0x41, 0x5B), range(0xA0, 0xD800), range(0xE000, 0x32400))


def build_multilingual_normalizer() -> Normalizer:
    """Return a replacement for BERT's uncased normalizer that strips only the marks that are not letters.

    Latin, Greek, Cyrillic and Arabic lose their diacritics. Devanagari and kana keep their marks, and Hangul stays
    composed. Han characters are separated by spaces, as in BERT.
    """
    return normalizers.Sequence(
        [
            normalizers.BertNormalizer(strip_accents=False),
            normalizers.NFD(),
            *compile_rules(Rule(_DIACRITICS)),
            normalizers.NFC(),
            normalizers.Replace("ı", "i"),
        ]
    )


@dataclass(frozen=True)
class CharacterFolding:
    """The effect of a character-wise normalizer, in a form that other rules can absorb.

    :param replacements: The replacement for each character that changes.
    :param deleted_ranges: Character class contents for the characters that are deleted.
    :param isolated_ranges: Character class contents for the characters that become words of their own.
    """

    replacements: dict[str, str]
    deleted_ranges: str = ""
    isolated_ranges: str = ""

    @classmethod
    def from_normalizer(cls, normalizer: Normalizer) -> Self:
        return cls(*_probe_normalizer(normalizer.__getstate__()))


def is_character_wise(normalizer: Normalizer) -> bool:
    """Return whether `normalizer` is known to transform each character independently of its neighbours."""
    is_multilingual = normalizer.__getstate__() == build_multilingual_normalizer().__getstate__()
    return is_multilingual or isinstance(normalizer, normalizers.BertNormalizer)


@cache
def _probe_normalizer(state: bytes) -> tuple[dict[str, str], str, str]:
    normalizer = normalizers.Sequence([])
    normalizer.__setstate__(state)
    characters = [chr(code_point) for code_points in _PROBED_CODE_POINTS for code_point in code_points]
    outputs = normalizer.normalize_str(_PROBE_SEPARATOR.join(characters)).split(_PROBE_SEPARATOR)
    replacements, deleted, isolated = {}, [], []
    for character, output in zip(characters, outputs, strict=True):
        if not output:
            deleted.append(character)
        elif output[0] == output[-1] == " " and output.strip():
            isolated.append(character)
        elif output != character:
            replacements[character] = output
    return replacements, build_class_ranges(deleted), build_class_ranges(isolated)
