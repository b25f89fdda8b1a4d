"""Detects texts in a language that a model does not support.

Common words and language-specific letters identify nearly all supported text. The remainder is classified by its
script, by the common words of other languages, and by CLD3.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import Any

# One line per language: its code, then its words. Written by scripts/build_common_words.py.
COMMON_WORDS_PATH = Path(__file__).with_name("common_words.txt")

FIRST_CHECK_LENGTH = 120
MAX_SAMPLE_LENGTH = 600
# A text is accepted if it has this fraction of common words, or this many in its first `FIRST_CHECK_LENGTH` characters.
MIN_COMMON_WORD_FRACTION = 0.25
MIN_COMMON_WORD_COUNT = 3
MIN_SCRIPT_FRACTION = 1 / 3  # of the characters, from which a script decides the language

# For each language: a pattern that identifies it, and the letters of other languages that the pattern also matches.
_LETTER_PATTERNS = {
    "ar": ("[ء-ي]{3}", "[ٹ-ە]"),
    "ja": ("[ぁ-ヿ一-鿿ｦ-ﾟ]{2}", "(?!)"),
    "ko": ("[가-힣ㄱ-ㅣ]{2}", "(?!)"),
    "zh": ("[一-鿿]{2}", "[ぁ-ヿ]"),
}
# The letters of each non-Latin script, and the languages that are written in it, most widely used first.
_SCRIPT_LANGUAGES = {
    r"\u0400-\u052f": ("ru", "uk", "bg", "sr", "be", "mk", "kk", "ky", "mn", "tg"),
    r"\u0621-\u06d5": ("ar", "fa", "ur", "ps", "sd"),
    r"\u0900-\u097f": ("hi", "mr", "ne"),
    r"\u3041-\u30ff": ("ja",),
    r"\u4e00-\u9fff": ("zh", "ja"),
    r"\uac00-\ud7a3": ("ko",),
}
# Greek, Armenian, Hebrew, and the scripts from Bengali to Khmer, for which CLD3 is always reliable.
_OTHER_SCRIPTS = r"\u0386-\u03ce\u0531-\u05ea\u0980-\u10ff\u1200-\u137f\u1780-\u17ff"
_PERSIAN_LETTER = re.compile("[کی]")  # the forms of kaf and yeh that Arabic does not use
_NON_LATIN_LETTER = re.compile(r"[\u0386-\u17ff\u3041-\ud7a3\uff66-\uff9f]")
_PUNCTUATION_TO_SPACE = bytes.maketrans(b"!\"'()*,.:;?", b" " * 11)
_NON_PROSE = re.compile(r"[@#]\w+|https?://\S+|www\.\S+|(?<![a-zß-ɏ])[a-zß-ɏ]*+[\d_][\d_a-zß-ɏ]*")
# Letters and vowel signs, which `\w` excludes in the Indic and South-East Asian scripts.
_WORD = re.compile(r"(?:[^\W\d_]|[\u0900-\u0963\u0971-\u109f\u1780-\u17d3]){2,}")
_REPEATED = re.compile(r"(..?)\1{2,}")
_DISGUISED = re.compile(r"[ɡɪɴʀʏʙʜʟᴀ-ᶿ]|[a-z][Ͱ-ԯ]|[Ͱ-ԯ][a-z]")

_CLD3_CODES = {"iw": "he", "fil": "tl"}
# CLD3 often returns these codes for slang, names and transliteration, so they need more evidence.
_UNRELIABLE_CODES = frozenset(
    "af ceb co cy eo eu fy ga gd gl ha haw hmn ht ig jv ku la lb mg mi ms mt ny sm sn so st su uz xh yo zu".split()  # noqa: SIM905
)


def parse_language_tag(tag: str) -> str:
    """Return the language code of a BCP 47 tag such as `pt-BR`."""
    return re.split("[-_]", tag.lower())[0]


def extract_words(text: str) -> list[str]:
    """Return the lower-case words of `text`, without links, mentions, hashtags and words in look-alike letters."""
    prose = _NON_PROSE.sub(" ", unicodedata.normalize("NFKC", text[:MAX_SAMPLE_LENGTH])[:MAX_SAMPLE_LENGTH].lower())
    words = _WORD.findall(_REPEATED.sub(r"\1", prose))
    return [word for word in words if word.isascii() or not _DISGUISED.search(word)]


def find_unsupported_languages(texts: Sequence[str], languages: Sequence[str]) -> list[str | None]:
    """Return, for each text, the code of its language if that is clearly not one of `languages`, else `None`.

    :param languages: ISO 639-1 codes. If empty, every result is `None`.
    """
    if not languages:
        return [None] * len(texts)
    checker = _create_checker(frozenset(map(parse_language_tag, languages)))
    return [checker.find_unsupported_language(text) for text in texts]


def detect_language(text: str, languages: Sequence[str]) -> str:
    """Return the unsupported language of `text` if it has one, else the most likely of `languages`."""
    codes = [parse_language_tag(tag) for tag in languages]
    if unsupported := find_unsupported_languages([text], codes)[0]:
        return unsupported
    prose = " ".join(extract_words(text))
    for ranges, script_codes in _SCRIPT_LANGUAGES.items():
        if prose and len(re.findall(f"[{ranges}]", prose)) >= MIN_SCRIPT_FRACTION * len(prose):
            codes = [code for code in script_codes if code in codes] or codes
            break
    words, detected = prose.encode().split(), prose and _run_detector(prose)[0]
    common_words = _read_common_words()
    return max(codes, key=lambda code: len(common_words.get(code, set()).intersection(words)) + (code == detected) / 2)


class _LanguageChecker:
    def __init__(self, languages: frozenset[str]) -> None:
        self.languages = languages
        lists = _read_common_words()
        self.supported_words = set().union(*(lists[code] for code in lists.keys() & languages))
        self.unsupported_words = {
            code: words - self.supported_words for code, words in lists.items() if code not in languages
        }
        # Without the words that an unsupported language also uses.
        self.common_words = self.supported_words.difference(*(lists[code] for code in self.unsupported_words))
        scripts = [ranges for ranges, codes in _SCRIPT_LANGUAGES.items() if languages.isdisjoint(codes)]
        self.foreign_script = re.compile(f"[{_OTHER_SCRIPTS}{''.join(scripts)}]{{2,}}")
        self.letter_patterns = [
            (re.compile(required), re.compile(forbidden))
            for code, (required, forbidden) in _LETTER_PATTERNS.items()
            if code in languages
        ]

    def find_unsupported_language(self, text: str) -> str | None:
        return None if self._is_clearly_supported(text[:FIRST_CHECK_LENGTH]) else self._classify_text(text)

    def _is_clearly_supported(self, text: str) -> bool:
        if not text.isascii() and _NON_LATIN_LETTER.search(text):
            if self.foreign_script.search(text):
                return False
            for required, forbidden in self.letter_patterns:
                if required.search(text) and not forbidden.search(text):
                    return True
        words = text.lower().encode(errors="ignore").translate(_PUNCTUATION_TO_SPACE).split()
        count = len(self.common_words.intersection(words))
        return count >= MIN_COMMON_WORD_COUNT or count >= MIN_COMMON_WORD_FRACTION * (len(words) - text.count("@"))

    def _classify_text(self, text: str) -> str | None:
        words = list(dict.fromkeys(extract_words(text)))
        prose = " ".join(words)
        foreign_prose = " ".join(self.foreign_script.findall(prose))
        if len(set(foreign_prose) - {" "}) >= 2 and len(foreign_prose) >= MIN_SCRIPT_FRACTION * len(prose):
            return self._classify_script(foreign_prose)

        encoded_words = prose.encode().split()
        common_count = len(self.common_words.intersection(encoded_words))
        listed_code, listed_count = self._find_listed_language(prose)
        if listed_count >= max(2, common_count + 1, MIN_COMMON_WORD_FRACTION * len(words)):
            return listed_code
        if len(words) < 2 or common_count >= MIN_COMMON_WORD_FRACTION * len(words):
            return None
        code, probability = _run_detector(prose)
        is_short = (len(words) < 3 or len(prose) < 15) and not _PERSIAN_LETTER.search(prose)
        if code in self.unsupported_words:  # CLD3 and the language's word list must agree
            is_reliable = len(self.unsupported_words[code].intersection(encoded_words)) > common_count
        elif is_short or 2 * len(self.supported_words.intersection(encoded_words)) >= len(words):
            is_reliable = False
        elif code in _UNRELIABLE_CODES:
            is_reliable = probability >= 0.99 and len(words) >= 5 and not common_count
        else:  # the probability is divided between closely related languages, such as Czech and Slovak
            is_reliable = probability >= 0.9 or (probability >= 0.5 and len(words) >= 5 + 4 * common_count)
        return code if is_reliable and code not in self.languages else None

    def _classify_script(self, prose: str) -> str | None:
        """Name the language of `prose`, which has only letters of `foreign_script`."""
        code, probability = _run_detector(prose)
        codes = next((codes for ranges, codes in _SCRIPT_LANGUAGES.items() if re.search(f"[{ranges}]", prose)), None)
        if codes and not (code in codes and probability >= 0.99 and len(prose) >= 20):
            listed_code, listed_count = self._find_listed_language(prose)
            code = listed_code if listed_count else codes[0]
        return None if code in self.languages else code

    def _find_listed_language(self, prose: str) -> tuple[str, int]:
        """Return the unsupported language that has the most common words in `prose`, and their count."""
        words = prose.encode().split()
        counts = [(code, len(listed.intersection(words))) for code, listed in self.unsupported_words.items()]
        return max(counts, key=itemgetter(1), default=("", 0))


_create_checker = cache(_LanguageChecker)


@cache
def _read_common_words() -> dict[str, set[bytes]]:
    """Read each language's words as UTF-8, because `bytes.translate` is much faster than `str.translate`."""
    lines = map(bytes.split, COMMON_WORDS_PATH.read_bytes().splitlines())
    return {code.decode(): set(words) for code, *words in lines}


@cache
def _load_detector() -> Any:
    import gcld3

    return gcld3.NNetLanguageIdentifier(min_num_bytes=0, max_num_bytes=2 * MAX_SAMPLE_LENGTH)


def _run_detector(text: str) -> tuple[str, float]:
    result = _load_detector().FindLanguage(text)
    code = parse_language_tag(result.language)
    is_transliteration = code != result.language  # such as "el-Latn", which CLD3 also returns for other languages
    return _CLD3_CODES.get(code, code), 0.0 if is_transliteration else result.probability
