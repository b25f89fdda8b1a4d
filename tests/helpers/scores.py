"""Converts predictions to arrays."""

import numpy as np


def to_score_matrix(predictions):
    return np.array([list(prediction.scores.values()) for prediction in predictions])


def to_pipeline_score_matrix(results, labels):
    return np.array([[{item["label"]: item["score"] for item in row}[label] for label in labels] for row in results])
