"""Regulatory networks as plain tables, SubtiWiki's included."""

import re
from functools import reduce

import pandas as pd

from coregulon.formats.cells import filled, is_blank, refuse_merged_cells, simplify
from coregulon.formats.groups import read_groups
from coregulon.formats.memberships import group_table, one_gene_a_row
from coregulon.formats.named_columns import Columns
from coregulon.formats.numbers import is_number
from coregulon.formats.regulator_kinds import parse_kind
from coregulon.formats.table import TableFile

_REGULATOR: Columns = {
    "regulator": (
        "regulator", "regulatorname", "regulators", "tf", "tfname", "transcriptionfactor", "factor",
        "regulon", "source",
    )
}  # fmt: skip
# Tables spread the effect and the kind over such columns in many ways, so all of them are read.
_REMARK = re.compile(
    r"(regulat(or|ion|ory)|interaction|trn|tf|edge)(effect|mode|sign|function|type|kind|class|role)"
    r"|effect|mode(of(regulation|action))?|sign|regulation|interaction|mor|mechanism"
)
# These may be about the target or the evidence instead. A column with no header has a number.
_VAGUE_REMARK = re.compile(
    r"function|type|kind|class|role|direction|weight|coef(ficient)?|beta|\d+"
)
_SIGNS = {
    **dict.fromkeys(("+", "a", "act"), "+"),
    **dict.fromkeys(("-", "r", "rep", "\u2212", "\u2013"), "-"),
}
_NUMBER = re.compile(r"([-+\u2212]?)(?=[0.,]*[1-9])\d*[.,]?\d+(e[-+]?\d+)?")
_DUAL = re.compile(r"\+[/,; ]*-|-[/,; ]*\+|±|dual|both")
# Free text, tried in this order: an "anti-" word would also match its opposite.
_WORDS = (
    (re.compile(r"(anti-? ?|\b(in|de)-?)activat|down-?regulat"), "-"),
    (re.compile(r"anti-? ?(terminat|repress)\w*|de-?repress"), "+"),
    (re.compile(r"activat|positive|induc|stimulat|\bup"), "+"),
    (re.compile(r"repress|negative|inhibit|terminat|attenuat|destabili|\bdown"), "-"),
)


def read_network_table(opened: TableFile) -> pd.DataFrame | None:
    if (table := group_table(opened, _REGULATOR)) is None:
        return None
    refuse_merged_cells(table["regulator"], opened.file)
    return one_gene_a_row(_with_effects(table[~is_blank(table["regulator"])]))


def read_regulons(opened: TableFile) -> pd.DataFrame | None:
    table = read_groups(opened, "regulator")
    return None if table is None else _with_effects(table)


def _is_remark(cells: pd.Series, regulators: pd.Series) -> bool:
    header = simplify(str(cells.name))
    if not _VAGUE_REMARK.fullmatch(header):
        return bool(_REMARK.fullmatch(header))
    numbers = filled(cells.unique())
    if numbers and all(map(is_number, numbers)):  # all positive, they say how sure a link is
        return "-" in map(parse_effect, numbers)
    effects = _effects(cells[cells != ""])
    is_of_regulator = cells.groupby(regulators.to_numpy()).nunique().max() == 1
    return bool((effects != "?").mean() > 0.5 or is_of_regulator)


def _effects(cells: pd.Series) -> pd.Series:
    return cells.map({cell: parse_effect(cell) for cell in cells.unique()})


def _with_effects(links: pd.DataFrame) -> pd.DataFrame:
    """Add `effect` and `kind`. The column of remarks that gives the most effects comes first."""
    remarks = [cells for _, cells in links.items() if _is_remark(cells, links["regulator"])]
    effects = list(map(_effects, remarks))
    effects.sort(key=lambda signs: (signs.name != "effect", (signs == "?").sum()))
    effect = reduce(lambda known, more: known.mask(known == "?", more), effects) if effects else "?"
    rows = list(zip(links["regulator"], *remarks, strict=True))
    kinds = {row: parse_kind(" ".join(row[1:]), row[0]) for row in set(rows)}
    return links.assign(effect=effect, kind=[kinds[row] for row in rows])


def parse_effect(text: str) -> str:
    """`+`, `-`, `+-` or `?` from a sign or from free text."""
    text = text.lower().lstrip("'")
    if text in _SIGNS:
        return _SIGNS[text]
    if number := _NUMBER.fullmatch(text):
        return "+" if number[1] in "+" else "-"
    if _DUAL.search(text):
        return "+-"
    signs = set()
    for words, sign in _WORDS:
        text, found = words.subn("", text)
        if found:
            signs.add(sign)
    return "".join(sorted(signs)) or "?"
