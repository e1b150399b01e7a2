"""Run the workflow as users do."""

import hashlib
import re
import subprocess
import sys

from coregulon.ownership import RECORD
from tests.real_data import ROOT


def snakemake_command(study, *targets, cores=2, options=(), **config):
    settings = [f"{key}={value}" for key, value in {"study": study, **config}.items()]
    command = [sys.executable, "-m", "snakemake", "--snakefile", ROOT / "Snakefile", *options]
    return [*command, "--cores", str(cores), "--config", *settings, "--", *(targets or ["all"])]


def snakemake(folder, study, *targets, check=True, **choices):
    """Run in `folder`, with results under `folder/results`. Returns the finished process."""
    return finished(snakemake_command(study, *targets, **choices), folder, check)


def finished(command, folder, check=True, **options):
    done = subprocess.run(command, cwd=folder, text=True, capture_output=True, **options)
    if check:
        assert done.returncode == 0, done.stdout + done.stderr
    return done


def rules_run(done):
    """The rules with a script that a run, or a dry run, went through."""
    names = re.findall(r"^(?:local)?(?:rule|checkpoint) (\w+):", done.stdout + done.stderr, re.M)
    return {name for name in names if (ROOT / f"scripts/{name}.py").exists()}


def tables_in(results):
    """The hash of every table and figure that users get, by name."""
    private = {"work", "logs", "benchmarks", "provenance.json", "report.html", RECORD}
    files = {path.relative_to(results): path for path in results.rglob("*") if path.is_file()}
    tables = {str(name): path for name, path in files.items() if name.parts[0] not in private}
    assert len(tables) > 20
    return {name: hashlib.sha256(path.read_bytes()).hexdigest() for name, path in tables.items()}
