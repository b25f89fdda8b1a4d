import asyncio
from threading import Barrier, Event

import pytest
from helpers.serving import wait_until

from hf_abuse.serving.errors import ApiError
from hf_abuse.serving.scheduler import MAX_BATCH_COST, MAX_MEDIUM_COST, RequestScheduler, estimate_cost

LARGE_COST = MAX_MEDIUM_COST + 1
TIMEOUT_SECONDS = 30


class BlockingWorker:
    """Records each batch, and holds its thread until `released` is set."""

    def __init__(self):
        self.scheduler = RequestScheduler(1)
        self.started, self.released = Event(), Event()
        self.batches = []

    def double_items(self, items):
        self.batches.append(items)
        self.started.set()
        assert self.released.wait(TIMEOUT_SECONDS)
        return [2 * item for item in items]

    def negate_items(self, items):
        self.batches.append(items)
        return [-item for item in items]

    async def submit_request(self, items, cost=1, function=None):
        """Return the request's task, once it is queued and the first request occupies the thread."""
        task = asyncio.create_task(self.scheduler.run_request(function or self.double_items, items, cost))
        await asyncio.sleep(0)
        assert await asyncio.to_thread(self.started.wait, TIMEOUT_SECONDS)
        return task

    async def release_requests(self, tasks):
        self.released.set()
        return await asyncio.gather(*tasks, return_exceptions=True)


pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def worker():
    worker = BlockingWorker()
    yield worker
    worker.released.set()


async def test_consecutive_requests_for_one_function_are_batched(worker):
    tasks = [await worker.submit_request(items) for items in ([1], [2, 3], [], [4])]
    tasks += [await worker.submit_request([5], function=worker.negate_items), await worker.submit_request([6])]
    assert await worker.release_requests(tasks) == [[2], [4, 6], [], [8], [-5], [12]]
    assert worker.batches == [[1], [2, 3, 4], [5], [6]]


async def test_batch_cost_is_limited(worker):
    await worker.release_requests([await worker.submit_request([item], MAX_BATCH_COST // 2) for item in range(4)])
    assert worker.batches == [[0], [1, 2], [3]]


async def test_full_queue_rejects_only_requests_of_its_size(worker):
    tasks = [await worker.submit_request([item], LARGE_COST) for item in range(4)]
    with pytest.raises(ApiError) as raised:
        await worker.scheduler.run_request(worker.double_items, [9], LARGE_COST)
    assert raised.value.status == 429
    assert await worker.scheduler.run_request(worker.negate_items, [9], 1) == [-9]
    assert await worker.release_requests(tasks) == [[0], [2], [4], [6]]
    assert worker.scheduler.get_pending_count("large") == 0


async def test_cancelled_requests_free_their_slots_and_queued_ones_never_run(worker):
    running, queued, kept = [await worker.submit_request([item], LARGE_COST) for item in range(3)]
    running.cancel()
    queued.cancel()
    await asyncio.wait([running, queued])
    assert worker.scheduler.get_pending_count("large") == 1
    assert await worker.release_requests([kept]) == [[4]]
    assert worker.batches == [[0], [2]]


async def test_error_reaches_its_batch_and_the_thread_continues(worker):
    tasks = [await worker.submit_request([1]), await worker.submit_request([None])]
    assert isinstance((await worker.release_requests(tasks))[1], TypeError)
    assert await worker.scheduler.run_request(worker.negate_items, [1], 1) == [-1]


async def test_requests_run_on_all_threads():
    scheduler, barrier = RequestScheduler(2), Barrier(2, timeout=TIMEOUT_SECONDS)

    def wait_for_other_thread(items):
        return [barrier.wait()]

    results = await asyncio.gather(*(scheduler.run_request(wait_for_other_thread, [0], 1) for _ in range(2)))
    assert sorted(results) == [[0], [1]]


async def test_long_requests_are_divided_among_the_threads(worker):
    scheduler = RequestScheduler(2)  # it overestimates the duration of a job until it has timed one
    tasks = [asyncio.create_task(scheduler.run_request(worker.double_items, [item], 1)) for item in range(4)]
    await asyncio.to_thread(wait_until, lambda: len(worker.batches) == 2)
    await worker.release_requests(tasks)
    assert sorted(worker.batches) == [[0, 1], [2, 3]]


async def test_cheap_requests_share_one_batch_although_a_thread_is_idle(worker):
    scheduler = RequestScheduler(2)
    await scheduler.run_request(worker.negate_items, [0], MAX_BATCH_COST)  # measures the time per cost
    await asyncio.gather(*(scheduler.run_request(worker.negate_items, [item], 1) for item in range(1, 5)))
    assert worker.batches == [[0], [1, 2, 3, 4]]


def test_cost_counts_texts_and_non_ascii_characters():
    assert estimate_cost(["abcd"]) < estimate_cost(["😀😀😀😀"])
    assert estimate_cost(["abcd"]) < estimate_cost(["ab", "cd"])
