"""Selects the words to hide, until the model no longer detects the masked outputs in what remains."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import batched, compress, count

import numpy as np

from hf_abuse.classifier import Classifier
from hf_abuse.explanation.alignment import find_words
from hf_abuse.outputs import Prediction, Span
from hf_abuse.utils.strings import replace_lone_surrogates

from .policy import compute_key_scores, get_key_labels

type _Range = tuple[int, int]  # of characters

MASK_CHARACTER = "█"  # not an asterisk, which Markdown renders as emphasis and a model reads as a disguised letter
MAX_SPAN_FRACTION = 0.3  # of a text's words: in a short text, a span often covers the whole sentence
OCCLUSION_WEIGHT = 0.3
WORDS_PER_CHUNK = 20
MAX_CACHED_WORDS = 100_000
LINEAR_ROUND_COUNT = 3  # after these, the number of words that a round hides doubles

_VISIBLE = re.compile(r"\S")
_PUNCTUATION = re.compile(rf"[!-/:-@\[-`{{-~\s‐-‧、-〟！-／：-？{MASK_CHARACTER}]*")


def mask_text(text: str, spans: Iterable[Span]) -> str:
    """Replace every character of the ordered, disjoint `spans` except whitespace."""
    parts, position = [], 0
    for span in spans:
        parts += [text[position : span.start], _VISIBLE.sub(MASK_CHARACTER, text[span.start : span.end])]
        position = span.end
    return "".join(parts) + text[position:]


def merge_spans(spans: Iterable[Span]) -> list[Span]:
    """Sort `spans`, and join those that overlap or touch. A joined span has the greatest of their weights."""
    merged: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start):
        if merged and span.start <= merged[-1].end:
            previous = merged.pop()
            span = Span(previous.start, max(previous.end, span.end), max(previous.weight, span.weight))
        merged.append(span)
    return merged


@dataclass
class _MaskSearch:
    """The state of one text.

    :param visible_words: The words that are not hidden yet, in order, each with its score on its own.
    :param detected_words: The words that reach a threshold on their own.
    """

    masked_text: str
    visible_words: dict[_Range, float]
    detected_words: list[_Range]
    spans: list[Span] = field(default_factory=list)

    def hide_words(self, weights: Mapping[_Range, float]) -> None:
        spans = [Span(*word, weights[word]) for word in sorted(weights)]
        self.visible_words = {word: score for word, score in self.visible_words.items() if word not in weights}
        self.masked_text = mask_text(self.masked_text, spans)
        self.spans += spans

    def get_span_word_limit(self) -> int:
        """Return how many more words may be hidden only because they are in a span of several words."""
        return int(MAX_SPAN_FRACTION * (len(self.visible_words) + len(self.spans))) - len(self.spans)

    def select_words(self, spans: Iterable[Span]) -> dict[_Range, float]:
        """Weight the detected words, the one-word spans and, up to `MAX_SPAN_FRACTION`, the words of longer spans."""
        selected = {word: self.visible_words[word] for word in self.detected_words if word in self.visible_words}
        character_weights = np.zeros(len(self.masked_text))
        for span in spans:
            character_weights[span.start : span.end] = span.weight
            if (span.start, span.end) in self.visible_words:
                selected.setdefault((span.start, span.end), span.weight)
        weights = {word: float(character_weights[slice(*word)].max()) for word in self.visible_words}
        candidates = [word for word, weight in weights.items() if weight and word not in selected]
        candidates.sort(key=self.visible_words.__getitem__, reverse=True)
        limit = self.get_span_word_limit() - len(selected)
        return selected | {word: weights[word] for word in candidates[: max(limit, 0)]}

    def render_chunk(self, chunk: Sequence[_Range], hidden_word: _Range | None = None) -> str:
        """Return the part of the text around consecutive visible words, with one more of them hidden."""
        start = 0 if chunk[0] == next(iter(self.visible_words)) else chunk[0][0]
        end = None if chunk[-1] == next(reversed(self.visible_words)) else chunk[-1][1]
        spans = [Span(hidden_word[0] - start, hidden_word[1] - start, 1)] if hidden_word else []
        return mask_text(self.masked_text[start:end], spans)


class Masker:
    """Hides each word that is detected on its own and the explanation's spans, then scores the result again.

    While a masked text is still detected, its new spans are hidden too or, failing those, the word whose removal
    lowers the score most.

    :param keys: The resolved policy keys to mask.
    """

    def __init__(self, classifier: Classifier, keys: Sequence[str]) -> None:
        self._classifier, self._keys = classifier, keys
        schema = classifier.label_schema
        key_labels = [get_key_labels(schema, key) for key in keys]
        self._thresholds = np.array([schema.get_threshold(labels) for labels in key_labels])
        self._masks_flag = any(set(labels) & set(schema.flag_labels) for labels in key_labels)
        self._word_scores: dict[str, np.ndarray] = {}

    def find_spans(self, texts: Sequence[str], predictions: Sequence[Prediction]) -> list[list[Span]]:
        """Return the words to hide in each text. A text whose prediction is below every threshold costs nothing."""
        is_detected = self._compute_scores(predictions) >= self._thresholds
        if not (indices := is_detected.any(1).nonzero()[0].tolist()):
            return [[] for _ in texts]
        pending = searches = self._start_searches([texts[index] for index in indices], is_detected[indices])
        for round_index in count():
            if not (pending := [search for search in pending if search.visible_words]):
                break
            pending = self._run_round(pending, min_word_count=2 ** max(round_index - LINEAR_ROUND_COUNT, 0))
        spans_by_index = {index: search.spans for index, search in zip(indices, searches, strict=True)}
        return [spans_by_index.get(index, []) for index in range(len(texts))]

    def _start_searches(self, texts: Sequence[str], is_detected: np.ndarray) -> list[_MaskSearch]:
        """:param is_detected: (texts, keys). Only the keys that are detected in a text apply to its words."""
        encodings = self._classifier.scorer.tokenizer.encode_batch(list(map(replace_lone_surrogates, texts)))
        text_words = [
            {
                (word.start, word.end): text[word.start : word.end]
                for word in find_words(text, encoding)
                if not _PUNCTUATION.fullmatch(text, word.start, word.end)
            }
            for text, encoding in zip(texts, encodings, strict=True)
        ]
        word_scores = self._score_words({word for words in text_words for word in words.values()})
        searches = []
        for text, words, key_mask in zip(texts, text_words, is_detected, strict=True):
            scores = np.reshape([word_scores[word] for word in words.values()], (-1, len(self._keys)))[:, key_mask]
            detected_words = list(compress(words, (scores >= self._thresholds[key_mask]).any(1)))
            searches.append(_MaskSearch(text, dict(zip(words, scores.max(1).tolist(), strict=True)), detected_words))
        return searches

    def _score_words(self, words: Iterable[str]) -> Mapping[str, np.ndarray]:
        """Return a mapping that has the key scores of each of `words`, scored on its own."""
        if len(self._word_scores) > MAX_CACHED_WORDS:
            self._word_scores = {}
        word_scores = self._word_scores  # another thread may replace the attribute
        new_words = [word for word in words if word not in word_scores]
        word_scores.update(zip(new_words, self._compute_scores(self._classifier.predict(new_words)), strict=True))
        return word_scores

    def _run_round(self, searches: Sequence[_MaskSearch], min_word_count: int) -> list[_MaskSearch]:
        """Hide more words in each text that is still detected, and return the searches that changed."""
        explained: list[_MaskSearch] = []
        others: list[_MaskSearch] = []
        for search in searches:
            uses_spans = self._masks_flag and (not search.spans or search.get_span_word_limit() > 0)
            (explained if uses_spans else others).append(search)
        explanations = self._classifier.explain(search.masked_text for search in explained) if explained else []
        margins = self._compute_margins([*explanations, *self._classifier.predict(item.masked_text for item in others)])
        text_spans = [*(explanation.spans for explanation in explanations), *[[]] * len(others)]
        changed, stalled = [], []
        for search, spans, margin in zip(explained + others, text_spans, margins, strict=True):
            weights = search.select_words(spans)
            search.hide_words(weights)
            if weights or margin >= 0:
                changed.append(search)
            if margin >= 0 and len(weights) < min_word_count:
                stalled.append(search)
        for search, words in zip(stalled, self._select_by_occlusion(stalled, min_word_count), strict=True):
            search.hide_words(dict.fromkeys(words, OCCLUSION_WEIGHT))
        return changed

    def _select_by_occlusion(self, searches: Sequence[_MaskSearch], word_count: int) -> list[list[_Range]]:
        """Select `word_count` words from each detected chunk of a text, or else from its highest-scoring chunks."""
        text_chunks = [list(batched(search.visible_words, WORDS_PER_CHUNK, strict=False)) for search in searches]
        texts = [searches[index].render_chunk(chunk) for index, chunks in enumerate(text_chunks) for chunk in chunks]
        margins = iter(self._compute_margins(self._classifier.predict(texts)))
        selected_chunks = [
            (index, chunk)
            for index, chunks in enumerate(text_chunks)
            for rank, (margin, chunk) in enumerate(sorted(((next(margins), chunk) for chunk in chunks), reverse=True))
            if margin >= 0 or rank < word_count
        ]
        texts = [searches[index].render_chunk(chunk, word) for index, chunk in selected_chunks for word in chunk]
        margins = iter(self._compute_margins(self._classifier.predict(texts)))
        words: list[list[_Range]] = [[] for _ in searches]
        for index, chunk in selected_chunks:
            words[index] += [word for _, word in sorted((next(margins), word) for word in chunk)[:word_count]]
        return words

    def _compute_scores(self, predictions: Sequence[Prediction]) -> np.ndarray:
        return compute_key_scores(self._classifier.label_schema, self._keys, [item.scores for item in predictions])

    def _compute_margins(self, predictions: Sequence[Prediction]) -> list[float]:
        """Return by how much each prediction exceeds a threshold at most. It is negative if nothing is detected."""
        return (self._compute_scores(predictions) - self._thresholds).max(1).tolist()
