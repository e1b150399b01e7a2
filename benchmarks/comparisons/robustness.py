"""The `robustness` target on `precise`. No other tool does its work, so it has no peer."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Row
from benchmarks.targets import time_target


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        ours = time_target(Path(folder), "precise", "robustness", given=["classification"])
    work = "Whole `robustness` target on `precise`, after `classification`"
    yield Row(work, "", None, ours.one_core, ours.all_cores, "")
