"""Rules that remove invisible characters, HTML entities, and Markdown, HTML and BBCode syntax."""

from html.entities import name2codepoint

from hf_abuse.tokenization.builders import EMPHASIS_END, Rule

# The replacement for each group of named entities.
_ENTITIES = {
    "<": ["lt"],
    ">": ["gt"],
    '"': ["quot", "ldquo", "rdquo"],
    "'": ["apos", "lsquo", "rsquo"],
    "-": ["ndash", "mdash"],
    "...": ["hellip"],
    " ": ["nbsp"],
}
# Line separators, letters that render as a blank, and ligatures that NFKC expands up to 18 times.
_BLANKS = r"\u0085", r"\u2028", r"\u2029", r"\u2800", r"\u3164", r"\uFFA0", "ﷺ", "ﷻ"
INVISIBLE_RANGES = (
    r"\p{Cf}\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}"
    r"\x00-\x08\x0E-\x1F\u007F-\u009F\u0300-\u036F\uFDD0-\uFDEF"
)
_ACCENT = "(?:acute|grave|circ|tilde|uml|ring|cedil);"

_INLINE_TAG = (
    "(?i:a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|mark|q|s|small|span|spoiler|strike|strong|su[bp]|tt|u|wbr)"
)
_BLOCK_TAG = (
    "(?i:blockquote|body|br|center|d[dlt]|details|div|h[1-6r]|html|img|li|[ou]l|p|pre|summary|t[dhr]|table|tbody|thead)"
)
_INLINE_BBCODE = "(?i:b|color|font|highlight|i|s|size|spoiler|strike|su[bp]|u)"
_BLOCK_BBCODE = r"(?i:\*|center|code|img|indent|left|li|list|right|t[dhr]|table)"

# Attributes whose values are not prose. The value of any other attribute is kept as text.
_ATTRIBUTE_NAME = "(?i:align|border|class|color|data-[a-z-]{1,30}|dir|face|height|id|lang|rel|size|target|width)"
_EXTRA_VALUE = r"no[a-z]{6,8}|ugc|\w{1,20}-[\w-]{1,20}"  # as in rel="nofollow noopener" and class="btn btn-large"
_SIMPLE_ATTRIBUTE = rf"""{_ATTRIBUTE_NAME}=["']?[\w#%+.-]{{0,40}}(?: (?:{_EXTRA_VALUE})){{0,9}}["']?"""
_STYLE_ATTRIBUTE = r"""style=["'](?: ?[a-z-]{1,30}: ?[\w#%.()-]++(?:,? [\d#][\w%.)]*+){0,3};?){0,12} ?["']"""
_ATTRIBUTES = rf"(?>(?:\s{{1,9}}(?:{_SIMPLE_ATTRIBUTE}|{_STYLE_ATTRIBUTE})(?=[\s/>])){{0,12}})"
_TAG_END = r"\s{0,9}/?>"
_VALUE_START = r"""\s{1,9}[a-zA-Z-]{1,30}=["']"""

_ALPHANUMERIC = r"[\p{L}\p{M}\d]"
_LETTERS = f"(?>{_ALPHANUMERIC}{{1,30}})"
_PHRASE_START = r"""(?=[\p{L}\d@#"'\[|~<])"""
_CONSONANT = "[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]"


def build_numeric_entity_pattern(characters: str) -> str:
    """Return a pattern for what follows `&` in the decimal or hexadecimal entity of any of `characters`."""
    decimal = "|".join(str(ord(character)) for character in characters)
    hexadecimal = "|".join(f"{ord(character):x}" for character in characters)
    return f"#(?:0{{0,3}}(?:{decimal})|(?i:x0{{0,3}}(?:{hexadecimal})));"


def build_invisible_rule(extra_ranges: str) -> Rule:
    """Delete invisible characters, skin tones, uncomposed marks (as in struck-through text) and `extra_ranges`."""
    characters = rf"[[{INVISIBLE_RANGES}]&&[^\u200C\u200D{EMPHASIS_END}]]"
    joiner = r"[\u200C\u200D](?<![\u0600-\u0DFF].)"  # joiners are orthographic in the Arabic and Indic scripts
    return Rule(f"[{characters}{extra_ranges}]+|{joiner}")


def build_entity_rules() -> list[Rule]:
    """Decode the entities of punctuation, including those that were escaped more than once."""
    ampersand = "(?:amp;|#0?38;|#x26;)"
    rules = []
    for replacement, names in _ENTITIES.items():
        characters = "".join(chr(name2codepoint.get(name, ord("'"))) for name in names)  # HTML 4 has no &apos;
        entity = f"(?:(?:{'|'.join(names)});|{build_numeric_entity_pattern(characters)})"
        rules.append(Rule(f"&{ampersand}{{0,3}}{entity}", replacement))
    return [*rules, Rule(f"&{ampersand}{{1,3}}", "&")]


def build_accent_entity_rule() -> Rule:
    """Reduce `&eacute;` to `e`."""
    return Rule(rf"&(?=[A-Za-z]{_ACCENT})|(?<=&)[A-Za-z]\K{_ACCENT}")


