"""Which of the study's genes each probe measures."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.formats.cells import BLANKS, simplify
from coregulon.formats.input_file import input_files
from coregulon.formats.probe_table import read_probe_table
from coregulon.identifiers import Resolver
from coregulon.notes import note

# Locus tags come first: a symbol may be shared with another strain's gene.
GENE_HEADERS = (
    "gene", "locustag", "locustags", "locus", "orf", "platformorf", "orflist", "orfname", "orfid",
    "systematicname", "oldlocustag", "genesymbol", "symbol", "genesym", "genename", "identifier",
    "geneid",
)  # fmt: skip
_SEPARATOR = re.compile(r"/{2,}|[,;|\s\"]+")
_TAG_IN_NAME = re.compile(r"(?<![A-Za-z0-9])[A-Za-z]+\d{4,5}[a-z]?(?![A-Za-z0-9])")


class Unusable(InputError):
    """A platform gives no values for the study's genes. Others in its series may."""


def given_tables(source: Mapping[str, Any]) -> dict[str, pd.DataFrame]:
    return {file.name: read_probe_table(file) for file in input_files(source.get("probes", []))}


def best_table(
    tables: Mapping[str, pd.DataFrame], probes: pd.Index, platform: str = ""
) -> pd.DataFrame | None:
    """The table that lists most of the probes. With a platform, only one that lists some."""
    named = [name for name in tables if platform and re.search(rf"{platform}(?!\d)", name)]
    shared = {name: probes.isin(tables[name].index).sum() for name in named or tables}
    best = max(shared, key=shared.__getitem__, default=None)
    return tables[best] if best and (shared[best] or not platform) else None


def map_probes(
    probes: pd.Index, table: pd.DataFrame | None, resolver: Resolver, subject: str
) -> pd.Series:
    """The gene of each probe that has exactly one. With no table, probes stand for themselves."""
    columns = [] if table is None else _gene_columns(table, resolver)
    if table is None or not columns:
        text = "No table names its probes' genes, so probes go by their own names. Give `probes`."
        note("input", subject, text)
        return _by_own_names(probes, resolver, subject)
    found: dict[str, set[str]] = {}
    for column in columns:
        settled = {probe for probe, genes in found.items() if genes}
        for probe, cell in table[column].items():
            if probe not in settled:
                found.setdefault(probe, set()).update(_genes_in(cell, resolver))
    if len(columns) > 1:
        _drop_bystanders(found, table[columns[0]])
    single = {probe: min(found[probe]) for probe in probes if len(found.get(probe, ())) == 1}
    genes = pd.Series(single, dtype=object)
    several = [probe for probe in probes if len(found.get(probe, ())) > 1]
    unmatched = [probe for probe in probes if not found.get(probe)]
    if genes.empty or genes.nunique() < resolver.min_match_rate * min(
        len(probes), len(resolver.genes)
    ):
        names = (name for cell in table[columns[0]] for name in _names_in(cell))
        raise _too_few(subject, len(genes), probes, list(dict.fromkeys(names)), resolver)
    text = (
        f"{len(genes):,} of {len(probes):,} probes ({len(genes) / len(probes):.1%}) give "
        f"{genes.nunique():,} genes, by {examples(columns)}."
    )
    for reason, lost in {"no gene of their own": unmatched, "several genes": several}.items():
        text += f" Left out, with {reason}: {examples(lost)}." if lost else ""
    facts = {"unmatched": unmatched[:20], "ambiguous": len(several)}
    note("match", subject, text, matched=len(genes), total=len(probes), **facts)
    return genes


def _drop_bystanders(found: dict[str, set[str]], loci: pd.Series) -> None:
    """A probe made for no locus, such as an intergenic one, often bears a neighbour's symbol.

    It must not dilute a gene that has a probe of its own.
    """
    designed = {probe for probe, cell in loci.items() if _names_in(cell)}
    measured = {gene for probe in designed if len(found[probe]) == 1 for gene in found[probe]}
    for probe in found.keys() - designed:
        if found[probe] <= measured:
            found[probe] = set()


def _gene_columns(table: pd.DataFrame, resolver: Resolver) -> list[str]:
    headers = {simplify(header): header for header in table}
    known = [headers[name] for name in GENE_HEADERS if name in headers]
    if resolver.genes.empty:
        # These names become the study's genes, so they must all be of one kind.
        named = {header: sum(map(bool, map(_names_in, table[header]))) for header in known}
        return [header for header in known if 2 * named[header] > max(named.values())][:1]
    sampled = table.iloc[:: max(1, len(table) // 300)]

    def names_genes(header: str) -> bool:
        words = [cell for cell in sampled[header] if len(cell) < 40 and not cell.isdigit()]
        return 5 * sum(resolver.resolve(cell.strip()) is not None for cell in words) > len(sampled)

    known = [header for header in known if (table[header] != "").any()]
    if any(map(names_genes, known)):
        return known
    return known + [header for header in table if header not in known and names_genes(header)]


def _names_in(cell: str) -> list[str]:
    return [name for name in _SEPARATOR.split(cell) if name.lower().strip("-") not in BLANKS]


def _genes_in(cell: str, resolver: Resolver) -> set[str]:
    names = _names_in(cell)
    return set(names if resolver.genes.empty else filter(None, map(resolver.resolve, names)))


def _by_own_names(probes: pd.Index, resolver: Resolver, subject: str) -> pd.Series:
    """A name such as `dnaA_PA0001_at` holds its gene's locus tag."""

    def names(probe: str) -> tuple[str, ...]:
        tags = _TAG_IN_NAME.findall(probe)
        return (probe, *tags) if len(tags) == 1 else (probe,)

    try:
        return pd.Series(resolver.translate([names(probe) for probe in probes], subject), probes)
    except InputError as error:
        matched = sum(resolver.resolve(*names(probe)) is not None for probe in probes)
        raise _too_few(subject, matched, probes, list(probes), resolver) from error


def _too_few(
    subject: str, matched: int, probes: pd.Index, names: Sequence[str], resolver: Resolver
) -> Unusable:
    return Unusable(
        f"{subject}: only {matched:,} of its {len(probes):,} probes give one of the study's genes. "
        f"They name {examples(names) or 'none'}; the study has "
        f"{examples(resolver.genes['gene']) or 'no list of genes'}. Give a table of `probe` and "
        "`gene` as `probes`, or names that link the two as `annotation: genes`."
    )
