"""Distillation: targets from a teacher's scores."""

import logging
from dataclasses import replace

import numpy as np

from hf_abuse.data.splits import compute_duplicate_key
from hf_abuse.errors import ArgumentError
from hf_abuse.labels import DEFAULT_THRESHOLD
from hf_abuse.training.datasets.examples import Examples, TrainingData
from hf_abuse.training.datasets.files import split_off_validation

from .base import Teacher

logger = logging.getLogger(__name__)

CHARACTERS_PER_TOKEN = 4


def predict_targets(teacher: Teacher, texts: list[str], labels: tuple[str, ...], max_length: int) -> Examples:
    """Label `texts`, each truncated to about the `max_length` tokens that the student reads."""
    schema = teacher.label_schema
    texts = [_truncate_text(text, max_length) for text in texts]
    scores = teacher.predict_probabilities(texts)[:, [schema.get_index(label) for label in labels]]
    return Examples(texts, scores if schema.multi_label else scores / scores.sum(1, keepdims=True).clip(1e-9), labels)


def build_distillation_data(texts: list[str], teacher: Teacher, max_length: int, seed: int) -> TrainingData:
    """Label `texts` with the teacher's labels. Validation then measures agreement with the teacher."""
    _report_truncation(texts, max_length)
    schema = replace(teacher.label_schema, flag_threshold=DEFAULT_THRESHOLD)
    examples = predict_targets(teacher, texts, schema.names, max_length)
    if schema.complement_label:
        examples = examples.assign_columns({schema.complement_label: np.full(len(examples), np.nan)})
    train, validation = split_off_validation(examples, seed, "`unlabelled_file`")
    if not schema.multi_label:
        validation = Examples.from_classes(validation.texts, validation.targets.argmax(1), schema.names)
    return TrainingData(schema, train, validation)


def blend_teacher_targets(
    data: TrainingData, unlabelled_texts: list[str], teacher: Teacher, label_weight: float, max_length: int
) -> TrainingData:
    """Blend the teacher's scores into the training targets, and add `unlabelled_texts` as training rows."""
    schema, labels = teacher.label_schema, data.label_schema.names
    if None in map(schema.find_index, labels) or schema.multi_label != data.label_schema.multi_label:
        raise ArgumentError(
            f"The `distill_from` model is {'multi' if schema.multi_label else 'single'}-label with the labels"
            f" {', '.join(schema.names)}, which do not match the data's labels ({', '.join(labels)}). Train a teacher"
            " on the data first, or pass the texts as `unlabelled_file`.",
            "distill_from",
        )
    held_out_keys = data.get_held_out_keys()
    unlabelled_texts = [text for text in unlabelled_texts if compute_duplicate_key(text) not in held_out_keys]
    _report_truncation(data.train.texts + unlabelled_texts, max_length)
    predicted = predict_targets(teacher, data.train.texts, labels, max_length)
    blended = replace(predicted, targets=label_weight * data.train.targets + (1 - label_weight) * predicted.targets)
    return replace(
        data,
        train=blended.fill_unknown(predicted) + predict_targets(teacher, unlabelled_texts, labels, max_length),
        span_offsets={_truncate_text(text, max_length): offsets for text, offsets in data.span_offsets.items()},
    )


def impute_mixture_targets(data: TrainingData, teacher: Teacher, max_length: int) -> TrainingData:
    """Label the training rows that have no target, and the unknown targets of the validation rows.

    Most targets that a mixture leaves unknown are negative, so calibrating on the others would raise every score.
    """
    train, validation = data.train, data.validation
    is_unlabelled = np.isnan(train.targets).all(1)
    labelled_rows = predict_targets(teacher, train.select(is_unlabelled).texts, train.labels, max_length)
    return replace(
        data,
        train=train.select(~is_unlabelled) + labelled_rows,
        validation=validation.fill_unknown(predict_targets(teacher, validation.texts, validation.labels, max_length)),
    )


def _truncate_text(text: str, max_length: int) -> str:
    """Truncate at a space, unless that drops half of the limit, as it can in a script that is written without them."""
    limit = CHARACTERS_PER_TOKEN * max_length
    if len(text) <= limit:
        return text
    space_index = text.rfind(" ", limit // 2, limit)
    return text[: limit if space_index < 0 else space_index]


def _report_truncation(texts: list[str], max_length: int) -> None:
    limit = CHARACTERS_PER_TOKEN * max_length
    if truncated_count := sum(len(text) > limit for text in texts):
        message = "Truncated %d of %d texts to %d characters for distillation. Change this with `max_length`."
        logger.warning(message, truncated_count, len(texts), limit)
