"""The server's Prometheus metrics."""

from collections.abc import Callable
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

SCORE_BUCKETS = [index / 10 for index in range(1, 11)]
LATENCY_BUCKETS = [0.001, 0.0025, *Histogram.DEFAULT_BUCKETS]


class ServerMetrics:
    """The metrics of one application, in a registry of its own."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        requests = Counter("hf_abuse_requests", "Responses sent", ["route", "status"], registry=registry)
        latency = Histogram(
            "hf_abuse_request_seconds", "Request latency", ["route"], registry=registry, buckets=LATENCY_BUCKETS
        )
        self._get_request_counter, self._get_latency_histogram = cache(requests.labels), cache(latency.labels)
        self._pending = Gauge("hf_abuse_requests_held", "Queued or running requests", ["lane"], registry=registry)
        self._texts = Counter("hf_abuse_texts", "Texts scored", registry=registry)
        self._flagged_texts = Counter("hf_abuse_flagged_texts", "Texts flagged", registry=registry)
        self._unsupported_texts = Counter(
            "hf_abuse_unsupported_language_texts", "Texts scored in an unsupported language", registry=registry
        )
        self._flag_scores = Histogram("hf_abuse_flag_score", "Flag scores", registry=registry, buckets=SCORE_BUCKETS)
        self._decisions = Counter("hf_abuse_decisions", "Moderation decisions", ["action"], registry=registry)

    def track_queue(self, name: str, get_pending_count: Callable[[], int]) -> None:
        self._pending.labels(name).set_function(get_pending_count)

    def record_response(self, route: str, status: int, seconds: float) -> None:
        self._get_request_counter(route, status).inc()
        self._get_latency_histogram(route).observe(seconds)

    def record_text(self, flagged: bool | None, flag_score: float | None, unsupported_language: str | None) -> None:
        self._texts.inc()
        if flagged:
            self._flagged_texts.inc()
        if flag_score is not None:
            self._flag_scores.observe(flag_score)
        if unsupported_language:
            self._unsupported_texts.inc()

    def record_decision(self, action: str) -> None:
        self._decisions.labels(action).inc()
