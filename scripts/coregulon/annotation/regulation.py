"""The study's network of transcription factors."""

from collections.abc import Sequence

import pandas as pd

from coregulon.annotation.resolve import read_resolved
from coregulon.errors import examples
from coregulon.formats.input_file import InputFile
from coregulon.formats.network import NOT_A_FACTOR
from coregulon.identifiers import Resolver
from coregulon.notes import note

_COLUMNS = ["regulator", "gene", "effect"]


def read_regulation(
    files: Sequence[InputFile], resolver: Resolver, excluded: Sequence[str] = ()
) -> pd.DataFrame:
    """`regulator, gene, effect`, with one row for each regulator and gene."""
    if not files:
        return pd.DataFrame(columns=_COLUMNS)
    table = read_resolved(files, resolver, "regulation")
    folded = table["regulator"].str.casefold()
    table["regulator"] = table["regulator"].groupby(folded.to_numpy()).transform("first")
    other = (table["effect"] == NOT_A_FACTOR) | folded.isin([name.casefold() for name in excluded])
    if other.any():
        names = examples(table["regulator"][other].unique())
        text = f"{other.sum():,} links whose regulator is no transcription factor: {names}."
        note("skipped", files[0].name, text)
    if other.all():
        return pd.DataFrame(columns=_COLUMNS)
    links = table[~other].groupby(["regulator", "gene"], as_index=False)["effect"].agg(_combined)
    signed = (links["effect"] != "?").sum()
    text = f"{links['regulator'].nunique():,} factors and {len(links):,} links"
    note("input", files[0].name, f"{text}, {signed:,} with a known effect.")
    return links


def _combined(effects: pd.Series) -> str:
    """A dual effect is often written as two rows."""
    return "".join(sorted(set("".join(effects)) - {"?"})) or "?"
