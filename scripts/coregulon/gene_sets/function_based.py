"""GO+KEGG: the conventional sets that the others are compared with."""

import re

from coregulon.gene_sets.collection import GeneSets, NoSets, Settings, Table, distinct, group_genes


def functional_sets(functions: Table, settings: Settings) -> GeneSets:
    """Every pathway or other set, and the GO terms of middling size, with equal sets merged."""
    smallest, largest = settings["smallest_go"], settings["largest_go"]
    kept = {
        name: sorted(genes)
        for name, genes in sorted(group_genes(functions, "set").items())
        if not re.match(r"GO:\d{7}", name) or smallest <= len(genes) <= largest
    }
    if not kept:
        raise NoSets("No GO term has between `smallest_go` and `largest_go` genes.")
    return distinct(kept)
