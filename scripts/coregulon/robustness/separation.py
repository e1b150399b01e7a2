"""For each pair of phenotypes, the sets that separate them best."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from coregulon.classification.pool import PAIR
from coregulon.errors import examples
from coregulon.gene_sets.scores import SEPARATOR
from coregulon.notes import note
from coregulon.robustness.gaps import SUPPLY
from coregulon.robustness.profiles import Profiles

MAX_ROWS = 250_000
LISTED_GENES = 8
# Pairs ranked at once, which bounds the memory.
CHUNK = 1_000
COLUMNS = [*PAIR, "gene_sets", "rank", "set", "effect_size", "log2_change", "genes", "regulators"]


def rank_sets(
    profiles: Profiles, sets: pd.DataFrame, pool: pd.DataFrame, types: Sequence[str], top: int
) -> pd.DataFrame:
    """Each pair's `top` sets of each type, by the size of their effect."""
    if pool.empty or not types:
        note(
            "skipped", "Separating sets", f"They need pairs of conditions, and gene sets. {SUPPLY}"
        )
        return pd.DataFrame(columns=COLUMNS)
    if (room := max(1, MAX_ROWS // (len(pool) * len(types)))) < top:
        top = room
        note(
            "skipped",
            "Separating sets",
            f"With {len(pool):,} pairs, the table keeps {top} of each type's sets for a pair. "
            "The set scores give the rest.",
        )
    phenotypes = pd.MultiIndex.from_arrays([profiles.series, profiles.phenotypes])
    first, second = (
        phenotypes.get_indexer(pd.MultiIndex.from_frame(pool[["series", side]]))
        for side in PAIR[1:]
    )
    parts = []
    for set_type in types:
        own = np.flatnonzero(sets["gene_sets"] == set_type)
        for start in range(0, len(pool), CHUNK):
            pairs = np.arange(start, min(start + CHUNK, len(pool)))
            effects = profiles.effects(first[pairs], second[pairs], own)
            sizes = np.nan_to_num(np.abs(effects))
            for rank in range(1, min(top, len(own)) + 1):
                cells = pairs - start, sizes.argmax(1)
                found = {
                    "pair": pairs,
                    "rank": rank,
                    "row": own[cells[1]],
                    "effect_size": effects[cells],
                }
                parts.append(pd.DataFrame(found)[sizes[cells] > 0])
                sizes[cells] = 0
    table = pd.concat(parts).sort_values("pair", kind="stable", ignore_index=True)
    before, after = (profiles.means[side[table["pair"]], table["row"]] for side in (first, second))
    table = table.assign(
        effect_size=table["effect_size"].round(3), log2_change=(after - before).round(3)
    )
    brief = [examples(genes.split(SEPARATOR), LISTED_GENES) for genes in sets["genes"]]
    return table.join(pool[PAIR], on="pair").join(sets.assign(genes=brief), on="row")[COLUMNS]
