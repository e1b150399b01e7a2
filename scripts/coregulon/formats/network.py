"""Regulatory networks as plain tables, SubtiWiki's included."""

import re

import pandas as pd

from coregulon.formats.cells import is_blank, refuse_merged_cells
from coregulon.formats.memberships import GENE, GENE_NAME, one_gene_a_row
from coregulon.formats.named_columns import Columns
from coregulon.formats.regulator_kinds import parse_kind
from coregulon.formats.table import TableFile

_REGULATOR: Columns = {
    "regulator": (
        "regulator", "regulatorname", "regulators", "tf", "tfname", "transcriptionfactor", "factor",
        "source",
    )
}  # fmt: skip
_DETAILS: Columns = {
    "effect": ("effect", "mode", "sign", "function", "regulation", "interaction", "mor"),
    "regulator_type": ("regulatortype",),
}
_SIGNS = {
    **dict.fromkeys(("+", "1", "+1", "a"), "+"),
    **dict.fromkeys(("-", "-1", "r", "\u2212", "\u2013"), "-"),
}
_DUAL = re.compile(r"\+[/,; ]*-|-[/,; ]*\+|±|dual|both")
# Free text, tried in this order: an "anti-" word would also match its opposite.
_WORDS = (
    (re.compile(r"anti-? ?activat"), "-"),
    (re.compile(r"anti-? ?(terminat|repress)\w*|derepress"), "+"),
    (re.compile(r"activat|positive|induc|stimulat|\bup"), "+"),
    (re.compile(r"repress|negative|inhibit|terminat|attenuat|destabili|\bdown"), "-"),
)


def read_network_table(opened: TableFile) -> pd.DataFrame:
    table = opened.require(_REGULATOR | GENE, GENE_NAME | _DETAILS)
    refuse_merged_cells(table["regulator"], opened.file)
    table = table[~is_blank(table["regulator"])]
    details = table.reindex(columns=list(_DETAILS), fill_value="")
    kinds = (details["regulator_type"] + " " + details["effect"]).map(parse_kind)
    return one_gene_a_row(table.assign(effect=details["effect"].map(parse_effect), kind=kinds))


def parse_effect(text: str) -> str:
    """`+`, `-`, `+-` or `?` from a sign or from free text."""
    text = text.lower().lstrip("'").removesuffix(".0")
    if text in _SIGNS:
        return _SIGNS[text]
    if _DUAL.search(text):
        return "+-"
    signs = set()
    for words, sign in _WORDS:
        text, found = words.subn("", text)
        if found:
            signs.add(sign)
    return "".join(sorted(signs)) or "?"
