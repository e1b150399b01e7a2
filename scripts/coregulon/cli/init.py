"""Write a commented study file from your files, each recognised by its content."""

import argparse
import shlex
from itertools import filterfalse
from pathlib import Path

from coregulon.errors import InputError
from coregulon.files import write_text
from coregulon.formats.quantifiers import PROGRAM_OUTPUT
from coregulon.onboarding.draft import draft_study, unused_name
from coregulon.onboarding.sources import group_sources
from coregulon.onboarding.survey import Survey


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="a matrix, a sample sheet and any annotation, in any order; or a folder of them",
    )
    parser.add_argument("--name", help="the study's name (default: from its folder's)")
    parser.add_argument("--organism", default="", help="the organism, for the report")
    parser.add_argument(
        "--output",
        "-o",
        type=Path,
        default=Path("study.yaml"),
        metavar="FILE",
        help="the study file to write (default: study.yaml)",
    )


def run(arguments: argparse.Namespace) -> None:
    output: Path = arguments.output
    if output.exists():
        raise InputError(f"{output} exists already. Remove it, or choose another `--output`.")
    survey = Survey(_listed(arguments.files))
    sources = group_sources(survey)
    for path, roles in survey.roles.items():
        factors = ", ".join(survey.phenotypes.get(path, ()))
        print(f"{path}: {' and '.join(roles)}{factors and f', with conditions from {factors}'}")
    for reason in survey.left_out.values():
        print(f"Left out: {reason}")
    name = arguments.name or unused_name(output)
    text = draft_study(survey, sources, name, arguments.organism, output.resolve().parent)
    try:
        write_text(text, output)
    except OSError as error:
        raise InputError(f"{output}: {error.strerror}. Choose another `--output`.") from error
    quoted = shlex.quote(str(output))
    print(f"\nWrote {output}. Next:\n  coregulon check {quoted}\n  coregulon run {quoted}")


def _listed(paths: list[Path]) -> list[Path]:
    """The named files, and those in the named folders. A counting program's may lie deeper."""
    found: list[Path] = []
    for path in paths:
        if not _is_encodable(path):
            raise InputError(
                f"{path}: the name is not in this system's encoding, so a study file cannot hold "
                "it. Rename the file, or use a UTF-8 locale."
            )
        if not path.exists():
            raise InputError(f"There is no file {path}. Check the path.")
        inside = [
            *path.glob("[!.~]*"),
            *(p for p in path.glob("*/*") if PROGRAM_OUTPUT.search(p.name)),
        ]
        found += sorted(filter(Path.is_file, inside)) if path.is_dir() else [path]
    for path in filterfalse(_is_encodable, found):
        print(f"Left out: {path}: the name is not in this system's encoding.")
    return list(dict.fromkeys(filter(_is_encodable, found)))


def _is_encodable(path: Path) -> bool:
    return str(path).encode(errors="replace").decode() == str(path)
