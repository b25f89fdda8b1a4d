"""Fits a trained model's scores and thresholds to labelled rows."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from hf_abuse.artifacts.model_directory import CONFIG
from hf_abuse.artifacts.output_directory import validate_output_directory
from hf_abuse.artifacts.run_record import RunRecord, read_run_record
from hf_abuse.classifier import Classifier
from hf_abuse.errors import InputError
from hf_abuse.evaluation.evaluator import ClassificationEvaluator
from hf_abuse.evaluation.identity_bias import IdentityBias, build_probe_sentences
from hf_abuse.evaluation.metrics import compute_calibration_error
from hf_abuse.evaluation.tasks import EvaluationTask
from hf_abuse.export.model_card import write_record_and_card
from hf_abuse.labels import LabelSchema
from hf_abuse.scoring.scorer import WindowScorer
from hf_abuse.utils.files import lock_directory, staged_directory

from .model_copy import compose_calibration, write_calibrated_model
from .scaling import Calibration, fit_class_scaling, fit_platt_scaling
from .thresholds import ThresholdConstraints, ThresholdMetrics, select_action_thresholds, select_threshold

MIN_ROWS_PER_CLASS = 5


@dataclass(frozen=True)
class OperatingPoint:
    """A model at one flag threshold, measured on the labelled rows and on the identity bias probe."""

    metrics: ThresholdMetrics
    calibration_error: float
    identity_bias: IdentityBias


@dataclass(frozen=True)
class CalibrationResult:
    """
    :param after: At the selected flag threshold, which is also the review threshold of a policy.
    :param block: The metrics of the block threshold, if one was selected.
    :param fitted_labels: The labels whose logits were rescaled.
    """

    row_count: int
    before: OperatingPoint
    after: OperatingPoint
    block: ThresholdMetrics | None
    fitted_labels: Sequence[str] = ()


def fit_policy_thresholds(
    classifier: Classifier, evaluator: ClassificationEvaluator, constraints: ThresholdConstraints
) -> CalibrationResult:
    """Select the review and block thresholds for the scores of `classifier`, which is not changed."""
    schema = classifier.label_schema
    task, texts = _prepare_task(schema, evaluator)
    scores = np.array(schema.get_flag_scores(classifier.predict(texts)))
    return _select_thresholds(task, scores, scores, constraints, for_policy=True)


def calibrate_model(
    classifier: Classifier,
    model_directory: Path,
    evaluator: ClassificationEvaluator,
    constraints: ThresholdConstraints,
    output_directory: Path,
    *,
    overwrite: bool = False,
    for_policy: bool = False,
) -> CalibrationResult:
    """Write a copy of a model with rescaled logits and a new `flag_threshold`. Each text is scored once.

    :param classifier: The model in `model_directory`.
    :param for_policy: Whether to select review and block thresholds, instead of one that meets all `constraints`.
    :raises InputError: If `constraints` cannot be met, or `output_directory` is in use. Nothing is written then.
    """
    schema = classifier.label_schema
    # A new directory needs no lock, because it appears atomically.
    with lock_directory(output_directory) if output_directory.is_dir() else nullcontext():
        validate_output_directory(output_directory, overwrite)
        task, texts = _prepare_task(schema, evaluator)
        compute_logits = _score_windows(classifier.scorer, texts)
        fitted = _fit_scaling(task, logits := compute_logits(None))
        stored, effective = compose_calibration(model_directory, fitted)
        old_scores, new_scores = (
            schema.compute_flag_scores(schema.compute_probabilities(schema.apply_label_rules(values)))
            for values in (logits, compute_logits(effective))
        )
        result = _select_thresholds(task, old_scores, new_scores, constraints, for_policy)
        metrics = result.after.metrics
        summary = {"rows": result.row_count, "precision": metrics.precision, "recall": metrics.recall}
        record = read_run_record(model_directory) or RunRecord({}, [], {}, {}, {})
        validate_output_directory(output_directory, overwrite)  # it may have been created during scoring
        with staged_directory(output_directory, last_file=CONFIG) as staged:
            write_calibrated_model(model_directory, staged, stored, metrics.threshold)
            write_record_and_card(replace(record, validation={}, results=[], calibration=summary), staged)
    is_fitted = (fitted.scale != 1) | (fitted.shift != 0)
    return replace(result, fitted_labels=np.array(schema.names)[is_fitted].tolist())


def _score_windows(scorer: WindowScorer, texts: Sequence[str]) -> Callable[[Calibration | None], np.ndarray]:
    """Return a function for the uncapped logits of `texts`. Like a model, it calibrates windows before aggregating."""
    batches = list(scorer.score_texts(texts))
    window_logits = np.concatenate([batch.window_logits for batch in batches])
    window_counts = [count for batch in batches for count in batch.window_counts]

    def compute_logits(calibration: Calibration | None) -> np.ndarray:
        logits = window_logits * calibration.scale + calibration.shift if calibration else window_logits
        return scorer.window_config.aggregate_logits(logits, window_counts, scorer.label_schema)

    return compute_logits


def _prepare_task(schema: LabelSchema, evaluator: ClassificationEvaluator) -> tuple[EvaluationTask, list[str]]:
    """Return the task for the flag score, and the texts to score: the labelled ones, then the identity bias probe."""
    if not schema.flag_labels:
        raise InputError("The model has no flag_labels, so it has no threshold. List them in its config.json.")
    task = evaluator.build_task(schema)
    if task.positive_labels and set(task.positive_labels).isdisjoint(schema.flag_labels):
        task = evaluator.build_task(schema, schema.flag_labels)
    negative_count, positive_count = np.bincount(task.is_positive, minlength=2)
    if min(negative_count, positive_count) < MIN_ROWS_PER_CLASS:
        raise InputError(
            f"There are {positive_count:,} abusive rows and {negative_count:,} others. Calibration requires "
            f"{MIN_ROWS_PER_CLASS} of each."
        )
    return task, [*evaluator.texts, *build_probe_sentences()]


def _fit_scaling(task: EvaluationTask, logits: np.ndarray) -> Calibration:
    schema = task.label_schema
    if not schema.multi_label:
        classes = np.isin(schema.names, task.positive_labels) if task.positive_labels else np.arange(len(schema.names))
        return fit_class_scaling(logits[task.row_indices], classes == task.references[:, None])

    scale, shift = np.ones(len(schema.names)), np.zeros(len(schema.names))
    for label_task in (task, *task.per_label_tasks.values()):  # a label's own column takes precedence
        has_enough_rows = np.bincount(label_task.references, minlength=2).min() >= MIN_ROWS_PER_CLASS
        if has_enough_rows and schema.complement_label not in label_task.positive_labels:
            mask = np.isin(schema.names, label_task.positive_labels)
            label_logits = logits[label_task.row_indices][:, mask].max(1)
            scale[mask], shift[mask] = fit_platt_scaling(label_logits, label_task.references)
    return Calibration(scale, shift)


def _select_thresholds(
    task: EvaluationTask,
    old_scores: np.ndarray,
    new_scores: np.ndarray,
    constraints: ThresholdConstraints,
    for_policy: bool,
) -> CalibrationResult:
    """:param old_scores: The flag scores of the texts of `_prepare_task`, as are `new_scores`."""
    is_positive, scores, probe_count = task.is_positive, new_scores[task.row_indices], len(build_probe_sentences())

    def measure_operating_point(all_scores: np.ndarray, threshold: float) -> OperatingPoint:
        return OperatingPoint(
            ThresholdMetrics.from_scores(is_positive, all_scores[task.row_indices], threshold),
            compute_calibration_error(is_positive, all_scores[task.row_indices]),
            IdentityBias.from_flags(all_scores[-probe_count:] >= threshold),
        )

    if for_policy:
        threshold, block_threshold = select_action_thresholds(is_positive, scores, constraints)
    else:
        threshold, block_threshold = select_threshold(is_positive, scores, constraints), None
    return CalibrationResult(
        row_count=len(scores),
        before=measure_operating_point(old_scores, task.label_schema.flag_threshold),
        after=measure_operating_point(new_scores, threshold),
        block=None if block_threshold is None else ThresholdMetrics.from_scores(is_positive, scores, block_threshold),
    )
