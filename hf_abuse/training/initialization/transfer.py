"""Initializes a model for a new label set from a trained model."""

import json
from pathlib import Path
from typing import Any

import torch

from hf_abuse.errors import ArgumentError
from hf_abuse.labels import DEFAULT_THRESHOLD, LabelSchema
from hf_abuse.models import WindowedClassifier
from hf_abuse.training.arguments import ModelArguments


def initialize_from_model(
    architecture: type[WindowedClassifier],
    model_directory: Path,
    config_values: dict[str, Any],
    arguments: ModelArguments,
) -> WindowedClassifier:
    """Build a model with the weights in `model_directory`.

    Each label copies the output weights of the source label with the same case-insensitive name. An unmatched flag
    label copies those of the source's first flag label, and any other label is zero-initialized. With
    `keep_labels`, the calibration, the length penalty and the span head are kept too.

    :param config_values: The config fields that change, including the labels.
    """
    source = architecture.from_pretrained(model_directory, dtype=torch.float32)
    values = source.config.to_dict() | {"window_overlap": None, "flag_threshold": DEFAULT_THRESHOLD}
    resets: dict[str, Any] = {} if arguments.keep_labels else {"length_penalty": 0.0, "span_head": False}
    if source.config.multi_label:
        resets["unit_scores"] = False  # a multi-label CRAB head is trained without them
    if "encoder_config" in values:
        resets["encoder_config"] = values["encoder_config"] | arguments.encoder_config
    values |= {name: value for name, value in resets.items() if name in values}
    model = architecture(architecture.config_class(**values | config_values))

    configs = (json.loads(each.config.to_json_string(use_diff=False)) for each in (source, model))
    source_indices = _map_label_indices(*map(LabelSchema.from_config, configs))
    weights = model.state_dict()
    for name, value in source.state_dict().items():
        if name not in weights or (name.startswith("calibration.") and not arguments.keep_labels):
            continue
        if name in architecture.label_parameter_names:
            blocks = value.unflatten(0, (source.config.num_labels, -1))
            value = torch.cat(
                [torch.zeros_like(blocks[0]) if index is None else blocks[index] for index in source_indices]
            )
        if name in architecture.position_parameter_names:  # a longer window repeats the last position
            value = value[:, torch.arange(weights[name].shape[1]).clamp(max=value.shape[1] - 1)]
        if value.shape != weights[name].shape:
            raise ArgumentError(
                f"The parameter {name!r} has the shape {tuple(value.shape)} in `start_from`, but the config"
                f" requires {tuple(weights[name].shape)}. Remove the size from `model_config`, or set `encoder`.",
                "model_config",
            )
        weights[name].copy_(value)
    return model.train()


def _map_label_indices(source: LabelSchema, target: LabelSchema) -> list[int | None]:
    """Return the index of the source label that initializes each target label."""

    def find_source_index(label: str) -> int | None:
        index = source.find_index(label)
        if index is not None and (source.names[index] != source.complement_label or label == target.complement_label):
            return index
        return source.get_index(source.flag_labels[0]) if source.flag_labels and label in target.flag_labels else None

    return [find_source_index(label) for label in target.names]
