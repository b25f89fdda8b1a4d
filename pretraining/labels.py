"""The label columns that every stage shares."""

import re

GROUP_PATTERNS = {
    "race": r"blacks?|whites?|asians?|african.?s?|non-white|brown people|negro\w*|nigg\w+|chinks?|gooks?|coons?|racial",
    "religion": r"muslims?|islam\w*|jews?|jewish|kikes?|muzz\w+|christians?|catholics?|hindus?|sikhs?|atheists?",
    "gender": r"wom[ae]n|females?|girls?|feminists?|trans(?:gender\w*)?|trann(?:y|ies)|ladies",
    "sexuality": r"gays?|lesbians?|homosexuals?|homos?|bisexuals?|queers?|fag\w*|dykes?|lgbt\w*",
    "disability": r"disab\w+|autis\w+|cripples?|handicapped|wheelchairs?|mentally ill|down.?s? syndrome|deaf|blind",
    "origin": r"(?:im)?migrants?|refugees?|foreigners?|illegals|mexicans?|asylum|pakis?|chinese|arabs?|polish|indians?",
}
GROUP_LABELS = [f"target_{group}" for group in GROUP_PATTERNS]
ABUSE_SUBTYPES = ["hate", "insult", "threat"]
SECONDARY_LABELS = ["profanity", "sexual"]
LABEL_PARENTS = dict.fromkeys(ABUSE_SUBTYPES, "abusive") | dict.fromkeys(GROUP_LABELS, "hate")

# The learned outputs of the bundled models, in column order.
OUTPUT_LABELS = ["abusive", *ABUSE_SUBTYPES, *SECONDARY_LABELS, *GROUP_LABELS]
ABUSIVE_INDEX = OUTPUT_LABELS.index("abusive")
# Only the teacher learns the last two. `offensive` includes plain swearing, and `hostile` includes anger and scorn.
TEACHER_LABELS = [*OUTPUT_LABELS, "offensive", "hostile"]

_GROUP_REGEXES = {group: re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE) for group, pattern in GROUP_PATTERNS.items()}


def find_groups(text: str) -> set[str]:
    """Return the kinds of group that an English text names, by keyword."""
    return {group for group, regex in _GROUP_REGEXES.items() if regex.search(text)}


def encode_groups(groups: set[str]) -> dict[str, float]:
    """Return the `target_*` labels of a hateful text that attacks exactly `groups`, or none if that is empty."""
    return {f"target_{group}": float(group in groups) for group in GROUP_PATTERNS} if groups else {}
