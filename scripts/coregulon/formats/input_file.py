"""An input file, or a frame in its place, with the study's hints on how to read it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from coregulon.errors import InputError, examples

Result = TypeVar("Result")


@dataclass(frozen=True)
class InputFile:
    path: str
    columns: dict[str, str | list[str]] = field(default_factory=dict)
    sheet: str | None = None
    decimal: str | None = None
    optional: bool = False
    frame: Any = field(default=None, compare=False)  # a DataFrame; `path` then only names it

    @property
    def name(self) -> str:
        return Path(self.path).name

    @property
    def named_headers(self) -> list[str]:
        return [header for column in self.columns for header in self.headers_for(column)]

    def headers_for(self, column: str) -> list[str]:
        """The headers that the study gives for one of our columns."""
        given = self.columns.get(column, [])
        return [given] if isinstance(given, str) else given

    def wanted_sheets(self, names: Iterable[str]) -> list[str]:
        """The one that the study names, or else all."""
        names = list(names)
        wanted = [name for name in names if name.casefold() == (self.sheet or name).casefold()]
        if not wanted:
            raise self.error(
                f"no sheet is called {self.sheet!r}. Set `sheet` to one of {examples(names)}."
            )
        return wanted

    def error(self, message: str, line: int | None = None) -> InputError:
        place = f", line {line}" if line else ""
        if self.frame is not None:
            place = f", row {line - 1}" if line and line > 1 else ""
        return InputError(f"{self.path}{place}: {message}")


def input_files(located: Iterable[Mapping[str, Any]]) -> list[InputFile]:
    """The files that a study file names under one key."""
    return [InputFile(**fields) for fields in located]


def read_each(files: Iterable[InputFile], read: Callable[[InputFile], Result]) -> list[Result]:
    """Goes on past a faulty file, so that one error names them all."""
    results, problems = [], []
    for file in files:
        try:
            results.append(read(file))
        except InputError as error:
            problems.append(str(error))
    if problems:
        raise InputError("\n".join(problems))
    return results
