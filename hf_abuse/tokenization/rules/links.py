"""Rules that replace links and mentions with placeholders."""

from hf_abuse.tokenization.builders import COMPOUND_START, Rule

LINK = "[url]"
MENTION = "[user]"

_SCHEME = r"[hH](?i:ttps?://(?:www\.)?)|[wW](?i:ww)\.(?<!\w{4}\.)"
_SHORTENER = r"(?:t\.co|bit\.ly|youtu\.be|pic\.twitter\.com)/"
_END = "(?![A-Za-z0-9])"
_BOILERPLATE = (
    "(?i:www|com|org|net|edu|gov|info|biz|xyz|html?|php|aspx?|jpe?g|gif|index|amp|status|watch|wiki|comments"
    "|twitter|youtube|youtu|facebook|instagram|reddit|wikipedia|tinyurl|imgur)"
    rf"{_END}|(?<=\.)[A-Za-z]{{2}}(?![\w-]|\.\w{{3}})|[a-z]{{1,3}}(?=\.[a-z]{{2}}/)(?<![!-~]....)|(?:id|ref|feature|si)="
)
_SYLLABLES = "[b-df-hj-np-tv-xz]{0,3}[aeiouy][a-z]*+"
_WORD = (
    rf"(?:(?:{_SYLLABLES})?(?:[AI]?(?:[AEIOU][a-z]++|[A-Z]{_SYLLABLES}))++|{_SYLLABLES}"
    rf"|[B-DF-HJ-NP-TV-XZ]{{0,3}}[AEIOUY][A-Z]++|[AI])(?:{_END}|(?<=[A-Za-z]{{4}})(?=\d{{1,4}}{_END}))"
)
# Percent escapes, tracking parameters, and video identifiers, which may contain hyphens.
_OPAQUE = r"%\h\h|utm_[a-z]{1,9}=\w{0,30}|(?<=v=|youtu\.be/)(?=[a-z_-]{0,10}[A-Z\d])[\w-]{11}(?![\w-])"
LEET_A_SUFFIX = r"(?i:ss(?:hole|hat|wipe|e)?s?)\b"  # after which `@` is a letter and not a mention
_MENTION_START = f"@(?<![A-Za-z0-9].)(?!{LEET_A_SUFFIX})"

UNLINKED_TEXT = f"[^{COMPOUND_START}]++"


def build_whole_link_rule() -> Rule:
    """Replace a whole link with `LINK`."""
    return Rule(rf"(?:{_SCHEME})[!-~]+|\[URL\]", f" {LINK} ")


def build_whole_mention_rule() -> Rule:
    """Replace a whole mention with `MENTION`."""
    return Rule(rf"{_MENTION_START}[A-Za-z0-9_]{{1,30}}|\[USER\]", f" {MENTION} ")


def build_link_start_rule() -> Rule:
    """Replace the scheme of a link with `LINK`. A shortened link loses its identifier, which may look like words."""
    shortened = (
        r"(?:t\.co/[A-Za-z0-9]{10}(?![\w-])"
        rf"|{_SHORTENER}(?:(?=[a-z]{{0,9}}[A-Z\d])(?:[A-Za-z0-9]{{1,10}}|[\w-]{{11}})(?![\w-]))?)"
    )
    # The lookahead makes an attempt at an ordinary letter fail at once.
    return Rule(
        rf"(?=[hHwWtbyp\]\[@][tTwW.ioU(][tTwWcucRShH])"
        rf"(?:(?:\]\()?(?:{_SCHEME})(?:{shortened}|(?=[!-~]))|\b{shortened}|(?:\[URL\]|@URL)(?![!-~]))",
        f" {LINK} {COMPOUND_START}",
    )


def build_link_separator_rule() -> Rule:
    """Reduce the rest of a link to its words, without punctuation, top-level domains and opaque identifiers."""
    word = f"(?!{_BOILERPLATE}){_WORD}"
    separator = rf"{_OPAQUE}|[!-/:-@\[-`{{-~]|(?!{word})[A-Za-z0-9]++"
    return Rule(
        rf"(?:{COMPOUND_START}|\G(?!\A))(?:(?!{_OPAQUE}){word})?+\K(?>(?:{separator}){{1,100}})", f" {COMPOUND_START}"
    )


def build_handle_suffix_rule() -> Rule:
    """Delete the digits and underscores that end the handle of a mention."""
    return Rule(rf"{_MENTION_START}[A-Za-z0-9_]{{0,30}}?[A-Za-z]\K[0-9_]++(?![A-Za-z])")


def build_mention_rule() -> Rule:
    """Replace the `@` of a mention with `MENTION`. The handle is kept if it contains a word."""
    anonymized = "(?i:user(?:name)?)(?![A-Za-z0-9_])"
    attribution = r'(?<=(?:\b[Rr][Tt] |["“])@)[A-Za-z0-9_]{1,15}(?=:)'  # RT @name:
    has_word = (
        r"(?=[A-Za-z0-9_]{0,30}?(?i:[aeiouy][a-z]{2}|[a-z][aeiouy][a-z]|[a-z]{2}[aeiouy])"
        r"|[a-z013457]{4,30}\b(?<=[a-z]))"
    )
    return Rule(
        rf"{_MENTION_START}(?:{anonymized}|{attribution}|{has_word}_*+|[A-Za-z0-9_]{{1,30}})|\[USER\]",
        f" {MENTION} {COMPOUND_START}",
    )
