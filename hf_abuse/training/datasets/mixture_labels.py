"""The outputs of a corpus mixture, and what one target implies about another."""

from collections.abc import Mapping

ABUSIVE = "abusive"
HATE = "hate"
PROFANITY = "profanity"

# Each output, in column order, with the output that it is a subtype of. A parent precedes its subtypes.
LABEL_PARENTS: dict[str, str | None] = {
    ABUSIVE: None,
    HATE: ABUSIVE,
    "insult": ABUSIVE,
    "threat": ABUSIVE,
    PROFANITY: None,
}


def impute_targets(known: Mapping[str, float], predicted: Mapping[str, float]) -> dict[str, float]:
    """Return each target that can be derived: from `known`, else from what `known` implies, else from `predicted`."""
    certain = dict(known)
    for label, parent in LABEL_PARENTS.items():
        if parent and certain.get(parent) == 0:
            certain.setdefault(label, 0.0)
    targets = {**predicted, **certain}
    subtypes = [label for label, parent in LABEL_PARENTS.items() if parent == ABUSIVE]
    subtype_targets = [targets[label] for label in subtypes if label in targets]
    if len(subtype_targets) == len(subtypes) or 1 in subtype_targets:
        targets.setdefault(ABUSIVE, max(subtype_targets))
    return targets
