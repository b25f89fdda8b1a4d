"""Fits Naive Bayes in closed form, with scikit-learn."""

from collections.abc import Sequence

import numpy as np
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB

from hf_abuse.models import NaiveBayesForSequenceClassification

from .collator import Feature


def fit_naive_bayes(model: NaiveBayesForSequenceClassification, features: Sequence[Feature]) -> None:
    """Set the model's weights. Each label of a multi-label model is a binary problem on the rows that know it."""
    config = model.config
    vectorizer = TfidfVectorizer(
        lowercase=False, analyzer=lambda feature: feature["input_ids"][1:-1], vocabulary=range(config.vocab_size)
    )
    tf_idf, targets = vectorizer.fit_transform(features), np.array([feature["labels"] for feature in features])

    def fit_classes(rows: np.ndarray, classes: np.ndarray, class_count: int) -> np.ndarray:
        """Return (1 + words, classes): the log priors, then the log likelihoods."""
        if len(classes) == 0:
            return np.zeros((1 + tf_idf.shape[1], class_count))
        prior = np.ones(class_count) if config.uniform_prior else np.bincount(classes, minlength=class_count) + 1e-3
        estimator = MultinomialNB(alpha=config.smoothing, class_prior=prior)
        estimator.partial_fit(tf_idf[rows], classes, classes=range(class_count))
        return np.vstack([estimator.class_log_prior_, estimator.feature_log_prob_.T])

    if config.multi_label:
        columns = zip(targets.T, ~np.isnan(targets.T), strict=True)
        table = np.hstack(
            [np.diff(fit_classes(rows, (column[rows] >= 0.5).astype(int), 2)) for column, rows in columns]
        )
    else:
        table = fit_classes(np.arange(len(targets)), targets.argmax(1), config.num_labels)
        table -= table.mean(1, keepdims=True)  # the same probabilities, from values that float16 represents well
    with torch.no_grad():
        model.idf.weight.copy_(torch.from_numpy(vectorizer.idf_[:, None]))
        model.log_priors.weight.copy_(torch.from_numpy(table[:1]))
        model.log_likelihoods.weight.copy_(torch.from_numpy(table[1:]))
