"""The study's operons and transcription units."""

from collections.abc import Sequence

import pandas as pd

from coregulon.annotation.predict_operons import predict_operons
from coregulon.annotation.resolve import read_resolved
from coregulon.errors import examples
from coregulon.formats.input_file import InputFile
from coregulon.identifiers import Resolver
from coregulon.notes import note


def read_operons(files: Sequence[InputFile], resolver: Resolver) -> pd.DataFrame:
    """`operon, gene, confidence`, in genome order. With no files, operons are predicted."""
    if not files:
        return predict_operons(resolver.genes)
    table = read_resolved(files, resolver, "operons")
    table = table.assign(operon=_apart_by_file(table, "operon")).drop_duplicates(["operon", "gene"])
    confidence = table.groupby("operon")["confidence"].transform("mean").fillna(1.0)
    table = _once_each(table.assign(confidence=confidence), files[0])
    table = _in_genome_order(table, resolver.genes)
    text = f"{table['operon'].nunique():,} operons."
    if len(twice := table["gene"][table["gene"].duplicated()]):
        text += f" In more than one: {examples(twice.unique())}."
    note("input", files[0].name, text)
    return table[["operon", "gene", "confidence"]]


def read_units(files: Sequence[InputFile], resolver: Resolver) -> pd.DataFrame:
    if not files:
        return pd.DataFrame(columns=["unit", "gene"])
    table = read_resolved(files, resolver, "transcription_units")
    table["unit"] = _apart_by_file(table, "unit")
    note("input", files[0].name, f"{table['unit'].nunique():,} transcription units.")
    return table[["unit", "gene"]].drop_duplicates()


def _once_each(table: pd.DataFrame, file: InputFile) -> pd.DataFrame:
    """Tables that merge databases list an operon under the name that each gives it."""
    members = table.groupby("operon", sort=False)["gene"].agg(frozenset)
    if len(repeats := members.index[members.duplicated()]):
        text = f"Operons with just the genes of an earlier one count once: {examples(repeats)}."
        note("input", file.name, text)
    return table[~table["operon"].isin(repeats)]


def _apart_by_file(table: pd.DataFrame, column: str) -> pd.Series:
    """The files of a chromosome and a plasmid may each have an operon `1`."""
    if table["file"].nunique() == 1:
        return table[column]
    return (table["file"].factorize()[0] + 1).astype(str).astype(object) + ":" + table[column]


def _in_genome_order(table: pd.DataFrame, genes: pd.DataFrame) -> pd.DataFrame:
    """Sort each operon by position. A gene with none stays behind the gene that it followed."""
    starts = table["gene"].map(genes.set_index("gene")["start"]).astype(float)
    placed = table.assign(rank=table["operon"].factorize()[0], start=starts).reset_index(drop=True)
    placed["start"] = placed.groupby("rank")["start"].ffill()
    placed["start"] = placed.groupby("rank")["start"].bfill()
    return placed.sort_values(["rank", "start"], kind="stable")
