"""`Moderator`: applies a policy to a model's scores."""

import math
from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, Self

from hf_abuse.classifier import Classifier, validate_texts
from hf_abuse.errors import InputError
from hf_abuse.outputs import Prediction, Span
from hf_abuse.utils.batching import batch_by_size
from hf_abuse.utils.strings import get_text_error

from .decision import Decision, select_action
from .masking import Masker, mask_text, merge_spans
from .policy import PolicySource, compute_key_scores, load_policy, resolve_policy
from .quotes import find_quoted_ranges
from .term_lists import TermMatch, TermMatcher
from .words import WordSplitter

MAX_BATCH_TEXTS = 8192


class Moderator:
    """Decides whether to allow, review or block texts. It is safe to share between threads, and can be pickled.

    :param classifier: The model.
    :param policy: The path of a YAML file, a dict with the same keys, a `Policy`, or `None` for the defaults.
    :raises InputError: If the policy is invalid, or names an output that the model lacks.
    """

    def __init__(self, classifier: Classifier, policy: PolicySource = None) -> None:
        self.classifier = classifier
        self.policy = resolve_policy(load_policy(policy), classifier.label_schema)
        self._thresholds = self.policy.thresholds or {}
        self._splitter = WordSplitter(classifier.scorer.tokenizer.normalizer)
        self._matcher = TermMatcher(self.policy.blocklist, self.policy.allowlist, self._splitter)
        self._masker = Masker(classifier, self.policy.mask or ())

    @classmethod
    def from_pretrained(
        cls, model: str | PathLike[str] = "default", policy: PolicySource = None, **options: Any
    ) -> Self:
        """Load a model and a policy.

        :param model: "default", "fast", "cascade", a model directory or a Hub id.
        :param policy: The path of a YAML file, a dict with the same keys, a `Policy`, or `None` for the defaults.
        :param options: The other arguments of `Classifier.from_pretrained`, such as `threads` and `device`.
        """
        return cls(Classifier.from_pretrained(model, **options), policy)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.classifier, self.policy)

    def moderate(self, texts: Iterable[str], contexts: Iterable[str | None] | None = None) -> list[Decision]:
        """Return a decision for each text, in order.

        :param texts: Strings. A single string counts as one text.
        :param contexts: The parent post of each text, or a null where it has none. Text that is quoted from the
            parent does not count against the reply.
        :raises InputError: If a text or a context is not a string or has over 100,000 characters.
        """
        texts = validate_texts(texts)
        pairs = zip(texts, _validate_contexts(contexts, len(texts)), strict=True)
        batches = batch_by_size(pairs, lambda pair: len(pair[0]), max_items=MAX_BATCH_TEXTS)
        return [decision for batch in batches for decision in self._moderate_batch(batch)]

    def _moderate_batch(self, batch: Sequence[tuple[str, str]]) -> list[Decision]:
        texts = [text for text, _ in batch]
        # Excluded ranges become spaces, so every version of a text has the same offsets.
        unquoted_texts = [
            _blank_ranges(text, find_quoted_ranges(text, context, self._splitter)) if context else text
            for text, context in batch
        ]
        matches = self._matcher.find_matches(texts)
        blocked_matches = list(map(_select_blocked_matches, matches))
        scored_texts = [
            _blank_ranges(text, [match[:2] for match in text_matches if match.is_allowed])
            for text, text_matches in zip(unquoted_texts, matches, strict=True)
        ]
        predictions = self._predict_with_allowlist(unquoted_texts, scored_texts)
        label_scores = [prediction.scores for prediction in predictions]
        scores = compute_key_scores(self.classifier.label_schema, self._thresholds, label_scores).tolist()
        languages = self.classifier.find_unsupported_languages(unquoted_texts)
        term_spans = [merge_spans(Span(match.start, match.end, 1.0) for match in items) for items in blocked_matches]
        word_spans = self._masker.find_spans(list(map(mask_text, scored_texts, term_spans, strict=True)), predictions)

        decisions = []
        for index, (text, prediction, language) in enumerate(zip(texts, predictions, languages, strict=True)):
            # A quoted blocklist term is masked, but does not block.
            terms = [match.term for match in blocked_matches[index] if unquoted_texts[index][slice(*match[:2])].strip()]
            action, reasons = select_action(self._thresholds, scores[index], terms, language)
            spans = merge_spans(term_spans[index] + word_spans[index])
            masked = mask_text(text, spans)
            decisions.append(Decision(action, reasons, prediction.flagged, prediction.scores, masked, spans, language))
        return decisions

    def _predict_with_allowlist(self, unquoted_texts: Sequence[str], scored_texts: Sequence[str]) -> list[Prediction]:
        """Score each text without its allowlist phrases, unless it scores lower with them."""
        schema = self.classifier.label_schema
        predictions = self.classifier.predict(scored_texts)
        indices = [index for index, text in enumerate(unquoted_texts) if text != scored_texts[index]]
        if indices and schema.flag_labels:
            alternatives = self.classifier.predict(unquoted_texts[index] for index in indices)
            for index, other in zip(indices, alternatives, strict=True):
                predictions[index] = min(predictions[index], other, key=lambda item: schema.get_flag_scores([item]))
        return predictions


def _validate_contexts(contexts: Iterable[str | None] | None, text_count: int) -> list[str]:
    """Return `contexts` as a list, with an empty string for each null."""
    if contexts is None:
        return [""] * text_count
    if hasattr(contexts, "fillna"):  # a pandas Series, whose null may be pandas.NA
        contexts = contexts.astype(object).fillna("")  # type: ignore[attr-defined]
    values: list[Any] = [contexts] if isinstance(contexts, str) else list(contexts)
    if len(values) != text_count:
        raise InputError(f"`contexts` must have one item for each of the {text_count} texts, got {len(values)}.")
    values = ["" if value is None or (isinstance(value, float) and math.isnan(value)) else value for value in values]
    for index, value in enumerate(values):
        if error_message := get_text_error(value):
            raise InputError(f"contexts[{index}]: {error_message}.")
    return values


def _select_blocked_matches(matches: Sequence[TermMatch]) -> list[TermMatch]:
    """Return the blocklist matches that no allowlist match contains."""
    blocked_matches, allowed_end = [], 0
    for match in sorted(matches, key=lambda match: (match.start, not match.is_allowed)):
        if match.is_allowed:
            allowed_end = max(allowed_end, match.end)
        elif match.end > allowed_end:
            blocked_matches.append(match)
    return blocked_matches


def _blank_ranges(text: str, ranges: Sequence[tuple[int, int]]) -> str:
    if not ranges:
        return text
    characters = list(text)
    for start, end in ranges:
        characters[start:end] = " " * (end - start)
    return "".join(characters)
