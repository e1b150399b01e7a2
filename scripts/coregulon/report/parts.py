"""What the report's sections are made of. A `str` is plain text; only `Markup` holds links."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup, escape

from coregulon.report.wording import Number


@dataclass(frozen=True)
class Finding:
    """The headline stands alone, as it also heads the page and ends the run's output."""

    headline: str
    evidence: str  # the address of the tables behind it
    details: Sequence[str] = ()

    @property
    def plain(self) -> str:
        return escape(self.headline).striptags()


@dataclass(frozen=True)
class Table:
    title: str
    headers: Mapping[str, list[str]]  # by group; the group called `Published` is shaded
    rows: list[list[str]]
    file: str = ""  # the result that it was made from
    is_whole: bool = False  # every row shows at once, however many

    @property
    def columns(self) -> list[dict[str, Any]]:
        named = [(group, header) for group, headers in self.headers.items() for header in headers]
        return [
            {
                "group": group,
                "header": header,
                "is_number": any(isinstance(row[at], Number) for row in self.rows),
            }
            for at, (group, header) in enumerate(named)
        ]


def table_of(title: str, columns: Mapping[str, Iterable[str]], **options: Any) -> Table:
    """A table from its columns, less those that are blank throughout."""
    cells = {header: list(column) for header, column in columns.items()}
    cells = {header: one for header, one in cells.items() if not all(map(_is_blank, one))}
    rows = [list(row) for row in zip(*cells.values(), strict=True)]
    return Table(title, {"": list(cells)}, rows, **options)


def address(**view: str) -> str:
    """The first key names the view; templates/js/router.js reads it."""
    return f"#{urlencode(view)}"


def link(label: str, target: str) -> Markup:
    return rich('<a href="{}">{}</a>', target, label)


def rich(template: str, *parts: object) -> Markup:
    """Fill a sentence in. Parts stay text, unless they are links."""
    return Markup(template).format(*parts)


def rich_list(parts: Iterable[str], last: str = "and") -> Markup:
    *others, final = parts
    return rich("{} {} {}", Markup(", ").join(others), last, final) if others else escape(final)


def sample_link(sample: str, series: str) -> Markup:
    return link(sample, address(sample=sample, series=series))


def condition_link(condition: str, series: str) -> Markup:
    return link(condition, address(condition=condition, series=series))


def regulator_link(regulator: str) -> Markup:
    return link(regulator, address(regulator=regulator))


def _is_blank(cell: str) -> bool:
    return cell.value is None if isinstance(cell, Number) else not cell
