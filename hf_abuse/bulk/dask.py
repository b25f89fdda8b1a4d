"""Scoring on Dask workers. Tasks contain texts, so workers need no shared file system, and a lost task is rerun."""

import logging
import pickle
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from distributed import Client, Future, KilledWorker
from distributed.client import FutureCancelledError
from distributed.comm import get_address_host

from hf_abuse.classifier import Classifier
from hf_abuse.errors import ArgumentError, InputError

from .job import BatchScorer
from .results import ScoreResult, score_texts

logger = logging.getLogger(__name__)

MAX_PENDING_TASKS_PER_THREAD = 4

_CONNECT_TIMEOUT_SECONDS = 10
_TASKS_BETWEEN_THREAD_COUNTS = 16  # workers join and leave during a job


@contextmanager
def create_dask_scorer(scheduler: str, classifier: Classifier) -> Iterator[BatchScorer]:
    try:
        get_address_host(scheduler)  # for a malformed address, Client would only time out
        client = Client(scheduler, set_as_default=False, timeout=_CONNECT_TIMEOUT_SECONDS)
    except (OSError, ValueError) as error:
        raise ArgumentError(f"Cannot connect to `scheduler` {scheduler}: {error}", "scheduler") from error
    with client:
        try:
            if not client.nthreads():
                logger.info("Waiting for a worker to join %s.", scheduler)
            yield partial(_score_batches, client, classifier)
        except (KilledWorker, FutureCancelledError) as error:
            raise InputError(f"The cluster failed. Rerun the command to score the missing parts. {error}") from error


def _score_batches(client: Client, classifier: Classifier, batches: Iterable[list[str]]) -> Iterator[list[ScoreResult]]:
    pending: deque[Future] = deque()
    for index, texts in enumerate(batches):
        if index % _TASKS_BETWEEN_THREAD_COUNTS == 0:
            max_pending = MAX_PENDING_TASKS_PER_THREAD * max(sum(client.nthreads().values()), 1)
        # With an opaque payload, the scheduler does not load the model, and the log of a failed task shows no text.
        pending.append(client.submit(_run_task, zlib.compress(pickle.dumps((classifier, texts)), 1), pure=False))
        while len(pending) >= max_pending:
            yield pickle.loads(pending.popleft().result())
    while pending:
        yield pickle.loads(pending.popleft().result())


def _run_task(payload: bytes) -> bytes:
    return pickle.dumps(score_texts(*pickle.loads(zlib.decompress(payload))))
