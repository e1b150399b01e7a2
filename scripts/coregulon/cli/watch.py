"""Run Snakemake behind one progress bar, and show only what the run has to say at its end."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from coregulon.closing import CLOSING_FILE

LAST_LINES = 30
_STEP = re.compile(r"(?:local)?(?:rule|checkpoint) (\w+):")
_PROGRESS = re.compile(r"(\d+) of (\d+) steps")
_BAR = "{percentage:3.0f}%|{bar:24}| {n} of {total} steps, {elapsed} {desc}"


def watch(command: list[str]) -> int:
    """The exit code. Standard output passes through, with what options such as --dag give."""
    with tempfile.TemporaryDirectory() as folder:
        closing = Path(folder, "closing.txt")
        environment = os.environ | {CLOSING_FILE: str(closing)}
        with subprocess.Popen(
            command, stderr=subprocess.PIPE, env=environment, text=True, errors="replace"
        ) as snakemake:
            # The terminal sends its interrupt to Snakemake too, which then winds its jobs up.
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            signal.signal(signal.SIGTERM, lambda number, _: snakemake.send_signal(number))
            last_lines = _follow(snakemake.stderr or ())
        # With no job to run, or a failure that is no fault in the input, Snakemake says it best.
        print(closing.read_text("utf-8") if closing.exists() else last_lines, file=sys.stderr)
    return snakemake.returncode


def _follow(lines: Iterable[str]) -> str:
    last: deque[str] = deque(maxlen=LAST_LINES)
    with tqdm(total=1, bar_format=_BAR, disable=None, leave=False, delay=0.5, miniters=0) as bar:
        for line in lines:
            last.append(line)
            if line.startswith("Building DAG"):  # what comes before only describes the system
                last.clear()
            elif step := _STEP.match(line):
                bar.set_description_str(step[1].replace("_", " "), refresh=False)
            elif progress := _PROGRESS.match(line):
                bar.total = int(progress[2])
                bar.update(int(progress[1]) - bar.n)
    return "".join(last).strip()
