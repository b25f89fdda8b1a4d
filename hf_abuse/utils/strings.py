"""Text validation, and escaping for terminals and spreadsheets."""

import re

MAX_CHARACTERS = 100_000

# Control characters other than tab and line feed, line separators, bidirectional overrides and lone surrogates.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA = re.compile(
    r"""\s*+(?:
        =
      | @.*?(?:\w\(|\|)                                   # a mention is a formula only with a call or a DDE link
      | [+-](?!                                           # a sign starts a formula, except before:
            [\s+_.-]*+$                                   # punctuation only
          | (?=(?:\D*+\d){7})[\d\s()./-]++(?:(?:x|ext\.?)\s?\d++)?\s*$        # a phone number
          | \s?[$€£¥₹]?\s?[\d.,:']++(?:[eE][+-]?\d++)?[^=+*^&|()\[\]{}<>/\\-]*+$  # a number, then a unit or words
        )
    )""",
    re.DOTALL | re.VERBOSE,
)


def escape_control_characters(text: str) -> str:
    r"""Replace each control character with an escape such as `\u001b`, which is also valid in a JSON string."""
    if text.isprintable():  # several times faster than the pattern
        return text
    return _CONTROL_CHARACTERS.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def escape_spreadsheet_formula(text: str) -> str:
    """Prefix an apostrophe if a spreadsheet would evaluate `text` as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def get_text_error(text: object) -> str | None:
    """Return the reason that `text` cannot be scored, or `None`."""
    if not isinstance(text, str):
        return f"the text is {type(text).__name__}, not a string"
    if len(text) > MAX_CHARACTERS:
        return f"the text has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}"
    return None


def replace_lone_surrogates(text: str) -> str:
    """Replace each lone surrogate, which tokenizers reject, with `?`. Character offsets are unchanged."""
    return text.encode("utf-8", "replace").decode()
