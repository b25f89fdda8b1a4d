"""Measure each language and each output on the test splits of the corpora in pretraining/corpora.yaml."""

import sys
from functools import cache
from pathlib import Path
from statistics import mean

import pandas as pd
from sklearn.metrics import roc_auc_score
from utils import ROOT, Figures

from hf_abuse.external import TextClassifier

sys.path.append(str(ROOT))
from pretraining.corpora import ENTRIES, read_corpus
from pretraining.labels import GROUP_LABELS
from pretraining.validation import compute_source_aucs

ROWS_PER_CORPUS = 600
HATECHECK_ROWS_PER_LANGUAGE = 1500


@cache
def load_test_rows(corpora_directory: Path) -> pd.DataFrame:
    rows = pd.concat(
        read_corpus(name, corpora_directory)
        for name, entry in ENTRIES.items()
        if "labels" in entry or "credit" not in entry
    )
    rows = rows[rows.split == "test"].sample(frac=1, random_state=0).reset_index(drop=True)
    limits = rows.source.map({"mhc": HATECHECK_ROWS_PER_LANGUAGE, "goemotions": 0, "toxic_spans": 0}).fillna(
        ROWS_PER_CORPUS
    )
    return rows[rows.groupby(["source", "language"]).cumcount() < limits]


def score_rows(model: TextClassifier, rows: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame([prediction.scores for prediction in model.predict(rows.text.tolist())], rows.index)


def measure_english(model: TextClassifier, corpora_directory: Path) -> Figures:
    rows = load_test_rows(corpora_directory).query("language == 'en'")
    scores = score_rows(model, rows)
    aucs = compute_source_aucs(rows, scores.assign(target_gender=scores.hate))  # earlier releases have no target_gender
    figures = {(f"Test splits of {len(aucs)} English training corpora", "mean AUC"): mean(aucs.values())}
    for label in ("hate", "insult", "threat", "profanity", "sexual", *GROUP_LABELS):
        is_group = label in GROUP_LABELS
        references = (rows[rows.hate == 1] if is_group else rows)[label].dropna() >= 0.5
        if label in scores:
            title = f"`{label}`, {references.sum()} of {len(references):,} {'hateful ' * is_group}English test rows"
            figures[title, "AUC"] = roc_auc_score(references, scores.loc[references.index, label])
    return figures


def measure_languages(model: TextClassifier, corpora_directory: Path) -> Figures:
    rows = load_test_rows(corpora_directory).query("language != 'en'")
    scores = score_rows(model, rows)
    aucs = compute_source_aucs(rows, scores.assign(target_gender=scores.hate))
    figures: Figures = {}
    for title, use in (("Multilingual HateCheck", "test"), ("Unseen corpora", "evaluation"), ("Test splits", None)):
        selected = {key: auc for key, auc in aucs.items() if ENTRIES[key[0]].get("use") == use}
        for (source, language), auc in sorted(selected.items(), key=lambda item: item[0][::-1]):
            figures[title, f"AUC, {language}" + ("" if use == "test" else f" ({source})")] = auc
        figures[title, "mean AUC"] = mean(selected.values())
    return figures
