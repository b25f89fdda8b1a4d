"""Selects the rows to label next, by uncertainty and diversity, from a stream of any length."""

import hashlib
import heapq
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from hf_abuse.data.splits import compute_duplicate_key
from hf_abuse.external import TextClassifier
from hf_abuse.labels import LabelSchema
from hf_abuse.outputs import Prediction
from hf_abuse.utils.strings import replace_lone_surrogates

CANDIDATES_PER_SELECTION = 4
MIN_CANDIDATE_COUNT = 1000
UNCERTAINTY_EXPONENT = 2
DISTANCE_EXPONENT = 4  # high enough that a near-copy of a selected text ranks below any unrelated candidate
MIN_UNCERTAINTY = 1e-9
MAX_COMPARED_CHARACTERS = 1000


@dataclass(frozen=True, slots=True)
class Candidate[T]:
    """:param priority: The key of weighted reservoir sampling (Efraimidis and Spirakis 2006)."""

    item: T
    text: str
    uncertainty: float
    priority: float


class UncertaintySampler[T]:
    """Draws texts at random, weighted by their uncertainty, and skips those that resemble earlier draws.

    Only a bounded pool of candidates is kept. The most uncertain texts alone would be a worse selection: they have
    almost equal scores, so fine-tuning on them loses the ranking of all other texts.

    :param count: The number of items to select.
    """

    def __init__(self, classifier: TextClassifier, count: int, seed: int = 0) -> None:
        self._classifier, self._count, self._seed = classifier, count, seed
        self._pool_size = max(count * CANDIDATES_PER_SELECTION, MIN_CANDIDATE_COUNT)
        self._pool: dict[int, Candidate[T]] = {}
        self._excluded_digests: set[int] = set()

    def exclude_texts(self, texts: Iterable[str]) -> None:
        """Never select these texts or their duplicates, whether they are added earlier or later."""
        for digest in map(self._compute_digest, texts):
            self._excluded_digests.add(digest)
            self._pool.pop(digest, None)

    def add_items(self, items: Sequence[T], texts: Sequence[str]) -> None:
        """Score a batch. Blank texts and duplicates are skipped."""
        new_items: dict[int, tuple[T, str]] = {}
        for item, text in zip(items, texts, strict=True):
            digest = self._compute_digest(text)
            if text.strip() and digest not in self._pool and digest not in self._excluded_digests:
                new_items.setdefault(digest, (item, text))
        predictions = self._classifier.predict([text for _, text in new_items.values()])
        uncertainties = compute_uncertainties(self._classifier.label_schema, predictions).tolist()
        for (digest, (item, text)), uncertainty in zip(new_items.items(), uncertainties, strict=True):
            # The digest is the random draw, so a repeated text gets no second draw.
            exponential_draw = -math.log((digest + 1) / (2**48 + 1))
            priority = max(uncertainty, MIN_UNCERTAINTY) ** UNCERTAINTY_EXPONENT / exponential_draw
            self._pool[digest] = Candidate(item, text, uncertainty, priority)
        if len(self._pool) > 3 * self._pool_size:  # the surplus replaces candidates that are excluded later
            self._pool = dict(heapq.nlargest(2 * self._pool_size, self._pool.items(), lambda pair: pair[1].priority))

    def select_candidates(self) -> list[Candidate[T]]:
        """Return up to `count` candidates, in order of selection."""
        candidates = heapq.nlargest(self._pool_size, self._pool.values(), attrgetter("priority"))
        texts, weights = [item.text for item in candidates], np.array([item.priority for item in candidates])
        return [candidates[index] for index in select_diverse_texts(texts, weights, self._count)]

    def _compute_digest(self, text: str) -> int:
        data = f"{self._seed} {compute_duplicate_key(text)}".encode(errors="replace")
        return int.from_bytes(hashlib.blake2b(data, digest_size=6).digest())


def compute_uncertainties(label_schema: LabelSchema, predictions: Sequence[Prediction]) -> np.ndarray:
    """Return 1 for a flag score at `flag_threshold`, decreasing to 0 as their log-odds diverge.

    Without flag labels, use the label nearest 0.5 of a multi-label model, and otherwise the top two labels' margin.
    """
    rows: np.ndarray = np.reshape(
        [list(prediction.scores.values()) for prediction in predictions], (-1, len(label_schema.names))
    )
    if label_schema.flag_labels:
        scores, threshold = label_schema.compute_flag_scores(rows), label_schema.flag_threshold
        above, below = scores * (1 - threshold), threshold * (1 - scores)
        return 1 - abs(above - below) / (above + below).clip(MIN_UNCERTAINTY)
    if label_schema.multi_label:
        return 1 - abs(2 * rows - 1).min(1)
    return 1 - np.diff(np.sort(rows)[:, -2:])[:, 0]


def select_diverse_texts(texts: Sequence[str], weights: np.ndarray, count: int) -> list[int]:
    """Repeatedly select the text with the highest weight, discounted by its similarity to the selected texts.

    Similarity is the cosine of character n-grams, which need no tokenizer and work in any script.
    """
    if not texts:
        return []
    from sklearn.feature_extraction.text import HashingVectorizer  # importing it takes a second

    vectorizer = HashingVectorizer(analyzer="char_wb", ngram_range=(4, 4), binary=True, alternate_sign=False)
    features = vectorizer.transform(replace_lone_surrogates(text.strip()[:MAX_COMPARED_CHARACTERS]) for text in texts)
    inverted_index, factors, indices = features.T.tocsr(), np.ones(len(texts)), []
    for _ in range(min(count, len(texts))):
        indices.append(index := int((weights * factors).argmax()))
        distances = 1 - (features[index] @ inverted_index).toarray()[0]
        factors = np.minimum(factors, distances**DISTANCE_EXPONENT)
        factors[index] = -1
    return indices
