"""Give a reader's rows the study's gene identifiers."""

import re
from collections.abc import Sequence
from typing import Any

import pandas as pd

from coregulon.formats.input_file import InputFile, read_each
from coregulon.formats.known import GROUPS, readers_for
from coregulon.formats.table import TableFile
from coregulon.identifiers import Resolver, refuse_dates

_JOINER = re.compile(r"[-\u2013/+](?=[^\W\d])")  # insH-1 is one gene
_SHARED_STEM = re.compile(r"([a-z]{3})((?:[A-Z]\d?){2,})")


def resolved(table: pd.DataFrame, file: InputFile, resolver: Resolver) -> pd.DataFrame:
    """The table with a column `gene`, and `file` for later messages."""
    if table.empty:
        raise file.error("no row holds both a group and a gene. Check the file.")
    distinct = table["names"].drop_duplicates()
    refuse_dates([names[0] for names in distinct], distinct.index, file)
    genes = {names: _spelt_out(names, resolver) for names in distinct}
    table = table.assign(names=[genes[names] for names in table["names"]]).explode("names")
    return table.assign(gene=resolver.translate(table["names"].tolist(), file.name), file=file.path)


def read_resolved(files: Sequence[InputFile], resolver: Resolver, role: str) -> pd.DataFrame:
    """Every file's rows."""
    return pd.concat(
        read_each(files, lambda file: resolved(read_as(role, file, resolver), file, resolver))
    )


def read_as(role: str, file: InputFile, resolver: Resolver) -> Any:
    """What the first reader that knows the file's layout makes of it."""
    opened = TableFile(file, find_gene=resolver.find)
    return opened.read_with(*readers_for(role), expected=["gene", GROUPS[role]])


def _spelt_out(names: tuple[str, ...], resolver: Resolver) -> list[tuple[str, ...]]:
    """`thrL-thrA-thrB` and `thrLAB` are three genes, if the study knows most of those."""
    if resolver.resolve(*names):
        return [names]
    genes = []
    for part in _JOINER.split(names[0]):
        if (short := _SHARED_STEM.fullmatch(part)) and not resolver.resolve(part):
            genes += [short[1] + letter for letter in re.findall(r"[A-Z]\d?", short[2])]
        else:
            genes.append(part)
    known = sum(resolver.resolve(gene) is not None for gene in genes)
    return [(gene,) for gene in genes] if 2 * known > len(genes) else [names]
