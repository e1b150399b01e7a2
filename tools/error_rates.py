"""Error rates and power on simulated experiments: `python -m tools.error_rates [draws]`."""

import sys
from dataclasses import replace

import numpy as np
import pandas as pd

import coregulon
from coregulon.expression.normalise import normalise
from tools.simulated_contrast import Genome

CHANGED_OPERONS = 0.1
CHANGE = 0.6  # in log2


def outcomes(draws: int, genes: int, replicates: int, scale: str, planted: bool) -> pd.DataFrame:
    """For each level, means over the draws. Every draw is a series of one study."""
    random = np.random.default_rng(0)
    genome = Genome.draw(random, genes, regulators=genes // 20)
    operons = genome.operon_of[-1] + 1
    shifts = CHANGE * random.choice([-1, 1], (operons, draws))
    shifts *= planted & (random.random((operons, draws)) < CHANGED_OPERONS)
    is_second = np.tile(np.repeat([0, 1], replicates), draws)
    series = np.repeat(np.arange(draws), 2 * replicates)
    values = genome.values(random, shifts[genome.operon_of][:, series] * is_second)
    phenotypes = np.array(["control", "treated"])[is_second].tolist()
    study = genome.study(values, phenotypes, columns={"series": series})
    if scale == "counts":
        reads = random.poisson(2**values * random.uniform(0.1, 0.5, len(series)))
        matrix, scaling = normalise(study.expression * 0 + reads, "simulated", scale)
        study = replace(study, matrices={"study": matrix}, scalings={"study": scaling})
    result = coregulon.compare_conditions(study, states=pd.DataFrame())
    operon_of = dict(zip(genome.genes, genome.operon_of, strict=True))
    sets = result.sets
    tables = {
        "genes": result.genes.assign(operon=result.genes["gene"].map(operon_of)),
        "operons": sets[sets["gene_sets"] == "OPR"].pipe(
            lambda table: table.assign(operon=table["id"].str[2:].astype(int))
        ),
    }
    if not planted:
        tables["regulons"] = sets[sets["gene_sets"] == "TF"]
        tables["functions"] = sets[sets["gene_sets"] == "GO_KEGG"]
        tables["regulators"] = result.regulators
    testable = np.bincount(genome.operon_of) > 1
    rows = {level: _scored(table, shifts != 0, testable) for level, table in tables.items()}
    return pd.DataFrame(rows).T


def _scored(table: pd.DataFrame, changed: np.ndarray, testable: np.ndarray) -> dict[str, float]:
    """`found` is the share of the changed operons of several genes with a finding among them."""
    table = table.dropna(subset="p_value")
    draw, is_finding = table["series"].astype(int).to_numpy(), table["q_value"].to_numpy() < 0.05
    operon = np.asarray(table.get("operon", np.zeros(len(table))), int)
    is_true, draws = changed[operon, draw], changed.shape[1]
    false, every = (np.bincount(draw, is_finding & kept, draws) for kept in (~is_true, True))
    found = np.zeros_like(changed)
    found[operon[is_finding], draw[is_finding]] = True
    return {
        "p under 0.05": (table["p_value"][~is_true] < 0.05).mean(),
        "false discovery rate": (false / np.maximum(every, 1)).mean(),
        "found": (found & changed)[testable].sum() / max(changed[testable].sum(), 1),
    }


if __name__ == "__main__":
    for planted in (False, True):
        for scale in ("log2", "counts"):
            for replicates in (2, 3):
                print(f"\n{replicates} + {replicates}, {scale}, {'planted' if planted else 'null'}")
                draws = int(sys.argv[1]) if sys.argv[1:] else 400
                print(outcomes(draws, 4000, replicates, scale, planted).round(3))
