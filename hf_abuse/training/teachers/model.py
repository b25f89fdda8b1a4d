"""A text classifier as a teacher."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from hf_abuse.artifacts.model_directory import resolve_model_directory
from hf_abuse.classifier import Classifier
from hf_abuse.external import load_text_classifier
from hf_abuse.labels import LabelSchema
from hf_abuse.training.provenance import compute_path_digest
from hf_abuse.utils.environment import get_training_dtype
from hf_abuse.utils.hub import HubOptions

from .base import Teacher
from .cache import CachedTeacher


@dataclass(frozen=True)
class ModelTeacher:
    """:param compute_logits: Returns (texts, labels) logits, not capped by `label_parents` or `secondary_labels`."""

    compute_logits: Callable[[list[str]], np.ndarray]
    label_schema: LabelSchema
    digest: str

    def predict_probabilities(self, texts: Sequence[str]) -> np.ndarray:
        return self.label_schema.compute_probabilities(self.compute_logits(list(texts)))


def create_teacher(classifier: Classifier) -> Teacher:
    """Wrap a model of this package, behind the score cache."""
    return CachedTeacher(
        ModelTeacher(classifier.scorer.compute_logits, classifier.label_schema, classifier.model_digest)
    )


def load_teacher(
    name: str, hub_options: HubOptions, *, max_length: int, multi_label: bool = False, **runtime_options: Any
) -> Teacher:
    """Load a bundled model, a directory or a Hub id, behind the score cache.

    :param max_length: The number of leading tokens of a text that an external model reads.
    :param multi_label: Whether to apply sigmoids to an external model's logits, even if its config does not say so.
    :param runtime_options: `threads` and `device`.
    """
    classifier = load_text_classifier(name, **runtime_options, **hub_options)
    if isinstance(classifier, Classifier):
        return create_teacher(classifier)
    schema, dtype = classifier.label_schema, get_training_dtype()
    classifier = replace(
        classifier,
        model=classifier.model.to(dtype),
        label_schema=replace(schema, multi_label=multi_label or schema.multi_label),
        max_length=min(classifier.max_length, max_length),
    )
    directory = resolve_model_directory(name, **hub_options)
    is_local = Path(name).expanduser().is_dir()
    version = compute_path_digest(directory) if is_local else directory.name  # a snapshot's name is its commit
    identity = (version, dtype, classifier.max_length, classifier.label_schema.multi_label)
    digest = hashlib.sha256(repr(identity).encode()).hexdigest()
    return CachedTeacher(ModelTeacher(classifier.compute_logits, classifier.label_schema, digest))
