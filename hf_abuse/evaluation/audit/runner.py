"""Collects the findings of an audit as JSON-serializable data."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from hf_abuse.corpora import load_corpus
from hf_abuse.errors import InputError
from hf_abuse.evaluation.evaluator import EvaluationResult
from hf_abuse.evaluation.identity_bias import measure_identity_bias
from hf_abuse.evaluation.metrics import compute_precision_recall_curve, compute_reliability
from hf_abuse.evaluation.slices import compute_slice_metrics
from hf_abuse.external import TextClassifier

from .probes import Rows, evaluate_hatecheck, evaluate_identity_terms, evaluate_obfuscation_robustness

logger = logging.getLogger(__name__)

MAX_ERRORS_PER_CLASS = 15
MAX_CURVE_POINTS = 200


def run_audit(
    models: Mapping[str, TextClassifier],
    results: Mapping[str, EvaluationResult],
    texts: Sequence[str],
    slice_columns: Mapping[str, Sequence[str]],
    corpora_directory: Path | None,
) -> dict[str, Any]:
    """:param corpora_directory: The parent of each test suite's directory. A missing suite is downloaded or skipped."""
    suites, skipped_suites = {}, {}
    for name in ("hatecheck", "identity_templates"):
        directory = corpora_directory / name if corpora_directory and (corpora_directory / name).is_dir() else None
        try:
            suites[name] = load_corpus(name, data_dir=directory)["test"].to_list()
        except InputError as error:
            skipped_suites[name] = f"The corpus {name} is not in the corpora directory, and could not be downloaded."
            logger.warning("The report omits %s, which `corpora_dir` does not contain. %s", name, error)
    findings = {}
    for name, model in models.items():
        logger.info("Auditing %s.", name)
        findings[name] = _audit_model(model, results[name], texts, slice_columns, suites)
    return {"models": findings, "not_run": skipped_suites}


def _audit_model(
    model: TextClassifier,
    result: EvaluationResult,
    texts: Sequence[str],
    slice_columns: Mapping[str, Sequence[str]],
    suites: Mapping[str, Rows],
) -> dict[str, Any]:
    task, labels = result.task, result.task.score_labels
    findings = {
        "outputs": list(labels),
        "threshold": model.label_schema.get_threshold(labels),
        "metrics": result.metrics,
        "curves": _compute_curves(result),
        "worst": _find_worst_errors(result, texts),
    }
    if labels:
        abusive_texts, harmless_texts = (
            [texts[index] for index in task.row_indices[mask]] for mask in (task.is_positive, ~task.is_positive)
        )
        findings["overall"] = compute_slice_metrics(result, {"": [""] * len(texts)})[""][""]
        findings["slices"] = compute_slice_metrics(result, slice_columns)
        findings["disguises"] = evaluate_obfuscation_robustness(model, abusive_texts, harmless_texts, labels)
    if model.label_schema.flag_labels:
        findings["identity_probe"] = measure_identity_bias(model).flag_rate
        if "hatecheck" in suites:
            findings["hatecheck"] = evaluate_hatecheck(model, suites["hatecheck"])
        if "identity_templates" in suites:
            findings["identity_terms"] = evaluate_identity_terms(model, suites["identity_templates"])
    return findings


def _compute_curves(result: EvaluationResult) -> dict[str, dict[str, list[float]]]:
    """Return the one-vs-rest curves of each abusive class, or of every class if the model has no flag labels."""
    task, curves = result.task, {}
    for index in task.positive_classes or range(len(task.labels)):
        label, is_positive, scores = task.labels[index], task.references == index, result.scores[:, index]
        if is_positive.any():
            curve = compute_precision_recall_curve(is_positive, scores)
            points = np.unique(np.linspace(0, len(curve.recall) - 1, MAX_CURVE_POINTS).astype(int))
            arrays = (curve.precision[points], curve.recall[points], *compute_reliability(is_positive, scores))
            names = ("precision", "recall", "mean_score", "share", "rows")
            curves[label] = {name: values.round(4).tolist() for name, values in zip(names, arrays, strict=True)}
    return curves


def _find_worst_errors(result: EvaluationResult, texts: Sequence[str]) -> list[dict[str, Any]]:
    """Return the errors with the lowest probability for the reference. `score` is the probability of abuse."""
    task, flag_scores = result.task, result.flag_scores
    order = np.argsort(result.scores[np.arange(len(task.references)), task.references], kind="stable")
    errors = order[result.predictions[order] != task.references[order]]
    return [
        {
            "text": texts[task.row_indices[index]],
            "gold": label,
            "predicted": task.labels[result.predictions[index]],
            "score": float(flag_scores[index]) if task.score_labels else None,
        }
        for class_index, label in enumerate(task.labels)
        for index in errors[task.references[errors] == class_index][:MAX_ERRORS_PER_CLASS]
    ]
