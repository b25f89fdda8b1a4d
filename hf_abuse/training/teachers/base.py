"""The interface of a model whose scores become training targets."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from hf_abuse.labels import LabelSchema


class Teacher(Protocol):
    @property
    def label_schema(self) -> LabelSchema: ...

    @property
    def digest(self) -> str:
        """Identifies everything that determines the scores."""

    def predict_probabilities(self, texts: Sequence[str]) -> np.ndarray:
        """Return (texts, labels) probabilities, in the order of `label_schema.names`."""
