"""Turn each sample's description into a medium, or into the reason why it has none."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.formats.cells import BLANKS, simplify
from coregulon.formats.input_file import InputFile
from coregulon.identifiers import Resolver
from coregulon.metabolism.network import Medium, Network
from coregulon.validation.flux.features import read_features
from coregulon.validation.flux.recipes import (
    EVERY_MEDIUM,
    Compounds,
    Strain,
    compound_key,
    read_compounds,
    read_strains,
    split_names,
)

# A comma before a digit is part of a name or a number: 1,2-propanediol.
_SEPARATOR = re.compile(r"(?:;|,(?!\d)|\s\+\s)(?![^(]*\))")
_AMOUNT = re.compile(r"\s*\(\s*(\d*[.,]?\d+)[^()]*\)$")
_NOTHING = BLANKS | {"none", "wt", "wild type", "wild-type"}


class _LeftOut(Exception):
    """Its message says why a sample has no medium."""


class MediumReader:
    def __init__(
        self, network: Network, compounds: Compounds, strains: list[Strain], resolver: Resolver
    ) -> None:
        self._exchanges, self._model_genes = network.uptake_signs, set(network.genes)
        self._compounds, self._strains, self._resolver = compounds, strains, resolver

    def read(self, medium_cells: Sequence[str], genotype_cells: Sequence[str]) -> Medium | str:
        try:
            return Medium(self._uptakes(medium_cells), self._deleted(genotype_cells))
        except _LeftOut as reason:
            return str(reason)

    def _uptakes(self, cells: Sequence[str]) -> tuple[tuple[str, float], ...]:
        names = [name for cell in cells for name in ingredients(cell)]
        if not names:
            raise _LeftOut("the sheet gives no medium")
        if unknown := [name for name in names if compound_key(name) not in self._compounds]:
            raise _LeftOut(f"the `compounds` table lacks {examples(unknown)}")
        if undefined := [name for name in names if self._compounds[compound_key(name)] is None]:
            raise _LeftOut(f"the model has no recipe for {examples(undefined)}")
        offers: dict[str, list[float]] = {}
        for name in (EVERY_MEDIUM, *names):
            for exchange, uptake in (self._compounds.get(compound_key(name)) or {}).items():
                offers.setdefault(exchange, []).append(uptake)
        if lacking := [exchange for exchange in offers if exchange not in self._exchanges]:
            raise _LeftOut(f"the model has no exchange {examples(lacking)}")
        # An uptake of 0 says "without", and so outranks the others.
        return tuple(sorted((name, max(found)) for name, found in offers.items() if all(found)))

    def _deleted(self, cells: Sequence[str]) -> frozenset[str]:
        if self._strains:
            cells = [
                match.expand(strain.knockouts)
                for cell in cells
                for strain in self._strains
                for match in strain.pattern.finditer(cell)
            ]
        genes = {
            name: name if name in self._model_genes else self._resolver.resolve(name)
            for cell in cells
            if cell.casefold() not in _NOTHING
            for name in split_names(cell)
        }
        if unknown := [name for name, gene in genes.items() if gene is None]:
            raise _LeftOut(f"the annotation lacks the deleted gene {examples(unknown)}")
        return frozenset(self._model_genes.intersection(genes.values()))


def read_media(
    sheet: pd.DataFrame, network: Network, resolver: Resolver, settings: Mapping[str, Any]
) -> dict[str, Medium | str]:
    """Each sample's medium, or why it has none. `settings` are the study's `validation`."""
    samples = sheet["sample"]
    if files := settings["descriptions"]:
        experiments, features = InputFile(**files["experiments"]), InputFile(**files["features"])
        sheet = read_features(experiments, features, samples)
    compounds = read_compounds(InputFile(**file) for file in settings["compounds"])
    strains = read_strains(InputFile(**file) for file in settings["strains"])
    reader = MediumReader(network, compounds, strains, resolver)
    cells = (cells_of(sheet, settings[key], key) for key in ("medium_columns", "genotype_columns"))
    return dict(zip(samples, map(reader.read, *cells), strict=True))


def ingredients(cell: str) -> list[str]:
    """The names in `glucose (2 g/L) + O2, thiamine`. One whose amount is 0 is absent."""
    names = []
    for part in map(str.strip, _SEPARATOR.split(cell)):
        amount = _AMOUNT.search(part)
        if part.casefold() not in _NOTHING and (not amount or amount[1].strip("0.,")):
            names.append(_AMOUNT.sub("", part))
    return names


def cells_of(sheet: pd.DataFrame, headers: Sequence[str], setting: str) -> list[list[str]]:
    """Each sample's cells under `headers`, whose case and punctuation do not matter."""
    columns = {simplify(header): header for header in sheet}
    if lacking := [header for header in headers if simplify(header) not in columns]:
        raise InputError(
            f"validation.{setting}: the samples have no column {examples(lacking)}. "
            f"Choose from {examples(sheet.columns, 40)}."
        )
    cells = sheet[[columns[simplify(header)] for header in headers]]
    return cells.fillna("").astype(str).to_numpy().tolist()
