"""Time a Snakemake target as users run it: start-up, imports and files included."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from coregulon.layout import WORKFLOW_ROOT

CORES = os.cpu_count() or 1


@dataclass(frozen=True)
class TargetTimes:
    """`results` is the study's folder of outputs."""

    one_core: float
    all_cores: float
    results: Path


@dataclass(frozen=True)
class Usage:
    seconds: float
    gigabytes: float  # the peak of the largest process


def run_target(folder: Path, study: Path | str, targets: Sequence[str], cores: int) -> Usage:
    """Run in `folder`, with results under `folder/results` and the project's own downloads."""
    settings = f"study={study}", f"cache={WORKFLOW_ROOT / 'resources'}"
    command = [sys.executable, "-m", "snakemake", "--snakefile", str(WORKFLOW_ROOT / "Snakefile")]
    command += ["--cores", str(cores), "--config", *settings, "--", *targets]
    return run_command(command, folder, cores)


def run_command(command: list[str], folder: Path, cores: int = CORES) -> Usage:
    if cores == 1 and shutil.which("taskset"):  # or its own threads would use a second core
        command = ["taskset", "--cpu-list", "0", *command]
    log, start = folder / "command.log", time.perf_counter()
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        _, process.returncode, resources = os.wait4(process.pid, 0)
    if process.returncode:
        raise RuntimeError(f"The command failed:\n{log.read_text()}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Usage(time.perf_counter() - start, resources.ru_maxrss * unit / 1e9)


def time_target(
    folder: Path, study: Path | str, target: str, given: Sequence[str] = ()
) -> TargetTimes:
    """Wall times in seconds, with the targets `given` already built.

    An untimed first run downloads the inputs and compiles the kernels.
    """

    def seconds(cores: int) -> float:
        shutil.rmtree(folder / "results")
        if given:
            run_target(folder, study, given, CORES)
        return run_target(folder, study, [target], cores).seconds

    run_target(folder, study, [target], CORES)
    return TargetTimes(seconds(1), seconds(CORES), next((folder / "results").iterdir()))
