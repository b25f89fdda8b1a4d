"""The result that `hf-abuse score` writes for each text."""

import logging
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hf_abuse.classifier import Classifier
from hf_abuse.io.writers import ResultColumn, get_prediction_columns

logger = logging.getLogger(__name__)


class ScoreResult(NamedTuple):
    label: str
    flagged: bool | None
    scores: dict[str, float]
    unsupported_language: str | None


def score_texts(classifier: Classifier, texts: Sequence[str]) -> list[ScoreResult]:
    pairs = zip(classifier.predict(texts), classifier.find_unsupported_languages(texts), strict=True)
    return [ScoreResult(result.label, result.flagged, result.scores, language) for result, language in pairs]


def get_result_columns(classifier: Classifier) -> list[ResultColumn]:
    """Return the prediction columns, followed by `unsupported_language` if the model lists its languages."""
    columns = get_prediction_columns(classifier.label_schema.names)
    return [*columns, ResultColumn("unsupported_language", str)] if classifier.languages else columns


class UnsupportedLanguageCounter(Counter[str]):
    def record(self, results: list[ScoreResult]) -> list[ScoreResult]:
        """Count `results` by their unsupported language, and return them."""
        self.update(result.unsupported_language for result in results if result.unsupported_language)
        return results

    def log_summary(self) -> None:
        if total := self.total():
            logger.warning(
                "%s in a language that the model does not support (%s). Do not rely on the scores of rows that have"
                " an unsupported_language.",
                f"{total:,} texts are" if total > 1 else "1 text is",
                ", ".join(f"{code}: {count:,}" for code, count in self.most_common(10)),
            )
