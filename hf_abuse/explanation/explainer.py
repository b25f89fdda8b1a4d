"""Explains flags by the model's attention or span head, or else by occlusion."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np
from tokenizers import Encoding

from hf_abuse.errors import InputError
from hf_abuse.outputs import Explanation, Prediction
from hf_abuse.scoring.scorer import WindowScorer

from .alignment import Word, find_words, select_window_words
from .attention import PhraseWeights, select_attention_ranges, sum_phrase_attention
from .occlusion import Search, run_searches, search_by_occlusion
from .spans import build_spans, select_span_head_ranges

MAX_CACHED_WORDS = 65_536


class _Window(NamedTuple):
    token_indices: Sequence[int]
    flag_score: float
    token_weights: np.ndarray  # (channels, tokens)


class _ScoredText(NamedTuple):
    text: str
    encoding: Encoding
    windows: list[_Window]
    prediction: Prediction


class Explainer:
    def __init__(self, scorer: WindowScorer) -> None:
        if not scorer.label_schema.flag_labels:
            raise InputError("The model has no flag_labels, so there is no flag to explain. Set them in config.json.")
        self._scorer, self._schema = scorer, scorer.label_schema
        self._decode_tokens = lru_cache(MAX_CACHED_WORDS)(scorer.tokenizer.decode)
        config = scorer.config
        # Empty for CRAB, whose channels are label attributions.
        self._attention_widths: list[int] = (config["kernel_sizes"] or [1]) if config.get("attention") else []
        self._has_span_head: bool = config.get("span_head", False)

    def explain(self, texts: Sequence[str]) -> list[Explanation]:
        return [explanation for batch in self._score_texts(texts) for explanation in self._explain_batch(batch)]

    def compute_phrase_weights(self, texts: Sequence[str]) -> list[PhraseWeights]:
        """Return the weight of every phrase of each text, whether or not it is flagged."""
        results: list[PhraseWeights] = []
        for batch in self._score_texts(texts):
            if self._attention_widths:
                results += map(self._compute_attention_weights, batch)
            else:
                results += map(self._compute_span_weights, batch, self._explain_batch(batch), strict=True)
        return results

    def _score_texts(self, texts: Sequence[str]) -> Iterator[list[_ScoredText]]:
        for batch in self._scorer.score_texts(texts, return_token_weights=True):
            split_windows = self._scorer.window_config.split_windows
            token_indices = (indices for encoding in batch.encodings for indices in split_windows(range(len(encoding))))
            flag_scores = self._compute_flag_scores(batch.window_logits)
            all_windows = map(_Window, token_indices, flag_scores, batch.token_weights, strict=True)
            windows = [list(islice(all_windows, window_count)) for window_count in batch.window_counts]
            predictions = self._schema.build_predictions(batch.logits)
            yield list(map(_ScoredText, batch.texts, batch.encodings, windows, predictions, strict=True))

    def _explain_batch(self, batch: list[_ScoredText]) -> list[Explanation]:
        text_searches = [list(self._create_searches(item)) if item.prediction.flagged else [] for item in batch]
        searches = [search for pairs in text_searches for _, search in pairs]
        results = iter(run_searches(searches, lambda ids: self._compute_flag_scores(self._scorer.score_windows(ids))))
        selections = [[(words, next(results)) for words, _ in pairs] for pairs in text_searches]
        flag_scores = self._schema.get_flag_scores([item.prediction for item in batch])
        return [
            Explanation(result.label, result.flagged, result.scores, text, build_spans(text, selection), flag_score)
            for (text, _, _, result), selection, flag_score in zip(batch, selections, flag_scores, strict=True)
        ]

    def _create_searches(self, item: _ScoredText) -> Iterator[tuple[list[Word], Search]]:
        """Yield the words of each flagged window, and the search that selects from them."""
        words, token_ids = find_words(item.text, item.encoding), item.encoding.ids
        for window in item.windows:
            is_flagged = window.flag_score >= self._schema.flag_threshold
            if is_flagged and (window_words := select_window_words(words, window.token_indices)):
                yield window_words, self._search_window(window, window_words, token_ids)

    def _search_window(self, window: _Window, words: list[Word], token_ids: Sequence[int]) -> Search:
        if self._attention_widths:
            return select_attention_ranges(window.token_weights, self._attention_widths, words)
        if self._has_span_head and (word_ranges := select_span_head_ranges(window.token_weights, words)):
            return word_ranges
        window_ids = [token_ids[index] for index in window.token_indices]
        return (yield from search_by_occlusion(window_ids, words, window.flag_score, self._schema.flag_threshold))

    def _compute_flag_scores(self, logits: np.ndarray) -> list[float]:
        return self._schema.compute_flag_scores(self._schema.compute_probabilities(logits)).tolist()

    def _compute_attention_weights(self, item: _ScoredText) -> PhraseWeights:
        token_ids, word_ids = item.encoding.ids, [word_id or 0 for word_id in item.encoding.word_ids]
        decoded_words = {
            word_id: self._decode_tokens(tuple(token_ids[index] for index in indices)).strip()
            for word_id, indices in groupby(range(1, len(token_ids) - 1), word_ids.__getitem__)
        }
        channels = []
        for window in item.windows:
            window_word_ids = [word_ids[index] for index in window.token_indices[1:-1]]
            for width, weights in zip(self._attention_widths, window.token_weights[:, 1:].tolist(), strict=True):
                channels.append((width, sum_phrase_attention(weights, width, window_word_ids, decoded_words)))
        return PhraseWeights(bool(item.prediction.flagged), channels)

    def _compute_span_weights(self, item: _ScoredText, explanation: Explanation) -> PhraseWeights:
        """Return one channel, in which the words of the spans share the weight."""
        token_ids, character_weights = item.encoding.ids, np.zeros(len(item.text) + 1)
        for span in explanation.spans:
            character_weights[span.start : span.end] = span.weight
        words = find_words(item.text, item.encoding)
        weights = character_weights[[word.start for word in words]]
        phrases = [self._decode_tokens(tuple(token_ids[word.token_start : word.token_end])).strip() for word in words]
        channel = list(zip(phrases, (weights / (weights.sum() or 1)).tolist(), strict=True))
        return PhraseWeights(bool(explanation.flagged), [(1, channel)])
