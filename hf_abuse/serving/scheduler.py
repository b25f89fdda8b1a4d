"""Bounded queues by request size, with dynamic batching. A small request never waits behind a large one."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from threading import Lock
from typing import Any

from .errors import ApiError

# Costs are in characters.
MAX_BATCH_COST = MAX_SMALL_COST = 2_500
MAX_MEDIUM_COST = 40_000
COST_PER_TEXT = 40
COST_PER_CONTINUATION_BYTE = 4  # a non-ASCII character, such as an emoji, can become several tokens
# Less work than this is faster as one batch than on two threads, because each call to a model has a fixed cost.
MIN_SECONDS_PER_THREAD = 0.004


def estimate_cost(texts: Sequence[str]) -> int:
    joined = "".join(texts)
    continuation_byte_count = len(joined.encode("utf-8", "replace")) - len(joined)
    return len(joined) + COST_PER_TEXT * len(texts) + COST_PER_CONTINUATION_BYTE * continuation_byte_count


@dataclass(eq=False, slots=True)
class _Job:
    function: Callable[[list[Any]], Sequence[Any]]
    items: Sequence[Any]
    cost: int
    future: asyncio.Future[list[Any]]


class _RequestQueue:
    """A bounded FIFO queue with its own thread pool.

    Consecutive jobs that call the same function are batched, up to `MAX_BATCH_COST`. No timer delays a job to fill a
    batch. Threads take jobs themselves, so that they do not wait for the event loop between batches.
    """

    def __init__(self, max_cost: float, thread_count: int, capacity_per_thread: int) -> None:
        self.max_cost = max_cost
        self.capacity = thread_count * capacity_per_thread
        self.pending_count = 0
        self._pending_cost = 0
        self._seconds_per_cost = 1.0  # an overestimate, until a batch has been timed
        self._thread_count = thread_count
        self._executor = ThreadPoolExecutor(thread_count)
        self._is_start_scheduled = False
        self._lock = Lock()  # guards the two attributes below
        self._jobs: deque[_Job] = deque()
        self._active_thread_count = 0

    async def run_job(self, job: _Job) -> list[Any]:
        if self.pending_count >= self.capacity:
            raise ApiError(429, "The request queue is full. Retry in one second.")
        self.pending_count += 1
        self._pending_cost += job.cost
        with self._lock:
            self._jobs.append(job)
        if not self._is_start_scheduled:  # deferred, so that the requests of this loop iteration share a batch
            self._is_start_scheduled = True
            job.future.get_loop().call_soon(self._start_threads)
        try:
            return await job.future
        except asyncio.CancelledError:
            with self._lock, suppress(ValueError):  # a thread may have taken it
                self._jobs.remove(job)
            raise
        finally:
            self.pending_count -= 1
            self._pending_cost -= job.cost

    def _compute_parallelism(self) -> int:
        """Return the number of threads to divide the pending jobs among."""
        threads_per_cost = max(self._seconds_per_cost / MIN_SECONDS_PER_THREAD, 1 / MAX_BATCH_COST)
        return min(1 + int(self._pending_cost * threads_per_cost), self._thread_count)

    def _start_threads(self) -> None:
        self._is_start_scheduled = False
        with self._lock:
            for _ in range(min(self._compute_parallelism() - self._active_thread_count, len(self._jobs))):
                self._active_thread_count += 1
                self._executor.submit(self._drain_jobs)

    def _drain_jobs(self) -> None:
        while jobs := self._take_batch():
            start_seconds = time.thread_time()
            outcome: Sequence[Any] | Exception
            try:
                outcome = jobs[0].function([item for job in jobs for item in job.items])
            except Exception as error:
                outcome = error
            except BaseException as error:  # a panic in a Rust extension
                outcome = RuntimeError().with_traceback(error.__traceback__)
            self._seconds_per_cost = (time.thread_time() - start_seconds) / (sum(job.cost for job in jobs) or 1)
            jobs[0].future.get_loop().call_soon_threadsafe(_resolve_jobs, jobs, outcome)

    def _take_batch(self) -> list[_Job]:
        """Remove and return the next batch. If there is none, the calling thread becomes inactive."""
        with self._lock:
            if not self._jobs:
                self._active_thread_count -= 1
                return []
            max_job_count = math.ceil(self.pending_count / self._compute_parallelism())
            jobs = [self._jobs.popleft()]
            total_cost = jobs[0].cost
            while self._jobs and len(jobs) < max_job_count and self._jobs[0].function == jobs[0].function:
                total_cost += self._jobs[0].cost
                if total_cost > MAX_BATCH_COST:
                    break
                jobs.append(self._jobs.popleft())
            return jobs


def _resolve_jobs(jobs: list[_Job], outcome: Sequence[Any] | Exception) -> None:
    results = iter(() if isinstance(outcome, Exception) else outcome)
    for job in jobs:
        job_results = list(islice(results, len(job.items)))
        if job.future.cancelled():
            continue
        if isinstance(outcome, Exception):
            job.future.set_exception(outcome)
        else:
            job.future.set_result(job_results)


class RequestScheduler:
    """Runs blocking functions on worker threads. Call it from the event loop only."""

    def __init__(self, thread_count: int) -> None:
        self.thread_count = thread_count
        self.queues = {
            "small": _RequestQueue(MAX_SMALL_COST, thread_count, capacity_per_thread=64),
            "medium": _RequestQueue(MAX_MEDIUM_COST, thread_count, capacity_per_thread=16),
            "large": _RequestQueue(math.inf, max(thread_count // 2, 1), capacity_per_thread=4),
        }
        self.capacity = sum(queue.capacity for queue in self.queues.values())

    def get_pending_count(self, queue_name: str) -> int:
        return self.queues[queue_name].pending_count

    async def run_request[T, R](
        self, function: Callable[[list[T]], Sequence[R]], items: Sequence[T], cost: int
    ) -> list[R]:
        """Return `function(items)`. Cancelling the call frees its queue slot.

        :param function: Returns one result for each item. It may be given the items of several requests together.
        :param cost: The size of the request, which selects its queue.
        :raises ApiError: With status 429, if that queue is full.
        """
        queue = next(queue for queue in self.queues.values() if cost <= queue.max_cost)
        return await queue.run_job(_Job(function, items, cost, asyncio.get_running_loop().create_future()))
