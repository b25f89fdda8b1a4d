"""Maps a model's labels to the categories of abuse from which other APIs' scores are derived."""

from collections.abc import Mapping

from hf_abuse.labels import LabelSchema

from .service import TextResult

FLAG_CATEGORY = "abusive"

# The label names of the bundled models come first, then those of the Jigsaw datasets.
_LABEL_NAMES_BY_CATEGORY = {
    "hate": ("hate", "identity_attack", "identity_hate"),
    "insult": ("insult",),
    "threat": ("threat",),
    "profanity": ("profanity", "obscene"),
    "sexual": ("sexual", "sexually_explicit", "sexual_explicit"),
    "severe": ("severe_toxicity", "severe_toxic"),
}
_SEVERITY_INPUTS = {FLAG_CATEGORY, "hate", "insult", "threat", "profanity"}


class CategoryMapper:
    """Knows which `categories` a model can score, and computes their scores."""

    def __init__(self, label_schema: LabelSchema) -> None:
        self._labels_by_category = {
            category: label_schema.names[indices[0]]
            for category, names in _LABEL_NAMES_BY_CATEGORY.items()
            if (indices := [index for index in map(label_schema.find_index, names) if index is not None])
        }
        self.categories = set(self._labels_by_category) | ({FLAG_CATEGORY} if label_schema.flag_labels else set())
        self._derives_severity = "severe" not in self.categories and self.categories >= _SEVERITY_INPUTS
        if self._derives_severity:
            self.categories.add("severe")

    def compute_scores(self, result: TextResult) -> dict[str, float]:
        """Return a score for each of `categories`."""
        scores = {category: result.prediction.scores[label] for category, label in self._labels_by_category.items()}
        if result.flag_score is not None:
            scores[FLAG_CATEGORY] = result.flag_score
        if self._derives_severity:
            scores["severe"] = compute_severity(scores)
        return scores


def compute_severity(scores: Mapping[str, float]) -> float:
    """Score hate, threats and obscene insults high, and mild insults and harmless profanity low."""
    obscene_insult = scores["insult"] * max(scores["profanity"], scores.get("sexual", 0))
    return scores[FLAG_CATEGORY] * max(scores["hate"], scores["threat"], obscene_insult)
