"""Rehearsal: generated rows that keep a fine-tuned model from forgetting what its `start_from` model learned."""

import logging
import math
import random
import re
from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from hf_abuse.classifier import Classifier
from hf_abuse.data.splits import compute_duplicate_key
from hf_abuse.evaluation.identity_bias import build_probe_sentences
from hf_abuse.labels import LabelSchema

from .arguments import ModelArguments
from .augmentation.templates import (
    LabelledText,
    load_patterns,
    load_synthetic_sentences,
    sample_pattern_sentence,
    sample_synthetic_sentence,
)
from .datasets.examples import Examples, TrainingData
from .datasets.mixture_labels import ABUSIVE, HATE
from .fitting import compute_epoch_count
from .teachers.base import Teacher
from .teachers.model import create_teacher
from .teachers.targets import predict_targets
from .trainer_arguments import ClassifierTrainingArguments

logger = logging.getLogger(__name__)

MIN_SENTENCE_COUNT = 256
MAX_SET_COUNT = 6
HATEFUL_FRACTION = 0.25  # without hateful sentences, the model would learn that an identity term means harmless
DISTILLATION_SENTENCE_RATIO = 0.5
MAX_INSPECTED_ROWS = 500

_ANY_CATEGORY: tuple[str, ...] = ()
_IDENTITY_SLOT = re.compile(r"<(?:identity|group|member|trait)>")
# The sentence frames of the `identity_templates` corpus, and texts as short as its verb and noun. It is a test set.
_RESERVED_WORDING = re.compile(r"\b(?:i am|you are|being|is an?)\b|^\S+(?: \S+)?$", re.IGNORECASE)


def add_rehearsal_sets(
    data: TrainingData,
    start_model: Classifier,
    arguments: ModelArguments,
    training_arguments: ClassifierTrainingArguments,
) -> TrainingData:
    """Add identity sentences and, for `keep_labels`, self-distillation targets.

    In moderation data, most texts that name a group attack it, so a model fine-tuned on them alone flags the name.
    Successive epochs get different sentences, since a model memorizes those that it reads again.
    """
    schema, teacher = data.label_schema, create_teacher(start_model)
    has_both_sides = schema.flag_labels and (schema.multi_label or set(schema.names) != set(schema.flag_labels))
    counts: dict[tuple[str, ...], int] = {}  # the sentences in each set, by their categories
    if arguments.rehearsal_ratio and has_both_sides:
        count = max(round(arguments.rehearsal_ratio * len(data.train)), MIN_SENTENCE_COUNT)
        hateful_count = round(HATEFUL_FRACTION * count) if _is_hate_flagged(data, teacher, arguments.max_length) else 0
        counts = {("harmless",): count - hateful_count, ("hate", "hate threat"): hateful_count}
        message = "Rehearsing on %d harmless and %d hateful identity sentences in each epoch. See `rehearsal_ratio`."
        logger.info(message, *counts.values())
    if arguments.keep_labels:  # the data may have no row for an output such as `threat`
        counts[_ANY_CATEGORY] = max(round(DISTILLATION_SENTENCE_RATIO * len(data.train)), MIN_SENTENCE_COUNT)
    if not counts:
        return data

    set_count = min(math.ceil(compute_epoch_count(training_arguments, len(data.train))), MAX_SET_COUNT)
    if training_arguments.train_sampling_strategy != "group_by_length":  # Trainer's samplers read every row
        set_count = 1
    rng = random.Random(training_arguments.seed)
    held_out_keys = data.get_held_out_keys().union(map(compute_duplicate_key, build_probe_sentences()))
    generators = {categories: _generate_sentences(rng, held_out_keys, categories) for categories in counts}
    rehearsal_sets = []
    for _ in range(set_count):
        rows = [
            (text, {} if categories == _ANY_CATEGORY else _map_targets(targets, schema))
            for categories, count in counts.items()
            for text, targets in islice(generators[categories], count)
        ]
        rehearsal_sets.append(Examples.from_rows(rows, schema.names))
    data = replace(data, rehearsal_sets=rehearsal_sets)
    return _add_self_distillation(data, teacher, arguments.max_length) if arguments.keep_labels else data


def _add_self_distillation(data: TrainingData, teacher: Teacher, max_length: int) -> TrainingData:
    """Make the teacher's scores the training targets of every output but the flag label and its complement."""
    schema = data.label_schema

    def fill_targets(examples: Examples) -> Examples:
        predicted = predict_targets(teacher, examples.texts, schema.names, max_length)
        labels = set(schema.names) - {*schema.flag_labels, schema.complement_label}
        return examples.assign_columns({label: predicted.get_column(label) for label in labels})

    return replace(data, train=fill_targets(data.train), rehearsal_sets=list(map(fill_targets, data.rehearsal_sets)))


def _is_hate_flagged(data: TrainingData, teacher: Teacher, max_length: int) -> bool:
    """Return whether the data flags the rows that the teacher finds most hateful far more often than its other rows.

    It does not if its flag labels mean something else, such as spam or off-topic.
    """
    teacher_labels = (HATE,) if HATE in teacher.label_schema.names else teacher.label_schema.flag_labels
    if not teacher_labels:
        return False
    sample = data.train.select(np.random.default_rng(0).permutation(len(data.train))[:MAX_INSPECTED_ROWS])
    scores = predict_targets(teacher, sample.texts, teacher.label_schema.names, max_length).targets
    ranking = np.argsort(-teacher.label_schema.compute_flag_scores(scores, teacher_labels))
    is_flagged = data.compute_flag_targets(sample) >= 0.5
    top_rows = ranking[: max(len(sample) // 20, 10)]
    return bool(1 - is_flagged[top_rows].mean() < 0.7 * (1 - is_flagged.mean()))


def _generate_sentences(
    rng: random.Random, held_out_keys: Container[str], categories: tuple[str, ...]
) -> Iterator[LabelledText]:
    """Alternate between patterns and synthetic sentences.

    :param categories: Use only the templates of these categories that name an identity, unless it is `_ANY_CATEGORY`.
    """
    patterns, synthetic_sentences = (
        [
            (category, template)
            for category, template in templates
            if categories == _ANY_CATEGORY or (category in categories and _IDENTITY_SLOT.search(template))
        ]
        for templates in (load_patterns(), load_synthetic_sentences())
    )
    while True:
        for text, targets in (
            sample_pattern_sentence(rng, patterns),
            sample_synthetic_sentence(rng, synthetic_sentences),
        ):
            if not _RESERVED_WORDING.search(text) and compute_duplicate_key(text) not in held_out_keys:
                yield text, targets


def _map_targets(targets: dict[str, float], schema: LabelSchema) -> dict[str, float]:
    """Translate a sentence's targets to `schema`. A label is left unknown unless the sentence determines it."""
    if not schema.multi_label:  # rule out the classes on the other side of the flag
        return {label: 0 for label in schema.names if (label in schema.flag_labels) != bool(targets[ABUSIVE])}
    flag_targets = {}
    if not targets[ABUSIVE] or len(schema.flag_labels) == 1:
        flag_targets = dict.fromkeys(schema.flag_labels, targets[ABUSIVE])
    return flag_targets | {
        label: targets[label.casefold()] for label in schema.flag_labels if label.casefold() in targets
    }
