"""Write a command's output files, but over nothing that the user did not give up."""

import argparse
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from coregulon.errors import InputError, examples
from coregulon.files import PathLike, files_at


def add_output_arguments(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--output", metavar="DIR", type=Path, default=default, help=f"(default: {default})"
    )
    parser.add_argument("--overwrite", action="store_true", help="replace earlier output there")


def write_outputs(
    writers: Mapping[str, Callable[[Path], None]],
    arguments: argparse.Namespace,
    inputs: Iterable[PathLike],
) -> None:
    """Call each file's writer with its path, or none of them if anything is in the way."""
    folder: Path = arguments.output
    present = [folder / name for name in writers if (folder / name).exists()]
    given = [file for path in inputs for file in files_at(Path(path)) if file.exists()]
    if read := [path for path in present if any(map(path.samefile, given))]:
        raise InputError(f"The output would replace the input {read[0]}. Choose another --output.")
    if present and not arguments.overwrite:
        raise InputError(
            f"The output would replace {examples(present)}. Choose another --output, or add "
            "--overwrite."
        )
    try:
        for name, write in writers.items():
            write(folder / name)
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}. Choose another --output.") from error
    print(f"The results are in {folder}")
