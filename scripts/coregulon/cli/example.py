"""Write the files of a small simulated experiment, to try Coregulon on."""

import argparse
from pathlib import Path

from coregulon.onboarding.example import write_example


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="where the four files go")


def run(arguments: argparse.Namespace) -> None:
    names = ", ".join(path.name for path in write_example(arguments.folder))
    print(f"Wrote a simulated experiment into {arguments.folder}: {names}.")
