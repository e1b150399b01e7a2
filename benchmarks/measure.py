"""Timing, and the row that each comparison reports."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

Result = TypeVar("Result")

PEER_PYTHON = os.environ.get("PEER_PYTHON", sys.executable)


@dataclass(frozen=True)
class Row:
    """One piece of work, timed in seconds. `peer_seconds` is None where the peer is missing."""

    work: str
    peer: str
    peer_seconds: float | None
    one_core_seconds: float
    all_cores_seconds: float | None  # None for work that has no threads
    agreement: str
    peer_had_all_cores: bool = False

    @property
    def ratio(self) -> float | None:
        """Both sides on as many cores."""
        ours = self.all_cores_seconds if self.peer_had_all_cores else self.one_core_seconds
        return self.peer_seconds and ours and self.peer_seconds / ours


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


def has_peer_package(name: str) -> bool:
    return not subprocess.run([PEER_PYTHON, "-c", f"import {name}"], capture_output=True).returncode


def has_r_package(name: str) -> bool:
    if not shutil.which("Rscript"):
        return False
    check = subprocess.run(["Rscript", "-e", f"library({name})"], capture_output=True)
    return check.returncode == 0


def run_r(code: str, *arguments: object) -> str:
    """Run R code and return what it prints; `commandArgs(TRUE)` holds the arguments."""
    command = ["Rscript", "-", *map(str, arguments)]
    return subprocess.run(command, input=code, stdout=subprocess.PIPE, text=True, check=True).stdout
