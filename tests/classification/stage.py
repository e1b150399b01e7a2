"""Simulate a study, and run the classification's two rule scripts on it."""

from types import SimpleNamespace as Names

import numpy as np
import pandas as pd

import compare_gene_sets
import evaluate_classifiers
from coregulon import notes, store
from coregulon.gene_sets.types import TYPES

GENES = [f"g{place:03}" for place in range(120)]
RESULTS = ("datasets", "accuracy", "selection", "friedman", "comparisons")
SET_SIZES = dict(zip(TYPES, (4, 2, 1, 12, 4, 3, 30), strict=True))


def simulate(seed=0, **replicates):
    """Phenotypes differ by weak shifts, each shared by four neighbouring genes."""
    random = np.random.default_rng(seed)
    rows, columns = [], []
    for series, counts in replicates.items():
        for place, count in enumerate(counts):
            shift = np.repeat(random.normal(8, 0.3, 30), 4)
            rows += [(f"{series}{place}_{one}", series, f"{place:03}") for one in range(count)]
            columns += list(random.normal(shift, 1, (count, 120)))
    sheet = pd.DataFrame(rows, columns=["sample", "series", "phenotype"])
    return pd.DataFrame(np.transpose(columns), GENES, sheet["sample"]), sheet


def run_stage(folder, sources, types=TYPES, shards=1, threads=1, kernel="linear"):
    paths = Names(**{name: folder / f"{name}.tsv" for name in (*RESULTS, "gene_sets")})
    paths.matrices = [folder / f"{place}.npz" for place in range(len(sources))]
    paths.sheets = [path.with_suffix(".tsv") for path in paths.matrices]
    paths.counts = [folder / f"counts{shard}.tsv" for shard in range(shards)]
    for place, (matrix, sheet) in enumerate(sources):
        store.save_matrix(matrix, paths.matrices[place])
        store.write_table(sheet, paths.sheets[place])
    members = [
        (set_type, f"set{place // SET_SIZES[set_type]}", gene)
        for set_type in types
        for place, gene in enumerate(GENES[:60] if set_type == "GO_KEGG" else GENES)
    ]
    store.write_table(pd.DataFrame(members, columns=["gene_sets", "set", "gene"]), paths.gene_sets)
    pairing = {"min_replicates": 2, "selection_pairs": 40, "kernel": kernel}
    params = Names(settings={"seed": 1, "classification": pairing}, shards=shards, table_2=[])
    job = Names(input=paths, output=paths, params=params, threads=threads)
    with notes.collect() as found:
        for shard, counts in enumerate(paths.counts):
            own = {"output": Names(counts=counts), "wildcards": Names(shard=str(shard))}
            evaluate_classifiers.main(Names(**vars(job) | own))
        compare_gene_sets.main(job)
    tables = {name: store.load_table(getattr(paths, name)) for name in RESULTS}
    return Names(**tables, notes=" ".join(one.text for one in found), folder=folder)
