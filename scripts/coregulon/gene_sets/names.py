"""Names that people can read."""

import re
from itertools import groupby

import pandas as pd

from coregulon.gene_sets.collection import GeneSets

LONGEST_NAME = 32
_GENE_NAME = re.compile(r"([a-z]{3}[A-Z\d]*)([A-Z]\d?)")
_PLAIN = re.compile(r"[\w.' -]+")
# KEGG's reference maps, which eggNOG hands to any gene with a relative in them.
_REFERENCE_MAP = re.compile(r"(?:map|ko)(\d{5})\b")
_BACTERIAL_MAPS = {4112, 4122, 5111}  # the cell cycle, the sulfur relay, and Vibrio's biofilm
_EUKARYOTIC_MAPS = {*range(1521, 1525), 3008, 3013, 3015, 3022, 3040, 3320, 3460}


def operon_names(operons: GeneSets, genes: pd.DataFrame) -> list[str]:
    """`narGHJI`. The annotation's own name stays, unless the genes' names can say more."""
    labels = genes.set_index("gene")["name"].dropna().to_dict()
    reverse = set(genes["gene"][genes["strand"] == "-"])
    names, has_names = [], any(name != gene for gene, name in labels.items())
    for given, members in operons.items():
        stems = [labels[gene][:3] for gene in members if labels.get(gene, gene) != gene]
        is_serial = has_names and given[-1].isdigit()
        if _PLAIN.fullmatch(given) and (given.startswith(tuple(stems)) or not (stems or is_serial)):
            names.append(given)
        else:
            transcribed = members[::-1] if members[0] in reverse else members
            names.append(_joined([labels.get(gene, gene) for gene in transcribed]))
    repeated = pd.Index(names).duplicated(keep=False)
    return [
        f"{name} ({given})" if is_repeated and name != given else name
        for name, given, is_repeated in zip(names, operons, repeated, strict=True)
    ]


def is_bacterial(name: str) -> bool:
    """False for KEGG's maps of human diseases, organs and eukaryotic cells."""
    if not (found := _REFERENCE_MAP.match(name)):
        return True
    number = int(found[1])
    return number in _BACTERIAL_MAPS or (number < 4000 and number not in _EUKARYOTIC_MAPS)


def _joined(names: list[str]) -> str:
    parts = [found.groups() if (found := _GENE_NAME.fullmatch(n)) else (n, "") for n in names]
    runs = [stem + "".join(end for _, end in run) for stem, run in groupby(parts, lambda p: p[0])]
    whole = "-".join(runs)
    return whole if len(whole) <= LONGEST_NAME or len(runs) < 3 else f"{runs[0]}…{runs[-1]}"
