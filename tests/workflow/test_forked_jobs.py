"""A forked job must look to Snakemake like any other."""

import sys

import pytest

from tests.real_data import ROOT
from tests.workflow_runs import finished

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks its jobs")

SNAKEFILE = """\
sys.path.append({scripts!r})
from _forked_jobs import fork_jobs

onstart:
    fork_jobs()

rule job:
    output: "{{name}}.txt"
    benchmark: "{{name}}.tsv"
    script: "job.py"
"""
JOB = """\
import os, signal, sys
import counted

name = snakemake.wildcards.name
counted.jobs.append(name)
with open(f"{name}.txt", "w") as file:
    print(*counted.jobs, file=file)
if name == "raises":
    raise ValueError("a fault in the code")
if name == "refuses":
    sys.exit("a fault in the input")
if name == "killed":
    os.kill(os.getpid(), signal.SIGKILL)
"""


def test_jobs_share_imports_but_no_state_and_each_fails_alone(tmp_path, monkeypatch):
    (tmp_path / "Snakefile").write_text(SNAKEFILE.format(scripts=str(ROOT / "scripts")))
    (tmp_path / "job.py").write_text(JOB)
    (tmp_path / "counted.py").write_text("print('imported')\njobs = []\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    targets = [f"{name}.txt" for name in ("first", "raises", "refuses", "killed", "last")]
    command = [sys.executable, "-m", "snakemake", "--cores", "2", "--keep-going", *targets]
    done = finished(command, tmp_path, check=False)
    assert done.returncode == 1 and done.stdout == "imported\n"
    written = {path.stem: path.read_text() for path in tmp_path.glob("*.txt")}
    assert written == {"first": "first\n", "last": "last\n"}
    assert {path.stem for path in tmp_path.glob("*.tsv")} == {"first", "last"}
    for message in "ValueError: a fault in the code", "\na fault in the input\n", "SIGKILL":
        assert message in done.stderr
