"""How numbers and names read in the report."""

import math
from collections.abc import Callable, Iterable
from typing import Self

from coregulon.gene_sets.types import SET_TYPES

TYPE_NAMES = {name: row.title for name, row in SET_TYPES.items()}
CONTROL_NAMES = {
    "genes": "single genes",
    "random": "random sets",
    "median": "the sets' medians",
    "pca": "the sets' first principal axes",
    "setsig": "the sets' SetSig scores",
    "GO_KEGG": "GO and KEGG sets",
    "factors": "the regulators' own genes",
    "clusters": "clusters of similar genes",
}
DASH = "–"


def is_missing(value: object) -> bool:
    return value is None or (isinstance(value, float) and math.isnan(value))


class Number(str):
    """A number as it reads, with the value by which it is sorted and saved."""

    value: float | None

    def __new__(cls, value: float | None, write: Callable[[float], str]) -> Self:
        known = None if value is None or is_missing(value) else value
        read = super().__new__(cls, DASH if known is None else write(known).replace("-", "−"))
        read.value = known
        return read


def number(value: float | None, decimals: int = 0) -> Number:
    return Number(value, lambda known: f"{known:z,.{decimals}f}")


def percent(share: float | None, decimals: int = 1) -> Number:
    return Number(share, lambda known: f"{known:.{decimals}%}")


def points(difference: float) -> Number:
    """A difference of two shares, in percentage points."""
    return signed(100 * difference)


def signed(value: float, decimals: int = 1) -> Number:
    return Number(value, lambda known: f"{known:+z.{decimals}f}")


def p_value(value: float) -> Number:
    return Number(value, lambda known: "< 0.0001" if known < 1e-4 else f"{known:.2g}")


def text(cell: object) -> str:
    return "" if is_missing(cell) else str(cell)


def p_equals(value: float) -> str:
    return f"p {'' if value < 1e-4 else '= '}{p_value(value)}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 or noun == 'series' else 's'}"


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def type_label(kind: str) -> str:
    return kind.replace("_", "+")


def type_name(kind: str) -> str:
    return TYPE_NAMES[kind] if kind == "GO_KEGG" else f"{TYPE_NAMES[kind]} ({kind})"


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def agreeing(count: int, one: str, several: str) -> str:
    """`1 is` or `2 are`."""
    return f"{count:,} {one if count == 1 else several}"
