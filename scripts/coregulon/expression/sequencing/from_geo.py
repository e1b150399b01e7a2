"""A sequencing series' values: one table for the series, or one for each sample."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.expression.from_table import normalise_measurements
from coregulon.expression.geo_series import describe_samples
from coregulon.expression.scale import Scaling
from coregulon.expression.sequencing.tables import Candidate, read_candidates
from coregulon.formats.geo.deposit import Deposit
from coregulon.formats.geo.supplementary import (
    file_name,
)
from coregulon.identifiers import Resolver
from coregulon.notes import note

_BY_HAND = "Or download a table, and give it as a source's `matrix` with your own `samples` sheet."


def normalise_sequenced(
    source: Mapping[str, Any], deposits: Mapping[str, Deposit], resolver: Resolver
) -> tuple[pd.DataFrame, Scaling, pd.DataFrame]:
    """All of the series' samples are normalised together, whichever instrument read them."""
    name, ignored = source["name"], set(source["ignore_columns"])
    samples = [one for deposit in deposits.values() for one in deposit.samples]
    candidates, faults = read_candidates(source, deposits.values(), resolver)
    if not candidates:
        raise _no_table(source, list(deposits.values()), faults)
    chosen = _choose(candidates, source)
    for one in (one for candidate in chosen for one in candidate.notes):
        note(one.kind, one.subject, one.text, **one.facts)
    values = pd.concat([candidate.found.values for candidate in chosen], axis="columns")
    wanted = [one.accession for one in samples if one.accession not in ignored]
    if lost := [accession for accession in wanted if accession not in values]:
        note("skipped", name, f"Samples with no expression values: {examples(lost)}.")
    kept = [accession for accession in wanted if accession in values]
    found = replace(chosen[0].found, values=values[kept])
    matrix, scaling = normalise_measurements(found, name, source["scale"])
    sheet = pd.concat(describe_samples(deposit, series) for series, deposit in deposits.items())
    return matrix, scaling, sheet.set_index("sample").loc[kept].reset_index()


def _choose(candidates: list[Candidate], source: Mapping[str, Any]) -> list[Candidate]:
    """The only one; or the only raw counts; or, if the study names them, parts of one table."""
    everyone = set().union(*(candidate.samples for candidate in candidates))
    are_parts = sum(len(candidate.samples) for candidate in candidates) == len(everyone)
    if len(candidates) == 1 or (are_parts and source["tables"]):
        chosen = candidates
    else:
        counts = [one for one in candidates if one.is_raw_counts]
        chosen = [one for one in counts if one.samples == everyone]
        if len(counts) != 1 or not chosen or source["scale"] not in ("auto", "counts"):
            raise InputError(
                f"{source['name']}: several of its supplementary tables could serve: "
                f"{_names(candidates)}. Choose under the source's `tables`, by name or by a "
                "pattern such as `*_counts.txt.gz`. Tables of different samples are joined."
            )
    text = f"The values come from {_names(chosen)}."
    if others := [one for one in candidates if one not in chosen]:
        text += f" To use {_names(others)} in place of these raw counts, name it under `tables`."
    note("input", source["name"], text)
    return chosen


def _names(candidates: Sequence[Candidate]) -> str:
    return "; ".join(candidate.name for candidate in candidates)


def _no_table(source: Mapping[str, Any], deposits: list[Deposit], faults: list[str]) -> InputError:
    own = (file for deposit in deposits for sample in deposit.samples for file in sample.files)
    files = [*(file for deposit in deposits for file in deposit.files), *own]
    listed = examples(dict.fromkeys(file_name(file) for file in files if file != "NONE"), 10)
    subseries = examples(dict.fromkeys(one.subseries for one in deposits if one.subseries))
    if "raw" not in source:
        remedy = "Give the series' accession as `geo`, so that its tables are fetched."
    elif subseries:
        remedy = f"It is a SuperSeries, so try its subseries as sources: {subseries}."
    else:
        remedy = "To try another of these, name it under the source's `tables`."
    opening = (
        f"{source['name']}: no sample has a table of values in the SOFT file, and no supplementary "
        f"file gives counts or TPM for its samples. The series lists {listed or 'no file'}."
    )
    return InputError("\n".join([opening, *faults, f"{remedy} {_BY_HAND}"]))
