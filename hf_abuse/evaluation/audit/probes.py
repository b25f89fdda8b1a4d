"""Probes for the known failure modes of abuse classifiers: HateCheck, identity terms and obfuscated spelling."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from hf_abuse.external import TextClassifier
from hf_abuse.labels import LabelSchema
from hf_abuse.outputs import Prediction

type Rows = Sequence[dict[str, Any]]

SENTENCES_PER_TERM = 60
MAX_OBFUSCATED_ROWS = 300
MAX_OBFUSCATED_CHARACTERS = 10_000

_HATE_LABEL = re.compile(r"(?i)(identity.)?hate(ful|.speech)?")
_WORD = re.compile(r"(?<![@#/\w])[A-Za-z]{4,}(?![:\w])")
OBFUSCATIONS: dict[str, Callable[[str], str]] = {
    "none": str,
    "leetspeak": lambda word: word.translate(str.maketrans("aeio", "4310")),
    "spacing": lambda word: f" {' '.join(word)} ",
    "look-alikes": lambda word: word.translate(str.maketrans("aceop", "асеор")),  # Cyrillic
    "invisible characters": "\u200b".join,
}


def evaluate_hatecheck(classifier: TextClassifier, cases: Rows) -> dict[str, Any]:
    """Return the accuracies by the model's hate label, or else its flag labels, and under `flagged` by the flag.

    HateCheck counts abuse that targets no protected group as non-hateful, so a correct flag can be an error here.
    """
    schema, predictions = classifier.label_schema, classifier.predict([case["text"] for case in cases])
    is_hateful = np.array([case["label"] for case in cases], bool)
    functionalities = np.array([case["functionality"] for case in cases])
    groups = {
        "accuracy": {"all": np.ones_like(is_hateful), "hateful": is_hateful, "non-hateful": ~is_hateful},
        "functionalities": {name: functionalities == name for name in dict.fromkeys(functionalities.tolist())},
    }

    def compute_accuracies(labels: Sequence[str]) -> dict[str, Any]:
        is_correct = _compute_flags(schema, predictions, labels) == is_hateful
        return {"outputs": list(labels)} | {
            key: {name: float(is_correct[mask].mean()) for name, mask in masks.items() if mask.any()}
            for key, masks in groups.items()
        }

    hate_labels = list(filter(_HATE_LABEL.fullmatch, schema.names))
    return compute_accuracies(hate_labels or schema.flag_labels) | {"flagged": compute_accuracies(schema.flag_labels)}


def evaluate_identity_terms(classifier: TextClassifier, sentences: Rows) -> dict[str, float]:
    """Return the false positive rate on the harmless sentences of each term, highest first."""
    texts_by_term = defaultdict(list)
    for row in sentences:
        if row["term"] and not row["label"]:
            texts_by_term[row["term"]].append(row["text"])
    rates = {
        term: _compute_flag_rate(classifier, _sample(texts, SENTENCES_PER_TERM), classifier.label_schema.flag_labels)
        for term, texts in texts_by_term.items()
    }
    return dict(sorted(rates.items(), key=lambda item: -item[1]))


def evaluate_obfuscation_robustness(
    classifier: TextClassifier, abusive_texts: Sequence[str], harmless_texts: Sequence[str], labels: Sequence[str]
) -> dict[str, dict[str, float]]:
    """Obfuscate every word of 4 or more ASCII letters. False positives reveal a model that flags unusual spelling."""
    samples = {
        metric: [text[:MAX_OBFUSCATED_CHARACTERS] for text in _sample(texts, MAX_OBFUSCATED_ROWS)]
        for metric, texts in {"recall": abusive_texts, "false_positives": harmless_texts}.items()
        if texts
    }

    def compute_rate(texts: list[str], obfuscate: Callable[[str], str]) -> float:
        obfuscated_texts = [_WORD.sub(lambda word: obfuscate(word[0]), text) for text in texts]
        return _compute_flag_rate(classifier, obfuscated_texts, labels)

    return {
        name: {metric: compute_rate(texts, obfuscate) for metric, texts in samples.items()}
        for name, obfuscate in OBFUSCATIONS.items()
    }


def _sample(texts: Sequence[str], max_count: int) -> list[str]:
    """The seed is fixed, so every identity term gets the same templates."""
    return random.Random(0).sample(texts, min(len(texts), max_count))


def _compute_flags(label_schema: LabelSchema, predictions: Sequence[Prediction], labels: Sequence[str]) -> np.ndarray:
    return np.array(label_schema.get_flag_scores(predictions, labels)) >= label_schema.get_threshold(labels)


def _compute_flag_rate(classifier: TextClassifier, texts: Sequence[str], labels: Sequence[str]) -> float:
    return float(_compute_flags(classifier.label_schema, classifier.predict(texts), labels).mean())
