"""The study's regulatory network."""

from collections.abc import Sequence

import pandas as pd

from coregulon.annotation.resolve import read_resolved
from coregulon.errors import examples
from coregulon.formats.input_file import InputFile
from coregulon.formats.regulator_kinds import FACTOR, OTHER, SIGMA
from coregulon.identifiers import Resolver
from coregulon.notes import note

_COLUMNS = ["regulator", "gene", "effect", "kind"]


def read_regulation(
    files: Sequence[InputFile], resolver: Resolver, excluded: Sequence[str] = ()
) -> pd.DataFrame:
    """`regulator, gene, effect, kind`. The `excluded` regulators are no transcription factors."""
    if not files:
        return pd.DataFrame(columns=_COLUMNS)
    table = read_resolved(files, resolver, "regulation")
    folded = table["regulator"].str.casefold()
    table["regulator"] = table["regulator"].groupby(folded.to_numpy()).transform("first")
    is_excluded = folded.isin([name.casefold() for name in excluded])
    table["kind"] = table["kind"].mask(is_excluded & (table["kind"] == FACTOR), OTHER)
    links = table.groupby(["regulator", "gene", "kind"], as_index=False)["effect"].sum()
    links["effect"] = links["effect"].map(_combined)
    links.loc[(links["kind"] == SIGMA) & (links["effect"] == "?"), "effect"] = "+"
    factors, others = links[links["kind"] == FACTOR], links[links["kind"] != FACTOR]
    text = (
        f"{factors['regulator'].nunique():,} factors and {len(factors):,} links, "
        f"{(factors['effect'] != '?').sum():,} with a known effect."
    )
    if len(others):
        text += (
            f" The gene sets leave out {len(others):,} links whose regulator is no transcription "
            f"factor: {examples(others['regulator'].unique())}."
        )
    note("input", files[0].name, text)
    return links[_COLUMNS]


def _combined(effects: str) -> str:
    """A dual effect is often written as two rows."""
    return "".join(sorted(set(effects) - {"?"})) or "?"
