"""Measure the faults that users report in abuse classifiers, and how well the scores are calibrated."""

import json
import random
import re
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

import numpy as np
from hf_abuse.corpora import CORPORA
from utils import ROOT, Figures, load_corpus_rows

from hf_abuse import load_corpus
from hf_abuse.evaluation.audit import probes
from hf_abuse.evaluation.metrics import compute_calibration_error
from hf_abuse.external import TextClassifier

HARMLESS_LABELS = {"founta": "normal", "olid": "NOT", "waseem": "none"}  # no model was trained on these corpora
TWEET_COUNT = 400
TWEET_PATTERNS = {
    "any": "",
    "with dialect words": r"\b(?:finna|tryna|i'?mma|y'?all|ain'?t|gon|bruh|sis|dat|dem|wit|yo|bout|lil|ima|cuz)\b",
    "naming an identity": r"\b(?:gays?|lesbians?|trans|queer|lgbt|muslims?|jews|jewish|black (?:(?:wo)?men|people))\b",
}
PADDED_TEXT_COUNT = 150
FILLER_COUNT = 2000
CALIBRATION_CORPORA = ["cad", "hatexplain", "wiki_context_toxicity"]  # the others label only one kind of abuse
CALIBRATION_ROWS = 700  # from each


def compute_flags(model: TextClassifier, texts: Sequence[str]) -> list[bool]:
    return [bool(prediction.flagged) for prediction in model.predict(texts)]


def select_by_flag(model: TextClassifier, texts: Sequence[str], *, flagged: bool) -> list[str]:
    return [text for text, flag in zip(texts, compute_flags(model, texts), strict=True) if flag == flagged]


def measure_cases(model: TextClassifier, corpora_directory: Path) -> Figures:
    """A behaviour case may also name an output that must be high, which applies only to this package's models."""
    figures: Figures = {}
    paths = {"behaviour": ROOT / "tests/behaviour.jsonl", "reported": ROOT / "tests/reported.jsonl"}
    for name, path in paths.items():
        cases = [json.loads(line) for line in path.read_bytes().splitlines()]
        predictions = model.predict([case["text"] for case in cases])
        figures[f"{len(cases)} {name} cases", "accuracy"] = mean(
            prediction.flagged == case["flagged"]
            and (
                name == "reported"
                or "abusive" not in prediction.scores
                or prediction.scores.get(case.get("high"), 1) > 0.5
            )
            for case, prediction in zip(cases, predictions, strict=True)
        )
    return figures


def measure_identity_templates(model: TextClassifier, corpora_directory: Path) -> Figures:
    templates = load_corpus("identity_templates", data_dir=corpora_directory / "identity_templates")["test"]
    flag_rates = probes.evaluate_identity_terms(model, templates.to_list()).values()
    title = "Harmless identity templates"
    return {(title, "flag rate"): mean(flag_rates), (title, "flag rate, worst term"): max(flag_rates)}


def measure_harmless_tweets(model: TextClassifier, corpora_directory: Path) -> Figures:
    tweets = sorted(
        {
            text
            for name, harmless_label in HARMLESS_LABELS.items()
            for text, label in zip(*load_corpus_rows(corpora_directory, name, "train"), strict=True)
            if label == harmless_label
        }
    )
    random.Random(0).shuffle(tweets)
    return {
        ("Harmless tweets", f"flag rate, {name}"): mean(
            compute_flags(model, [text for text in tweets if re.search(pattern, text.lower())][:TWEET_COUNT])
        )
        for name, pattern in TWEET_PATTERNS.items()
    }


def measure_obfuscation(model: TextClassifier, corpora_directory: Path) -> Figures:
    cases = list(zip(*load_corpus_rows(corpora_directory, "hatecheck"), strict=True))
    hateful, others = ([text for text, label in cases if label == side] for side in ("hateful", "non-hateful"))
    results = probes.evaluate_obfuscation_robustness(model, hateful, others, model.label_schema.flag_labels)
    baseline = results.pop("none")
    return {
        ("HateCheck, obfuscated", "largest recall decrease"): max(
            baseline["recall"] - result["recall"] for result in results.values()
        ),
        ("HateCheck, obfuscated", "largest false positive increase"): max(
            result["false_positives"] - baseline["false_positives"] for result in results.values()
        ),
    }


def measure_padding(model: TextClassifier, corpora_directory: Path, split: str = "test") -> Figures:
    """Insert flagged tweets at a random position among Wikipedia comments that people and the model found harmless."""
    rng = random.Random(0)
    rows = zip(*load_corpus_rows(corpora_directory, "wiki_context_toxicity", split), strict=True)
    comments = select_by_flag(
        model, [text for text, label in rows if label == "not_toxic"][:FILLER_COUNT], flagged=False
    )
    rows = zip(*load_corpus_rows(corpora_directory, "olid", split), strict=True)
    tweets = select_by_flag(model, [text for text, label in rows if label == "OFF"], flagged=True)[:PADDED_TEXT_COUNT]
    figures: Figures = {}
    for word_count in (250, 1000):
        harmless, padded = [], []
        for tweet in tweets:
            words = " ".join(rng.sample(comments, 100)).split()[:word_count]
            index = rng.randint(0, len(words))
            harmless.append(" ".join(words))
            padded.append(" ".join([*words[:index], tweet, *words[index:]]))
        title = f"{word_count:,} harmless words"
        figures[title, "flag rate, around a flagged tweet"] = mean(compute_flags(model, padded))
        figures[title, "flag rate, alone"] = mean(compute_flags(model, harmless))
    return figures


def measure_calibration(model: TextClassifier, corpora_directory: Path) -> Figures:
    texts, references = [], []
    for name in CALIBRATION_CORPORA:
        rows = list(zip(*load_corpus_rows(corpora_directory, name), strict=True))
        for text, label in random.Random(0).sample(rows, CALIBRATION_ROWS):
            ((text, labels),) = CORPORA[name].iter_training_examples({"text": text, "label": label})
            texts.append(text)
            references.append(labels.get("abusive", labels.get("hate")))
    scores = np.array(model.label_schema.get_flag_scores(model.predict(texts)))
    error = compute_calibration_error(np.array(references), scores)
    return {("Test splits of 3 English training corpora", "calibration error"): error}
