"""Import each library once, and run every job in a fork of this process.

A small study's jobs would otherwise spend most of their time on the same imports.
`_forked_jobs` starts this program, with a socket as its argument, and sends it the jobs.
"""

import ast
import gc
import os
import runpy
import signal
import socket
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path


def serve(requests: socket.socket) -> str | None:
    """Returns its script in each job's process, and nothing here, once Snakemake has ended."""
    # An interrupt is for the jobs. This process stays to say how they ended.
    usual_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    while descriptors := socket.recv_fds(requests, 1, 1)[1]:
        with Connection(descriptors[0]) as snakemake:
            script, environment = snakemake.recv()
            import_ahead(Path(script))
            sys.stdout.flush()
            gc.freeze()  # or each job's collections would copy the memory that it shares
            if os.fork():
                continue
            requests.close()
            if job := os.fork():
                attend(job, snakemake)
        signal.signal(signal.SIGINT, usual_interrupt)
        os.environ.update(environment)
        gc.enable()
        return script
    with suppress(ChildProcessError):
        while True:
            os.wait()
    return None


def import_ahead(script: Path) -> None:
    """An import that fails here fails again in the job, which reports it."""
    with suppress(Exception):
        statements = ast.parse(script.read_bytes()).body
        imports = [one for one in statements if isinstance(one, ast.Import | ast.ImportFrom)]
        exec(compile(ast.Module(list(imports), []), script, "exec"), {})


def attend(job: int, snakemake: Connection) -> None:
    """Send the job's process number and then its exit code, and exit."""
    try:
        snakemake.send(job)
        snakemake.recv()  # it must find the process before that is reaped
        snakemake.send(os.waitstatus_to_exitcode(os.waitpid(job, 0)[1]))
    finally:
        os._exit(0)


if __name__ == "__main__" and (script := serve(socket.socket(fileno=int(sys.argv[1])))):
    runpy.run_path(script, run_name="__main__")
