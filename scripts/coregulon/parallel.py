"""Spread work over threads and shards, in ways that never change a result."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import TypeVar

from threadpoolctl import threadpool_limits
from tqdm import tqdm

Item = TypeVar("Item")
Result = TypeVar("Result")

ALL_CORES = (
    len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
)


def one_blas_thread() -> AbstractContextManager[object]:
    """Analyses bring their own threads, and BLAS's would let the core count change the rounding."""
    return threadpool_limits(1)


def parallel_map(
    work: Callable[[Item], Result], items: Sequence[Item], threads: int, label: str
) -> list[Result]:
    """Apply `work` to each item, in order. A progress bar appears after two seconds."""
    if len(items) == 1:  # inner loops call this too, and a pool costs more than their work
        return [work(items[0])]
    with ThreadPoolExecutor(threads) as pool:
        results = pool.map(work, items)
        return list(tqdm(results, label, len(items), delay=2, mininterval=1))


def shard_of(items: Sequence[Item], shard: int, shards: int) -> Sequence[Item]:
    """One shard's items. Dealing them out in turn evens the load."""
    return items[shard::shards]
