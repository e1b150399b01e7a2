"""Regulatory networks as plain tables, SubtiWiki's included."""

import re
from functools import reduce

import pandas as pd

from coregulon.formats.cells import is_blank, refuse_merged_cells, simplify
from coregulon.formats.groups import read_groups
from coregulon.formats.memberships import group_table, one_gene_a_row
from coregulon.formats.named_columns import Columns
from coregulon.formats.regulator_kinds import parse_kind
from coregulon.formats.table import TableFile

_REGULATOR: Columns = {
    "regulator": (
        "regulator", "regulatorname", "regulators", "tf", "tfname", "transcriptionfactor", "factor",
        "source", "regulon",
    )
}  # fmt: skip
# Tables spread the effect and the kind over such columns in many ways, so all of them are read.
_REMARK = re.compile(
    r"(regulat(or|ion|ory)|interaction|trn|tf|edge)?"
    r"(effect|mode|sign|function|regulation|interaction|mor|mechanism|type|kind|class|role)"
    r"|direction|modeof(regulation|action)"
)
_MOST_REMARKS = 40
_WEIGHT = re.compile(r"weight|coef(ficient)?|beta")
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
    table = table[~is_blank(table["regulator"])]
    remarks = [table[header] for header in table if _REMARK.fullmatch(simplify(header))]
    # Weights that are all positive only say how sure each link is.
    weights = [table[header] for header in table if _WEIGHT.fullmatch(simplify(header))]
    remarks += [cells for cells in weights if (cells.map(parse_effect) == "-").any()]
    return one_gene_a_row(with_effects(table, remarks))


def read_regulons(opened: TableFile) -> pd.DataFrame | None:
    """With no header to go by, the remarks are the columns with a few words or signs."""
    if (table := read_groups(opened, "regulator")) is None:
        return None
    others = [table[column] for column in table if column.isdecimal()]
    few = [cells for cells in others if cells.nunique() <= _MOST_REMARKS]
    return with_effects(
        table, [cells for cells in few if not cells.str.fullmatch(r"[\d.,]*").all()]
    )


def with_effects(links: pd.DataFrame, remarks: list[pd.Series]) -> pd.DataFrame:
    """Add `effect` and `kind`. The column of remarks that gives the most effects comes first."""
    effects = [cells.map({cell: parse_effect(cell) for cell in set(cells)}) for cells in remarks]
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
