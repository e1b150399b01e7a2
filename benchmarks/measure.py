"""Timing, and the row that each comparison reports."""

import shutil
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

Result = TypeVar("Result")


@dataclass(frozen=True)
class Row:
    """One piece of work, timed in seconds. `peer_seconds` is None where the peer is missing."""

    work: str
    peer: str
    peer_seconds: float | None
    one_core_seconds: float
    all_cores_seconds: float | None  # None for work that has no threads
    agreement: str


@dataclass(frozen=True)
class Timed(Generic[Result]):
    seconds: float
    result: Result


class Disagreement(Exception):
    """The product and its peer gave different answers, so their times do not compare."""


def timed(work: Callable[[], Result], repeats: int = 3) -> Timed[Result]:
    """The best wall time of several calls. With two or more, compilation does not count."""
    best = float("inf")
    for _ in range(repeats):
        start = time.perf_counter()
        result = work()
        best = min(best, time.perf_counter() - start)
    return Timed(best, result)


def has_r_package(name: str) -> bool:
    if not shutil.which("Rscript"):
        return False
    check = subprocess.run(["Rscript", "-e", f"library({name})"], capture_output=True)
    return check.returncode == 0


def run_r(code: str, *arguments: object) -> str:
    """Run R code and return what it prints; `commandArgs(TRUE)` holds the arguments."""
    command = ["Rscript", "-", *map(str, arguments)]
    return subprocess.run(command, input=code, stdout=subprocess.PIPE, text=True, check=True).stdout
