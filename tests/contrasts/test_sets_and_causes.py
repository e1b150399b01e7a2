import numpy as np
import pandas as pd
import pytest

import coregulon
from coregulon.gene_sets.names import is_bacterial, operon_names
from tools.error_rates import outcomes
from tools.simulated_contrast import Genome

GENOME = Genome.draw(np.random.default_rng(0), genes=1200, regulators=40)
CAUSE = int(np.argsort(np.abs(GENOME.effects).sum(axis=1))[25])
IS_MUTANT = np.array([0, 0, 0, 1, 1, 1])


def deletion(network=lambda links: links, own_gene=None):
    """The regulators' table, after the loss of `CAUSE`."""
    changes = -2.0 * np.outer(GENOME.effects[CAUSE], IS_MUTANT)
    genes = pd.DataFrame({"gene": GENOME.genes, "name": ""})
    if own_gene is not None:
        changes[own_gene], genes.loc[own_gene, "name"] = -5 * IS_MUTANT, f"r{CAUSE}"
    values = GENOME.values(np.random.default_rng(1), changes)
    phenotypes = ["wt"] * 3 + ["mutant"] * 3
    links = network(GENOME.study(values, phenotypes).annotation["regulation"].drop(columns="kind"))
    study = GENOME.study(values, phenotypes, regulation=links, genes=genes)
    return coregulon.compare_conditions(study).regulators.set_index("regulator")


@pytest.mark.parametrize("scale", ["log2", "counts"])
def test_every_level_keeps_its_error_rate_under_correlated_noise(scale):
    rates = outcomes(draws=100, genes=1000, replicates=3, scale=scale, planted=False)
    assert len(rates) == 5 and rates["p under 0.05"].between(0.01, 0.06).all()
    assert (rates["false discovery rate"] <= 0.11).all()  # 0.05, and three standard errors


def test_operon_tests_find_more_than_gene_tests():
    rates = outcomes(draws=30, genes=1000, replicates=3, scale="log2", planted=True)
    assert rates.at["operons", "found"] > 1.2 * rates.at["genes", "found"] > 0
    assert (rates["false discovery rate"] < 0.08).all()


def test_a_lost_regulator_comes_first_with_the_targets_that_show_it():
    first = deletion().reset_index().iloc[0]
    assert first["regulator"] == f"R{CAUSE}" and first["score"] < 0 and first["q_value"] < 0.001
    assert first["targets"] == np.count_nonzero(GENOME.effects[CAUSE])
    assert set(first["leading_targets"].split(", ")) < set(GENOME.genes[GENOME.effects[CAUSE] != 0])
    assert pd.isna(first["explained_by"]) and pd.isna(first["indistinguishable_from"])


def with_rivals(links):
    own = links[links["regulator"] == f"R{CAUSE}"]
    return pd.concat([links, own.assign(regulator="A twin"), own[:4].assign(regulator="Part")])


def test_regulators_that_share_their_targets_are_not_told_apart():
    table = deletion(with_rivals)
    assert table.at["A twin", "indistinguishable_from"] == f"R{CAUSE}"
    assert table.at[f"R{CAUSE}", "indistinguishable_from"] == "A twin"
    assert table.at["Part", "explained_by"] == "A twin"
    assert pd.isna(table.at["Part", "indistinguishable_from"])


def test_a_regulators_own_gene_breaks_a_tie_and_is_no_target():
    own_gene = int(np.flatnonzero(GENOME.effects[CAUSE] == 0)[0])
    loop = pd.DataFrame({"regulator": f"R{CAUSE}", "gene": [GENOME.genes[own_gene]], "effect": "-"})
    first = deletion(lambda links: pd.concat([with_rivals(links), loop]), own_gene).iloc[0]
    assert first.name == f"R{CAUSE}" and first["score"] < 0 and first["own_log2_change"] < -4
    assert first["targets"] == np.count_nonzero(GENOME.effects[CAUSE])


@pytest.mark.parametrize(
    ("given", "names", "strand", "expected"),
    [
        ("predicted:narI", "narI narJ narH narG", "-", "narGHJI"),
        ("operon-7", "mexE mexF oprN", "+", "mexEF-oprN"),
        ("gerPA->gerPC", "gerPA gerPB gerPC", "+", "gerPABC"),
        ("thrLABC", "thrA thrB", "+", "thrLABC"),
        ("predicted:g0", ". . . . . . . . . . . .", "+", "g0…g11"),
        ("op12", ". .", "+", "op12"),
    ],
)
def test_operons_are_named_after_their_genes(given, names, strand, expected):
    genes = pd.DataFrame(
        {"name": [None if n == "." else n for n in names.split()], "strand": strand}
    )
    genes["gene"] = [f"g{number}" for number in genes.index]
    assert operon_names({given: genes["gene"].tolist()}, genes) == [expected]


def test_only_keggs_maps_of_other_organisms_are_left_out():
    names = "map00010 Glycolysis", "map05010", "ko04910 Insulin", "map04122", "set05010", "map01524"
    assert list(map(is_bacterial, names)) == [True, False, False, True, True, False]
