"""AUC on the validation rows, by which checkpoints and settings are chosen."""

import logging
from statistics import mean

import pandas as pd
from sklearn.metrics import roc_auc_score

# The first of these labels that a source has on both sides is evaluated, against the maximum of these outputs.
_OUTPUTS_BY_LABEL = {
    "abusive": ["abusive"],
    "offensive": ["abusive", "profanity"],
    "hate": ["hate"],
    "target_gender": ["target_gender"],
}
logger = logging.getLogger(__name__)


def compute_source_aucs(rows: pd.DataFrame, scores: pd.DataFrame) -> dict[tuple[str, str], float]:
    """Return the AUC by source and language. `scores` has the index of `rows`."""
    aucs: dict[tuple[str, str], float] = {}
    for (source, language), group in rows.groupby(["source", "language"]):
        for label, outputs in _OUTPUTS_BY_LABEL.items():
            references = group[label].dropna() >= 0.5
            if min(references.sum(), (~references).sum()) >= 10:
                aucs[source, language] = float(
                    roc_auc_score(references, scores.loc[references.index, outputs].max(axis=1))
                )
                break
    return aucs


def compute_validation_metrics(rows: pd.DataFrame, scores: pd.DataFrame) -> dict[str, float]:
    """Log and return the AUC of each source and language, and their means."""
    aucs = compute_source_aucs(rows, scores)
    groups: dict[str, list[float]] = {}
    for (source, language), auc in aucs.items():
        name = f"{'English' if language == 'en' else 'other'} {'templates' if source == 'templates' else 'corpora'}"
        groups.setdefault(name, []).append(auc)
    metrics = {name: mean(values) for name, values in groups.items()} | {
        " ".join(key): auc for key, auc in aucs.items()
    }
    logger.info("validation AUC: %s", ", ".join(f"{name} {auc:.3f}" for name, auc in metrics.items()))
    return {name: round(auc, 4) for name, auc in metrics.items()}
