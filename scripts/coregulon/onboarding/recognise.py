"""Tell from a file's content what part it can play in a study."""

from contextlib import suppress
from functools import partial
from typing import Any

import pandas as pd

from coregulon.errors import InputError
from coregulon.formats.cells import words_of
from coregulon.formats.functions import read_set_groups
from coregulon.formats.gene_rows import gene_rows
from coregulon.formats.groups import PROTEIN_NAME, WORDS, read_groups
from coregulon.formats.known import FORMATS, GROUPS, Evidence, Format, Reader
from coregulon.formats.looks import describes_genes
from coregulon.formats.network import read_regulons
from coregulon.formats.operons import read_operon_groups
from coregulon.formats.sample_sheet import names_its_samples
from coregulon.formats.table import TableFile
from coregulon.identifiers import Resolver

MOSTLY = 0.8
_TERM = r"(GO:|K|COG|PF|IPR|TIGR|map|ko|M)\d{4,7}"


def format_of(opened: TableFile) -> Format | None:
    """The one that fits with the strongest evidence."""
    telling = (one for one in FORMATS if one.evidence < Evidence.GENES_ALONE)
    return next((one for one in telling if _fits(one.looks or one.read, opened)), None)


def roles_of(opened: TableFile, found: Format | None, resolver: Resolver) -> list[str]:
    """The keys of a study file under which it belongs. A table of genes may also give operons."""
    role = found.role if found else None
    if role == "operons" and _fits(describes_genes, opened):
        return ["genes", role]
    if role == "matrix" and len(opened.sheets) > 1 and _fits(names_its_samples, opened):
        return [role, "samples"]
    if found and found.evidence <= Evidence.MANY_VALUES:
        return [found.role]
    if role == "genes":
        grouping = _role_of_groups(opened, resolver)
        return [role, grouping] if grouping in ("operons", "transcription_units") else [role]
    if not found or found.evidence > Evidence.SETS:
        role = _role_of_groups(opened, resolver) or role
    return [role] if role else []


def role_by_words(opened: TableFile) -> str | None:
    """The kind of group that a table of genes speaks of in its header, or else in its name."""
    if (found := gene_rows(opened)) is None:
        return None
    for text in " ".join([*found.header, *found.headings.values()]), opened.file.name:
        for role, group in GROUPS.items():
            if WORDS[group].search(words_of(text)):
                return role
    return None


def _role_of_groups(opened: TableFile, resolver: Resolver) -> str | None:
    """With no word to go by, the groups' names tell, or else the places of their genes."""

    tried = partial(_tried, opened=opened)
    if role := tried(role_by_words):
        return role if _fits(partial(read_groups, group=GROUPS[role]), opened) else None
    if (sets := tried(read_set_groups)) is not None and sets["set"].str.fullmatch(_TERM).all():
        return "functions"
    if (links := tried(read_regulons)) is not None and _is_network(links, resolver):
        return "regulation"
    if (operons := tried(read_operon_groups)) is not None and _are_neighbours(operons, resolver):
        return "operons"
    return None


def _is_network(links: pd.DataFrame, resolver: Resolver) -> bool:
    """Its regulators are named as proteins are, or are genes and have effects."""
    names = links["regulator"].unique()
    has_effects = (links["effect"] != "?").any()

    def is_regulator(name: str) -> bool:
        is_protein, is_gene = bool(PROTEIN_NAME.fullmatch(name)), bool(resolver.resolve(name))
        return (is_gene and (is_protein or has_effects)) or (is_protein and name[-1].isupper())

    return 2 * sum(map(is_regulator, names)) > len(names)


def _are_neighbours(operons: pd.DataFrame, resolver: Resolver) -> bool:
    place = {gene: at for at, gene in enumerate(resolver.genes["gene"])}
    places = operons["names"].map(lambda names: place.get(resolver.find(names[0]))).astype(float)
    groups = places.groupby(operons["operon"].to_numpy()).agg(["min", "max", "nunique"])
    groups = groups[groups["nunique"] > 1]
    is_compact = groups["max"] - groups["min"] <= groups["nunique"]
    return len(groups) > 2 and is_compact.mean() > MOSTLY


def _fits(read: Reader | None, opened: TableFile) -> bool:
    return read is not None and _tried(read, opened) is not None


def _tried(read: Reader, opened: TableFile) -> Any:
    with suppress(InputError):
        return read(opened)
    return None
