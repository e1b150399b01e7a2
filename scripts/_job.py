"""What every rule script shares: its log, its notes, and errors without a traceback."""

import gc
import logging
import os
import sys
from collections.abc import Callable
from typing import Any, Protocol

from threadpoolctl import threadpool_limits

from coregulon import notes
from coregulon.errors import InputError

ONE_BLAS_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}


class Job(Protocol):
    """The parts of Snakemake's script object that rule scripts use."""

    input: Any
    output: Any
    params: Any
    wildcards: Any
    log: Any
    threads: int


def run(main: Callable[[Job], None]) -> None:
    """Run a rule's `main`. Its notes go to the output named `notes`, if the rule has one."""
    job: Job = sys.modules["__main__"].snakemake
    log = logging.getLogger("coregulon")
    log.setLevel(logging.INFO)
    log.addHandler(logging.FileHandler(job.log[0], mode="w", encoding="utf-8"))
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").handlers = log.handlers
    _use_one_blas_thread()
    gc.set_threshold(100_000)  # jobs are short, and collecting often costs some a seventh more
    try:
        with notes.collect() as found:
            main(job)
    except InputError as error:
        log.error("Error: %s", error)
        sys.exit(f"Error: {error}")
    except Exception:
        log.exception("The step failed.")
        raise
    if path := job.output.get("notes"):
        notes.save(found, path)


def _use_one_blas_thread() -> None:
    """Steps bring their own threads, and BLAS's would let the core count change the rounding."""
    threadpool_limits(1)
    os.environ.update(ONE_BLAS_THREAD)  # for libraries that load later
