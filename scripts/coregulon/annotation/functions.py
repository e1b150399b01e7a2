"""The study's functional sets. A term has its title if any of the files gives one."""

from collections.abc import Sequence

import pandas as pd

from coregulon.annotation.resolve import read_as, resolved
from coregulon.formats.input_file import InputFile, read_each
from coregulon.formats.obo import Ontology
from coregulon.identifiers import Resolver
from coregulon.notes import note


def read_functions(files: Sequence[InputFile], resolver: Resolver) -> pd.DataFrame:
    """`set, gene`. With an ontology, a gene also belongs to the terms above its own."""
    ontology, titles = Ontology(), dict[str, str]()
    parts = [pd.DataFrame(columns=["set", "gene"])]
    for found in read_each(files, lambda file: _read_one(file, resolver)):
        if isinstance(found, Ontology):
            ontology = found
            titles |= ontology.titles
        elif isinstance(found, dict):
            titles |= found
        else:
            titles = dict(found.loc[found["title"] != "", ["set", "title"]].to_numpy()) | titles
            parts.append(found[["set", "gene"]])
    table = pd.concat(parts).drop_duplicates()
    names = {
        name: [f"{one} {titles.get(one, '')}".strip() for one in ontology.with_ancestors(name)]
        for name in table["set"].unique()
    }
    return table.assign(set=table["set"].map(names)).explode("set").drop_duplicates()


def _read_one(file: InputFile, resolver: Resolver) -> Ontology | dict[str, str] | pd.DataFrame:
    """An ontology, the titles of pathways, or the genes of sets."""
    found = read_as("functions", file, resolver)
    if not isinstance(found, pd.DataFrame):
        return found
    table = resolved(found, file, resolver)
    note("input", file.name, f"{table['set'].nunique():,} functional sets.")
    return table.reindex(columns=["set", "title", "gene"], fill_value="")
