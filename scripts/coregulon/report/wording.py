"""How numbers and names read in the report."""

import math
from collections.abc import Iterable

from coregulon.gene_sets.types import SET_TYPES

TYPE_NAMES = {name: row.title for name, row in SET_TYPES.items()}
CONTROL_NAMES = {
    "genes": "single genes",
    "random": "random sets",
    "median": "the sets' medians",
    "pca": "the sets' first principal axes",
    "setsig": "SetSig",
    "GO_KEGG": "GO and KEGG sets",
    "factors": "the regulators' own genes",
    "clusters": "clusters of genes",
}
DASH = "–"


def is_missing(value: object) -> bool:
    return value is None or (isinstance(value, float) and math.isnan(value))


def number(value: float | None, decimals: int = 0) -> str:
    return DASH if is_missing(value) else f"{value:,.{decimals}f}"


def percent(share: float | None, decimals: int = 1) -> str:
    return DASH if is_missing(share) else f"{share:.{decimals}%}"


def points(difference: float) -> str:
    """A difference of two shares, in percentage points."""
    return signed(100 * difference)


def signed(value: float) -> str:
    return DASH if is_missing(value) else f"{value:+z.1f}".replace("-", "−")


def p_value(value: float) -> str:
    if is_missing(value):
        return DASH
    return "< 0.0001" if value < 1e-4 else f"{value:.2g}"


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


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
