"""Runs CPU-bound tasks on every core."""

import multiprocessing
from collections.abc import Callable, Sequence
from typing import Any

_tasks: Sequence[Callable[[], Any]] = ()


def run_tasks[T](tasks: Sequence[Callable[[], T]]) -> list[T]:
    """Return each task's result. Forked workers inherit the tasks, so their large arguments are not pickled."""
    global _tasks
    _tasks = tasks
    with multiprocessing.get_context("fork").Pool() as pool:
        return pool.map(_run_task, range(len(tasks)), chunksize=1)


def _run_task(index: int) -> Any:
    return _tasks[index]()
