"""The bundled cascade: a fast model decides the clear texts, and an accurate one the rest."""

import json
from dataclasses import dataclass
from typing import Self

import numpy as np

from hf_abuse.artifacts.model_directory import BUNDLED, CASCADE

BOUNDS_PATH = BUNDLED / CASCADE / "bounds.json"
FIRST_MODEL = "fast"
FINAL_MODEL = "default"


@dataclass(frozen=True)
class CascadeBounds:
    """The first model decides a text if its flag score is below `lower`, or at least `upper`."""

    lower: float
    upper: float

    @classmethod
    def read_bundled(cls) -> Self:
        return cls(**json.loads(BOUNDS_PATH.read_bytes()))

    def is_uncertain(self, flag_scores: np.ndarray) -> np.ndarray:
        """Return a mask of the texts that the final model decides."""
        return (flag_scores >= self.lower) & (flag_scores < self.upper)
