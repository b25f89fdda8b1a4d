"""Fits a model's weights, and then its calibration."""

import logging
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from transformers import PreTrainedTokenizerFast

from hf_abuse.calibration.scaling import fit_calibration
from hf_abuse.evaluation.metrics import compute_validation_metrics
from hf_abuse.models import WindowedClassifier

from .checkpoints import find_last_checkpoint
from .collator import tokenize_examples
from .cpu import optimize_for_cpu
from .datasets.examples import TrainingData
from .losses import compute_label_weights
from .naive_bayes import fit_naive_bayes
from .trainer import ClassifierTrainer, to_validation_task
from .trainer_arguments import ClassifierTrainingArguments

logger = logging.getLogger(__name__)

MAX_EXTENDED_EPOCHS = 12
CLOSED_FORM_ESTIMATORS = {"naive_bayes": fit_naive_bayes}  # by model type


class FitResult(NamedTuple):
    metrics: dict[str, float]  # on the validation rows
    epoch_count: float
    truncated_count: int  # of the training texts


def compute_epoch_count(arguments: ClassifierTrainingArguments, row_count: int) -> float:
    """Return `num_train_epochs`, raised so that `row_count` rows give `min_steps` steps."""
    rows_per_step = arguments.train_batch_size * arguments.gradient_accumulation_steps * arguments.world_size
    required_epochs = math.ceil(arguments.min_steps / math.ceil(row_count / rows_per_step))
    return max(arguments.num_train_epochs, min(required_epochs, MAX_EXTENDED_EPOCHS))


def fit_model(
    model: WindowedClassifier,
    tokenizer: PreTrainedTokenizerFast,
    data: TrainingData,
    arguments: ClassifierTrainingArguments,
) -> FitResult:
    """Train or resume `model`, and calibrate it. It ends on the CPU."""
    epoch_count = compute_epoch_count(arguments, len(data.train))
    max_length = model.config.window_size
    span_offsets = data.span_offsets if arguments.span_weight else {}
    train_features, truncated_count = tokenize_examples(data.train, tokenizer, max_length, span_offsets)
    validation_features, validation_count = tokenize_examples(data.validation, tokenizer, max_length, {})
    level = logging.WARNING if truncated_count + validation_count else logging.INFO
    message = "Truncated %d training texts and %d validation texts to %d tokens. Change the limit with `max_length`."
    logger.log(level, message, truncated_count, validation_count, max_length)
    train_rows, epoch_rows = list(range(len(train_features))), []
    for examples in data.rehearsal_sets:
        epoch_rows.append([*train_rows, *range(len(train_features), len(train_features) + len(examples))])
        train_features += tokenize_examples(examples, tokenizer, max_length, {})[0]
    label_weights = compute_label_weights(data.train.targets, model.config.multi_label, arguments.rare_label_weight)
    is_calibrated = ~np.isnan(data.validation.targets).all(0)  # otherwise nothing would undo a weight's score shift
    decision_index = int(is_calibrated.argmax()) if is_calibrated.sum() == 1 < len(is_calibrated) else None
    if arguments.use_cpu:
        optimize_for_cpu(model, arguments.bf16)
    trainer = ClassifierTrainer(
        model,
        arguments,
        train_features,
        validation_features,
        pad_token_id=tokenizer.pad_token_id or 0,
        label_weights=np.where(is_calibrated, label_weights, 1),
        decision_index=decision_index,
        epoch_count=epoch_count,
        epoch_rows=epoch_rows or [train_rows],
    )
    if estimator := CLOSED_FORM_ESTIMATORS.get(model.config.model_type):
        estimator(model, train_features)
    else:
        if checkpoint := arguments.resume_from_checkpoint or find_last_checkpoint(Path(arguments.output_dir)):
            logger.info("Resuming from %s.", checkpoint)
        trainer.train(resume_from_checkpoint=checkpoint)
    logits, targets, _ = trainer.predict(validation_features)
    trainer.accelerator.unwrap_model(model, keep_fp32_wrapper=False).cpu()
    return FitResult(_calibrate_model(model, logits, targets, decision_index), epoch_count, truncated_count)


def _calibrate_model(
    model: WindowedClassifier, logits: np.ndarray, targets: np.ndarray, decision_index: int | None
) -> dict[str, float]:
    """Compose a fit to the validation rows with the model's calibration, and return the resulting metrics."""
    logits, references = to_validation_task(logits, targets, model.config.multi_label, decision_index)
    scale, shift = fit_calibration(logits, references)
    metrics = compute_validation_metrics(logits * scale + shift, references)
    if decision_index is not None:  # a temperature alone: a shift from a few rows would move the decision boundary
        scale = np.where(np.arange(model.config.num_labels) == decision_index, scale[1], 1)
        shift = np.zeros_like(scale)
    model.calibration.scale.mul_(torch.from_numpy(scale))
    model.calibration.shift.mul_(torch.from_numpy(scale)).add_(torch.from_numpy(shift))
    return metrics
