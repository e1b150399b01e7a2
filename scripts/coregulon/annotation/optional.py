"""Read a study's files without the optional ones that were missed or cannot be read."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from coregulon.download.missed import present
from coregulon.errors import InputError
from coregulon.formats.input_file import InputFile, input_files
from coregulon.notes import collect, note

Result = TypeVar("Result")


def read_usable(
    located: Iterable[Mapping[str, Any]], read: Callable[[list[InputFile]], Result]
) -> Result:
    files = input_files(present(located))
    return read([file for file in files if not file.optional or _is_readable(file, read)])


def _is_readable(file: InputFile, read: Callable[[list[InputFile]], object]) -> bool:
    try:
        with collect(pass_on=False):
            read([file])
    except InputError as error:
        note("missed", file.name, f"It was left out, as it could not be read. {error}")
        return False
    return True
