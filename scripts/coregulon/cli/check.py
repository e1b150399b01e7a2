"""Say what was understood from each file, which analyses can run, and all that is wrong."""

import argparse
import shlex
import shutil
import sys
import textwrap
from collections.abc import Iterable

from coregulon import notes
from coregulon.errors import examples
from coregulon.layout import CONFIG
from coregulon.onboarding.check import check_study
from coregulon.study_file.document import read_document
from coregulon.study_file.load import load_study_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("study", help="a study file, or the name of a shipped study")
    parser.add_argument(
        "--results", metavar="DIR", help="where its downloads were put (default: results)"
    )


def run(arguments: argparse.Namespace) -> None:
    given = {key: value for key in ("study", "results") if (value := getattr(arguments, key))}
    study = load_study_file(read_document(CONFIG).content | given, str(CONFIG))
    with notes.collect() as found:
        reading, runnable = check_study(study)
    _show("Understood", (str(n) for n in found if n.kind != "skipped"))
    _show("Can run", (f"{target}: {covered}" for target, covered in runnable.items()))
    _show("Left out", (str(n) for n in found if n.kind == "skipped"))
    if reading.not_fetched:
        names = examples(dict.fromkeys(reading.not_fetched), 10)
        command = f"coregulon run {shlex.quote(arguments.study)} download"
        _show("Not checked", [f"{names}: not downloaded yet. `{command}` fetches them."])
    _show("Wrong", reading.problems)
    if reading.problems:
        sys.exit(1)
    print("No fault was found.")


def _show(heading: str, items: Iterable[str]) -> None:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    lines = [
        textwrap.fill(
            item,
            width,
            initial_indent="  ",
            subsequent_indent="    ",
            break_long_words=False,
            break_on_hyphens=False,
        )
        for item in dict.fromkeys(items)
    ]
    if lines:
        print(heading, *lines, "", sep="\n")
