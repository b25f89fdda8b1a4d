"""The operations that every protocol shares: scheduled, batched and counted calls to one model."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from hf_abuse.classifier import Classifier
from hf_abuse.moderation import Decision, Moderator
from hf_abuse.moderation.policy import PolicySource
from hf_abuse.outputs import Explanation, Prediction

from .errors import ApiError
from .metrics import ServerMetrics
from .scheduler import RequestScheduler, estimate_cost

EXPLANATION_COST_MULTIPLIER = 4  # relative to scoring; masking has the same cost


class TextResult[T: Prediction](NamedTuple):
    """:param flag_score: `None` if the model has no `flag_labels`."""

    prediction: T
    flag_score: float | None
    unsupported_language: str | None


class ScoringService:
    """Call its coroutines from the event loop only.

    :param classifier: The model, loaded with `threads=1`.
    :param model_name: The name that responses report.
    :param thread_count: The number of requests of one size to run concurrently.
    :param policy: The policy of `moderate`. Default: the default policy.
    :raises InputError: If `policy` is invalid.
    """

    def __init__(self, classifier: Classifier, model_name: str, thread_count: int, policy: PolicySource = None) -> None:
        self.classifier = classifier
        self.label_schema = classifier.label_schema
        self.model_name = model_name
        self.scheduler = RequestScheduler(thread_count)
        self.metrics = ServerMetrics()
        for name in self.scheduler.queues:
            self.metrics.track_queue(name, partial(self.scheduler.get_pending_count, name))
        has_thresholds = policy is not None or self.label_schema.flag_labels
        self._moderator = Moderator(classifier, policy) if has_thresholds else None

    def require_flag_labels(self) -> None:
        if not self.label_schema.flag_labels:
            raise ApiError(422, "This route requires a model that has flag_labels in its config.json.")

    async def predict(self, texts: list[str], *, fragments: Sequence[str] = ()) -> list[TextResult[Prediction]]:
        """Return the results of `texts`, followed by those of `fragments`, which the metrics do not count."""
        items = [*texts, *fragments]
        results = await self.scheduler.run_request(self._predict_batch, items, estimate_cost(items))
        self._record_results(results[: len(texts)])
        return results

    async def explain(self, texts: list[str]) -> list[TextResult[Explanation]]:
        self.require_flag_labels()
        cost = EXPLANATION_COST_MULTIPLIER * estimate_cost(texts)
        results = await self.scheduler.run_request(self._explain_batch, texts, cost)
        self._record_results(results)
        return results

    async def moderate(self, texts: list[str], contexts: list[str]) -> list[Decision]:
        if not self._moderator:
            raise ApiError(422, "The model has no flag_labels, so the server requires a policy with thresholds.")
        cost = EXPLANATION_COST_MULTIPLIER * estimate_cost(texts) + estimate_cost(contexts)
        decisions = await self.scheduler.run_request(
            self._moderate_batch, list(zip(texts, contexts, strict=True)), cost
        )
        for decision, flag_score in zip(decisions, self._compute_flag_scores(decisions), strict=True):
            self.metrics.record_text(decision.flagged, flag_score, decision.unsupported_language)
            self.metrics.record_decision(decision.action)
        return decisions

    def _predict_batch(self, texts: list[str]) -> list[TextResult[Prediction]]:
        return self._build_results(texts, self.classifier.predict(texts))

    def _explain_batch(self, texts: list[str]) -> list[TextResult[Explanation]]:
        return self._build_results(texts, self.classifier.explain(texts))

    def _moderate_batch(self, pairs: list[tuple[str, str]]) -> list[Decision]:
        assert self._moderator
        return self._moderator.moderate([text for text, _ in pairs], [context for _, context in pairs])

    def _build_results[T: Prediction](self, texts: list[str], predictions: list[T]) -> list[TextResult[T]]:
        languages = self.classifier.find_unsupported_languages(texts)
        return list(map(TextResult, predictions, self._compute_flag_scores(predictions), languages, strict=True))

    def _compute_flag_scores(self, results: Sequence[Prediction | Decision]) -> Sequence[float | None]:
        if not self.label_schema.flag_labels:
            return [None] * len(results)
        return self.label_schema.get_flag_scores(results)  # type: ignore[arg-type]  # it reads only `scores`

    def _record_results(self, results: Sequence[TextResult]) -> None:
        for result in results:
            self.metrics.record_text(result.prediction.flagged, result.flag_score, result.unsupported_language)
