"""Have Snakemake start its Python scripts through `_fork_server`."""

import atexit
import os
import socket
import subprocess
import sys
from contextlib import nullcontext
from multiprocessing import Pipe
from pathlib import Path
from typing import Any

from snakemake.benchmark import benchmarked
from snakemake.script import PythonScript

from _job import ONE_BLAS_THREAD

SERVER = Path(__file__).with_name("_fork_server.py")


def fork_jobs() -> None:
    """Snakemake has no option for this, so the method that starts a script is replaced."""
    requests, theirs = socket.socketpair()
    with theirs:
        server = subprocess.Popen(
            [sys.executable, SERVER, str(theirs.fileno())],
            pass_fds=[theirs.fileno()],
            env=os.environ | ONE_BLAS_THREAD,  # a fork loses every thread but its own
        )
    atexit.register(server.wait)
    atexit.register(requests.close)  # runs first, and ends the server

    def execute_script(script: Any, path: str, edit: bool = False) -> None:
        job, its_end = Pipe()
        with job:
            with its_end:
                socket.send_fds(requests, [b"."], [its_end.fileno()])
            job.send((path, {"TMPDIR": script.resources["tmpdir"]}))
            process, record = job.recv(), script.bench_record
            with benchmarked(process, record) if record else nullcontext():
                job.send("watching")
                code = job.recv()
        if code:
            raise subprocess.CalledProcessError(code, path)

    PythonScript.execute_script = execute_script