def build_punctuation_rules() -> list[Rule]:
    """Replace blank characters, accents that are typed for an apostrophe, and BBCode's opening quote tag."""
    return [
        Rule("|".join(_BLANKS), " "),
        Rule("´", "'"),
        Rule("`", "'", after=r"(?<=[A-Za-z]`)(?=(?:s|m|re|ll|ve|(?<=n`)t)\b)(?<!`[A-Za-z]{1,20}`)"),
        Rule(r"""\[(?i:quote)(?:=["']?[A-Za-z0-9_;.-]{1,20}["']?)?\]""", ">"),
    ]


def build_inline_tag_rule() -> Rule:
    """Delete the known HTML and BBCode tags that can occur inside a word. Unknown tags are text."""
    return Rule(
        rf"</?{_INLINE_TAG}{_ATTRIBUTES}{_TAG_END}|<!-- ?-->"
        rf"""|\[/?{_INLINE_BBCODE}(?:=["']?[\w#%+-]{{1,20}}["']?)?\]"""
    )


def build_block_tag_rule() -> Rule:
    """Replace the other known tags with a space. `<blockquote>` becomes `>`, and prose in an attribute is kept."""
    after_value = f"{_ATTRIBUTES}(?:{_VALUE_START}|{_TAG_END})"
    alternatives = [
        f"<(?i:blockquote){_ATTRIBUTES}(?=>)",
        f"</?{_BLOCK_TAG}{_ATTRIBUTES}{_TAG_END}",
        rf"\[/?{_BLOCK_BBCODE}(?:=\w{{1,12}})?\]",
        r"""\[(?i:/quote\]|/url\]|url[=\]](?=["']?(?:http|www\.)))""",
        f"<{_INLINE_TAG}{_ATTRIBUTES}{_TAG_END}(*SKIP)(*FAIL)",  # left for the inline tag rule
        # The syntax before and after an attribute value that is kept.
        f"<(?:{_INLINE_TAG}|{_BLOCK_TAG}){_ATTRIBUTES}{_VALUE_START}",
        f"""["'](?={after_value})(?<==["'][^"<>]{{0,300}}["']){after_value}""",
    ]
    return Rule("|".join(alternatives), " ")


def build_emphasis_end_rule() -> Rule:
    """Mark the closing delimiter of Markdown emphasis. Asterisks that mask letters are not emphasis."""
    mask = (
        rf"(?<=\b[A-Za-z]\*{{1,3}}){_CONSONANT}{{1,3}}\k<inner>[A-Za-z]{{0,2}}\b"  # a**h**e
        rf"|{_CONSONANT}{{1,3}}\k<inner>{_CONSONANT}{{1,3}}\b"  # **f**k, fu*k*ng
        rf"|(?<![aeiouAEIOU*_].)(?<=\*){_CONSONANT}[A-Za-z]{{0,9}}(?<={_CONSONANT})\*{_CONSONANT}"  # m*therf*cker
    )
    phrase = rf"{_PHRASE_START}[^\n]{{1,300}}?(?<![\s*_])\K"
    alternatives = [
        rf"(?<inner>\*(?:(?<![*].)|(?<=\G.))(?>\*{{0,2}})|__)(?!{mask}){_LETTERS}\K\k<inner>"
        rf"(?=\k<inner>{_ALPHANUMERIC}|[^*]|\z)",
        rf"(?<stars>\*(?<![\w*].)(?>\*{{0,2}}))_{{0,2}}{phrase}_{{0,2}}\k<stars>(?![\w*])",
        rf"(?<underscores>_(?<![\w*@#/].)(?>_{{0,2}}))\*{{0,2}}{phrase}\*{{0,2}}\k<underscores>(?![\w*])",
    ]
    return Rule("|".join(alternatives), EMPHASIS_END)


def build_markdown_rules() -> list[Rule]:
    """Delete paired Markdown delimiters, heading markers and the opening bracket of a link."""
    emphasis = (
        f"{EMPHASIS_END}|[*_]{{1,3}}(?={_LETTERS}{EMPHASIS_END})"
        rf"|[*_](?<![\w*].)(?>[*_]{{0,4}}){_PHRASE_START}(?=(?>[^\n{EMPHASIS_END}]{{1,300}}){EMPHASIS_END})"
    )
    return [
        Rule(emphasis),
        *(
            Rule(rf"{delimiter}(?:(?=[^\n]{{0,300}}?{delimiter})|(?<={delimiter}[^\n]{{0,300}}{delimiter}))")
            for delimiter in (r"\|\|", "~~", "`")
        ),
        Rule(r">!(?=[^\n]{1,300}?!<)|!<(?<=>![^\n]{1,300}!<)"),  # a spoiler
        Rule(r"#(?<![^\n]#)#{0,5}(?= )"),
        Rule(r"(?:!\[|\[)(?=(?>[^\[\]\n]{0,300})\]\((?i:https?://|www\.))"),
    ]
