"""What a student trains on."""

from dataclasses import dataclass

import numpy as np

from .tokens import TokenizedTexts


@dataclass(frozen=True)
class TrainingSet:
    """
    :param targets: (texts, outputs) probabilities. NaN means unknown.
    :param span_targets: For each token, the probability that it is part of an abusive span. NaN means unknown.
    :param row_indices: The texts of one epoch. An index may repeat.
    """

    tokens: TokenizedTexts
    targets: np.ndarray
    span_targets: np.ndarray
    row_indices: np.ndarray
