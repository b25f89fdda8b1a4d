"""Training sets for a recipe without a teacher: the labels themselves, and an English model's scores."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from hf_abuse import Classifier
from hf_abuse.scoring.cascade import CascadeBounds

from .english import get_english_model
from .labels import ABUSE_SUBTYPES, ABUSIVE_INDEX, LABEL_PARENTS, OUTPUT_LABELS, SECONDARY_LABELS
from .tokens import build_span_labels, tokenize_for_students
from .training_set import TrainingSet
from .workspace import DENSE_LANGUAGES, GENERATED_SOURCES, Workspace, inherit_targets

_OFFENSIVE_AS_ABUSIVE = 0.85  # the rest of what corpora call offensive is plain swearing
_NOT_HATE_AS_ABUSIVE = 0.15
_CONTRAST_SOURCES = ("dynahate", "gahd", "ftr_fr", "swsr")  # their rows without hate are mostly harmless
_ENGLISH_LABEL_WEIGHT = 0.3


def build_label_set(workspace: Workspace, stage: str) -> TrainingSet:
    """Sample the rows that the settings of `stage` name. The slow part, the targets, is stored for a resumed run."""
    settings = workspace.recipe[stage]
    rows = workspace.read_all_rows()
    targets = derive_targets(rows)
    if settings.get("use_pseudo_labels"):
        pseudo_labels = workspace.read_rows("pseudo_labels")
        targets[pseudo_labels.row_index, ABUSIVE_INDEX] = pseudo_labels.abusive
    rows = _sample_rows(rows, ~np.isnan(targets[:, ABUSIVE_INDEX]), settings)
    path = workspace.get_directory(stage) / "targets.npy"
    if not path.exists():
        np.save(path, _blend_english_scores(rows, targets[rows.index], workspace, settings))
    tokens = tokenize_for_students(workspace, rows.text.tolist())
    return TrainingSet(tokens, np.load(path), build_span_labels(rows, tokens), np.arange(len(rows)))


def derive_targets(rows: pd.DataFrame) -> np.ndarray:
    """Return each row's labels, completed with those that follow from them."""
    targets = rows[OUTPUT_LABELS].assign(abusive=rows.abusive.fillna(rows.offensive * _OFFENSIVE_AS_ABUSIVE))
    targets.loc[(targets[[*ABUSE_SUBTYPES, "target_gender"]] == 1).any(axis=1), "abusive"] = 1
    targets.loc[targets.abusive.isna() & rows.source.isin(_CONTRAST_SOURCES), "abusive"] = _NOT_HATE_AS_ABUSIVE
    for label, parent in LABEL_PARENTS.items():
        targets.loc[targets[label].isna() & (targets[parent] == 0), label] = 0
    for label in SECONDARY_LABELS:
        targets.loc[targets[label].isna() & (rows.offensive == 0), label] = 0
    return inherit_targets(rows, targets[rows.parents.isna()].to_numpy(np.float32))


def is_shorter_than(rows: pd.DataFrame, max_characters: int) -> pd.Series:
    """The limit is lower in `DENSE_LANGUAGES`."""
    return rows.text.str.len() < np.where(rows.language.isin(DENSE_LANGUAGES), 0.35, 1) * max_characters


def _sample_rows(rows: pd.DataFrame, is_labelled: np.ndarray, settings: Mapping[str, Any]) -> pd.DataFrame:
    """Return short training rows that have a label or that the English model can score, up to each source's limit."""
    is_short = is_shorter_than(rows, settings["max_characters"]) | (rows.source == "padded")
    is_scorable = (rows.language == "en") & rows.parents.isna()
    is_eligible = (rows.split == "train") & is_short & (is_labelled | is_scorable)
    rows = rows.sample(frac=1, random_state=settings.get("sample_seed", 0)).loc[is_eligible]
    english_limits, other_limits = (
        rows.source.map(limits).fillna(limits["other"]) for limits in (settings["english_rows"], settings["other_rows"])
    )
    ranks = rows.groupby(["source", "language"]).cumcount()
    return rows[ranks < english_limits.where(rows.language == "en", other_limits)]


def _blend_english_scores(
    rows: pd.DataFrame, labels: np.ndarray, workspace: Workspace, settings: Mapping[str, Any]
) -> np.ndarray:
    """Move the targets of real English rows toward the English models' scores, so that the student keeps its English.

    With `rescored_range`, `fast` scores every row, and `default` only those whose score is in that range.
    """
    is_generated = rows.source.isin(GENERATED_SOURCES) | rows.parents.notna()
    is_scored = ((rows.language == "en") & ~is_generated).to_numpy()
    scores = np.full_like(labels, np.nan)
    if rescored_range := settings.get("rescored_range"):
        scores[is_scored] = _score_texts(get_english_model(workspace, "fast"), rows.text[is_scored])
        is_scored = CascadeBounds(*rescored_range).is_uncertain(scores[:, ABUSIVE_INDEX])
    if is_scored.any():
        scores[is_scored] = _score_texts(get_english_model(workspace, "default"), rows.text[is_scored])
    blended = _ENGLISH_LABEL_WEIGHT * labels + (1 - _ENGLISH_LABEL_WEIGHT) * scores
    return np.where(np.isnan(labels), scores, np.where(np.isnan(scores), labels, blended))


def _score_texts(model_directory: Path, texts: pd.Series) -> pd.DataFrame:
    predictions = Classifier.from_pretrained(model_directory).predict(texts.tolist())
    return pd.DataFrame([prediction.scores for prediction in predictions]).reindex(columns=OUTPUT_LABELS)
