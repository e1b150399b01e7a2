"""Sets from the genome's operons: OPR is the operons themselves, and TU and COPR refine them."""

from itertools import pairwise

from coregulon.gene_sets.collection import GeneSets, Settings, Table, distinct, group_genes


def whole_operons(operons: Table, _: Settings) -> GeneSets:
    """OPR."""
    return group_genes(operons, "operon")


def transcription_units(operons: Table, units: Table, _: Settings) -> GeneSets:
    """TU: the operons, and every unit that differs from them."""
    whole, parts = group_genes(operons, "operon"), group_genes(units, "unit")
    renamed = {f"{name} (unit)" if name in whole else name: parts[name] for name in parts}
    return distinct(whole | renamed)


def subsequences(operons: Table, units: Table, _: Settings) -> GeneSets:
    """COPR: each operon, cut wherever a transcription unit starts or ends."""
    units_of: dict[str, set[str]] = {}
    for unit, gene in zip(units["unit"], units["gene"], strict=True):
        units_of.setdefault(gene, set()).add(unit)
    chunks: GeneSets = {}
    for operon, genes in group_genes(operons, "operon").items():
        spans = [
            [at for at, gene in enumerate(genes) if unit in units_of.get(gene, ())]
            for unit in set().union(*(units_of.get(gene, ()) for gene in genes))
        ]
        cuts = sorted({0, len(genes), *(s[0] for s in spans), *(s[-1] + 1 for s in spans)})
        for number, (start, end) in enumerate(pairwise(cuts), 1):
            chunks[operon if len(cuts) == 2 else f"{operon} (part {number})"] = genes[start:end]
    return chunks
