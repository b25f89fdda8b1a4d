"""Derives the label schema of the model from the labels of the data."""

import logging
from dataclasses import replace

from hf_abuse.data.label_names import infer_flag_labels, resolve_flag_labels
from hf_abuse.errors import ArgumentError
from hf_abuse.labels import DEFAULT_THRESHOLD, LabelSchema
from hf_abuse.training.arguments import ModelArguments

from .examples import Examples, TrainingData

logger = logging.getLogger(__name__)


def resolve_model_labels(
    data: TrainingData, arguments: ModelArguments, start_schema: LabelSchema | None
) -> TrainingData:
    """Return `data` with the label schema and the target columns of the model to train.

    :param start_schema: The schema of the `start_from` model.
    """
    data = _set_flag_labels(data, arguments.flag_labels)
    if start_schema and arguments.keep_labels:
        return _convert_to_flag_targets(data, start_schema)
    if arguments.complement_label:
        data = _add_complement_label(data, arguments.complement_label)
    return _inherit_label_rules(data, start_schema) if start_schema and data.label_schema.multi_label else data


def _set_flag_labels(data: TrainingData, flag_labels: tuple[str, ...]) -> TrainingData:
    schema = data.label_schema
    if flag_labels:
        labels = resolve_flag_labels(schema.names, flag_labels, multi_label=schema.multi_label)
    else:
        labels = list(schema.flag_labels) or infer_flag_labels(schema.names, multi_label=schema.multi_label)
    if labels:
        logger.info("Labels that flag a text: %s. Change them with `flag_labels`.", ", ".join(labels))
    else:
        logger.warning("The label names do not say which mean abuse, so flagged will be None. Set `flag_labels`.")
    return replace(data, label_schema=replace(schema, flag_labels=tuple(labels)))


def _add_complement_label(data: TrainingData, label: str) -> TrainingData:
    """Insert `label` as the second output, or rename the complement label that the data has from a teacher."""
    schema = data.label_schema
    names = [name for name in schema.names if name != schema.complement_label]
    if not schema.multi_label or label in names:
        message = f"`complement_label` requires multi-label data that has no label {label!r}."
        raise ArgumentError(message, "complement_label")
    schema = replace(schema, names=(names[0], label, *names[1:]), complement_label=label)
    train, validation = data.train.reindex_labels(schema.names), data.validation.reindex_labels(schema.names)
    return replace(data, label_schema=schema, train=train, validation=validation)


def _inherit_label_rules(data: TrainingData, start_schema: LabelSchema) -> TrainingData:
    """Keep each `label_parents` and `secondary_labels` entry whose labels remain, unless a row contradicts it."""
    schema = data.label_schema
    names = {name: schema.names[index] for name in start_schema.names if (index := schema.find_index(name)) is not None}
    pairs = [
        (names[label], names[parent]) for label, parent in start_schema.label_parents if {label, parent} <= names.keys()
    ]
    label_parents = tuple(
        (label, parent)
        for label, parent in pairs
        if not (data.train.get_column(label) - data.train.get_column(parent) > 0.5).any()
    )
    secondary_labels = tuple(names[label] for label in start_schema.secondary_labels if label in names)
    schema = replace(
        schema,
        label_parents=schema.label_parents or label_parents,
        secondary_labels=schema.secondary_labels or secondary_labels,
    )
    return replace(data, label_schema=schema)


def _convert_to_flag_targets(data: TrainingData, start_schema: LabelSchema) -> TrainingData:
    """Adopt `start_schema`. The data's flag labels become the target of its flag label, and the rest is unknown."""
    if not start_schema.multi_label or len(start_schema.flag_labels) != 1:
        message = "`keep_labels` requires a multi-label `start_from` model with one flag label, such as a bundled one."
        raise ArgumentError(message, "keep_labels")
    if not data.label_schema.flag_labels:
        message = f"`keep_labels` requires `flag_labels`. The data's labels are: {', '.join(data.label_schema.names)}."
        raise ArgumentError(message, "flag_labels")

    def convert_examples(examples: Examples) -> Examples:
        columns = dict.fromkeys(start_schema.flag_labels, data.compute_flag_targets(examples))
        return Examples.from_columns(examples.texts, columns, start_schema.names)

    return replace(
        data,
        label_schema=replace(start_schema, flag_threshold=DEFAULT_THRESHOLD),
        train=convert_examples(data.train),
        validation=convert_examples(data.validation),
        test=data.test and replace(data.test, flag_labels=data.label_schema.flag_labels),
    )
