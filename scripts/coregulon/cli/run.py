"""Run a study. Further options and targets go to Snakemake."""

import argparse
import json
import os
import sys
from pathlib import Path

from platformdirs import user_cache_path

from coregulon.cli.watch import watch
from coregulon.errors import InputError
from coregulon.files import is_writable
from coregulon.layout import PROFILES, WORKFLOW_ROOT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("study", help="a study file, or the name of a shipped study")
    parser.add_argument("--results", metavar="DIR", help="where results go (default: results)")
    parser.add_argument(
        "--config",
        "-C",
        nargs="+",
        action="extend",
        default=[],
        metavar="KEY=VALUE",
        help="settings",
    )
    parser.add_argument("--profile", help="a Snakemake profile; `slurm` is the shipped one")
    parser.add_argument(
        "--show-log",
        action="store_true",
        help="show Snakemake's own output, which otherwise goes only to .snakemake/log",
    )
    parser.set_defaults(passed_on=[])


def run(arguments: argparse.Namespace) -> None:
    records = Path(".snakemake").absolute()
    moves_away = any(word.startswith(("-d", "--directory")) for word in arguments.passed_on)
    if not moves_away and not is_writable(records):
        raise InputError(
            f"Snakemake keeps its records in {records.parent}, which cannot be written to. Run the "
            "command from a folder of your own, with the path of the study file."
        )
    if not is_writable(user_cache_path()):  # as with a read-only home on a cluster
        os.environ["XDG_CACHE_HOME"] = str(records / "cache")
    command = [sys.executable, "-m", "snakemake", *snakemake_options(arguments)]
    if arguments.show_log:
        os.execv(sys.executable, command)
    if code := watch(command):
        sys.exit(code)


def snakemake_options(arguments: argparse.Namespace) -> list[str]:
    paths = {"study": arguments.study, "results": arguments.results}
    # Snakemake reads each value as YAML, so a path needs quotes to stay text.
    config = [
        f"{key}={json.dumps(path, ensure_ascii=False)}" for key, path in paths.items() if path
    ]
    if arguments.profile == "slurm":
        where = ["--profile", str(PROFILES / "slurm")]
    else:
        where = ["--profile", arguments.profile] if arguments.profile else ["--cores", "all"]
    snakefile = ["--snakefile", str(WORKFLOW_ROOT / "Snakefile")]
    return ["--config", *config, *arguments.config, *where, *snakefile, *arguments.passed_on]
