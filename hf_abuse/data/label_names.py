"""Inference, from a label's name, of whether it means abuse."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from hf_abuse.errors import ArgumentError


class _Polarity(Enum):
    ABUSIVE = auto()
    HARMLESS = auto()
    UNRELATED = auto()  # a moderation category that is not abuse, such as spam


# The patterns match a name in lowercase without separators, so that every case convention has the same form.
_ABUSE_TERM = (
    r"(?:severe(?:ly)?|very|highly|mild(?:ly)?|extremely|identity|personal|sexual|racial|religious|verbal|cyber|death"
    r"|implicit(?:ly)?|explicit(?:ly)?|overt(?:ly)?|covert(?:ly)?|targeted|policy|rule)*"
    r"(?:abus(?:e|ive)|toxic(?:ity)?|hate(?:ful)?|hatred|offens(?:e|ive)|offence|insult(?:ing)?|threat(?:ening)?"
    r"|harass(?:ment|ing)|bully(?:ing)?|aggress(?:ion|ive)|(?:rac|sex|able)is[tm]|misogyn(?:y|ous|istic)|attack"
    r"|(?:homo|trans|xeno|islamo)phobi[ac]|antisemiti(?:c|sm)|violen(?:t|ce)|hostil(?:e|ity)|harm(?:ful)?|slur|doxx?ing"
    r"|derogatory|discriminat(?:ion|ory)|incivility|violat(?:ion|ing))s?"
    r"(?:speech|language|content|comment|post|text|tweet)?"
)
_VERDICT = (
    r"bad|rude|nasty|mean|remov(?:ed?|al)|deleted?|(?:reject|block)(?:ed)?|ban(?:ned)?|flag(?:ged)?|hide|hidden"
    r"|den(?:y|ied)|declined?"
)
_ACCEPTANCE = (
    r"ok(?:ay)?|fine|good|safe|clean|civil|polite|kind|nice|friendly|benign|harmless|normal|keep|kept|allow(?:ed)?"
    r"|approved?|accept(?:ed|able)?|appropriate|respectful|compliant|innocent|innocuous|publish(?:ed)?|ham"
)
_NEGATABLE_NAMES = {
    _Polarity.ABUSIVE: re.compile(rf"(?:{_ABUSE_TERM}(?:or|and)?)+|{_VERDICT}"),
    _Polarity.HARMLESS: re.compile(_ACCEPTANCE),
    _Polarity.UNRELATED: re.compile(r"spam|profan(?:e|ity)|obscen(?:e|ity)|swear(?:ing)?|counterspeech"),
}
_OTHER_NAMES = {  # the abbreviations are those of OLID, TRAC and HASOC
    _Polarity.ABUSIVE: re.compile(r"1|t|y|x|true|yes|off|offn|hof|[oc]ag"),
    _Polarity.HARMLESS: re.compile(r"0|f|n|false|no|not|non|none|nag|neutral|neither|no(?:action|issue|problem)s?"),
}
_NEGATIONS = {_Polarity.ABUSIVE: _Polarity.HARMLESS, _Polarity.HARMLESS: _Polarity.ABUSIVE}
_MAX_NAME_CHARACTERS = 60


def _get_polarity(label: str) -> _Polarity | None:
    """Return the meaning of a name, or `None` if it is ambiguous."""
    name = re.sub(r"^[\s_]+|(?<=\w)[\s_/,&+.-]+|[\s_.]+$", "", label.casefold())  # keeps the sign of -1, and "?"
    if len(name) > _MAX_NAME_CHARACTERS:
        return None
    for polarity, pattern in _OTHER_NAMES.items():
        if pattern.fullmatch(name):
            return polarity
    return _get_term_polarity(name)


def _get_term_polarity(name: str) -> _Polarity | None:
    name = re.sub(r"^(?:is(?!lam)|has|contains|should)", "", name)
    for polarity, pattern in _NEGATABLE_NAMES.items():
        if pattern.fullmatch(name):
            return polarity
    terms = [name.removeprefix(prefix) for prefix in ("not", "non", "no", "un", "in", "im", "dis")]
    for term in [*terms, name.removesuffix("free")]:
        if term != name and (term_polarity := _get_term_polarity(term)):
            return _NEGATIONS.get(term_polarity, term_polarity)
    return None


def is_negative_label(label: str) -> bool:
    """Return whether the name unambiguously means "not abuse"."""
    return _get_polarity(label) is _Polarity.HARMLESS


def is_moderation_label(label: str) -> bool:
    """Return whether a column name is a moderation category or verdict."""
    return len(label.strip()) > 1 and _get_polarity(label) is not None


def infer_flag_labels(labels: Sequence[str], *, multi_label: bool = False) -> list[str]:
    """Return the labels that mean abuse, or an empty list if the names do not determine them.

    :param multi_label: Whether the labels are independent, so that an ambiguous one can be ignored. Among classes, one
        ambiguous name prevents inference, because its rows would have to count as either abusive or harmless.
    """
    polarities = {label: _get_polarity(label) for label in labels}
    if None in polarities.values() and not multi_label:
        return []
    return [label for label, polarity in polarities.items() if polarity is _Polarity.ABUSIVE]


def resolve_flag_labels(labels: Sequence[str], flag_labels: Sequence[str], *, multi_label: bool = False) -> list[str]:
    """Return the members of `labels` that match `flag_labels` in any letter case, or else the inferred ones.

    :raises ArgumentError: If `flag_labels` contains an unknown label, or is empty and cannot be inferred.
    """
    spellings = {label.casefold(): label for label in labels}
    listing = ", ".join(map(repr, sorted(labels)))
    if unknown := [name for name in flag_labels if name.casefold() not in spellings]:
        raise ArgumentError(f"`flag_labels` contains {unknown[0]!r}, but the labels are {listing}.", "flag_labels")
    resolved = [spellings[name.casefold()] for name in flag_labels]
    resolved = resolved or infer_flag_labels(labels, multi_label=multi_label)
    if not resolved:
        message = f"The names {listing} do not determine which labels mean abuse. List them with `flag_labels`."
        raise ArgumentError(message, "flag_labels")
    return resolved
