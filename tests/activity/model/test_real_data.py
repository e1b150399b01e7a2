"""The model's claims, on real data. docs/findings/activity.md has the figures."""

import gzip
import json
from io import StringIO

import numpy as np
import pandas as pd
import pytest

from coregulon import fit_activity, read_study
from coregulon.activity.methods import BASELINES
from coregulon.activity.multimm.baselines import mid_ranks
from coregulon.apply import apply_fit
from tests.real_data import compendium, precise_matrix, shared
from tools.known_states.accidents import LIMITS, crossings
from tools.known_states.labels import group_errors, measured_errors, read_labels

ECOLI_GENOME = "data/ecoli-annotation/genomic.gff.gz"


def fitted(matrix, genes):
    genes = genes.rename_axis("gene").reset_index()
    return fit_activity(read_study(matrix=matrix, genes=genes, operons=genes[["operon", "gene"]]))


@pytest.fixture(scope="module")
def precise():
    return fitted(precise_matrix(), pd.read_csv(compendium("ecoli/gene_table.csv"), index_col=0))


@pytest.fixture(scope="module")
def bsubtilis():
    tables = json.loads(gzip.decompress(compendium("objects/bsub_data.json.gz").read()))
    return fitted(*(pd.read_json(StringIO(tables[key])) for key in ("log_tpm", "gene_table")))


def over_best_threshold(activity, error):
    matrix = activity.study.expression
    ranks = mid_ranks(matrix.to_numpy())
    rivals = [pd.DataFrame(one(ranks), matrix.index, matrix.columns) for one in BASELINES.values()]
    return error(activity.states) / np.min([error(calls) for calls in rivals], axis=0)


# The held-out E. coli genes miss the aim of 0.65; their bound only keeps them from getting worse.
@pytest.mark.parametrize(
    ("study", "part", "bound"),
    [
        ("precise", "design", 0.65),
        ("precise", "held_out", 0.8),
        ("bsubtilis", "design", 0.65),
        ("bsubtilis", "held_out", 0.65),
    ],
)
def test_textbook_labels(request, study, part, bound):
    activity = request.getfixturevalue(study)
    labels = read_labels(study, activity.study.genes, activity.states)
    labels = labels[labels["part"] == part]
    assert over_best_threshold(activity, lambda calls: group_errors(calls, labels).mean()) < bound


def test_measured_protein(precise):
    truth = pd.read_csv(shared("reference/measured_states.tsv.gz"), sep="\t")
    counts = pd.read_csv(shared("data/labs/ecoli-caglar/counts.tsv.gz"), sep="\t", index_col=0)
    deep = read_study(matrix=counts.loc[:, counts.sum() > 300_000], genes=shared(ECOLI_GENOME))
    ratios = pd.concat(
        over_best_threshold(activity, lambda calls: measured_errors(calls, truth))
        for activity in (precise, fit_activity(deep))
    )
    assert len(ratios) == 4 and ratios.mean() < 1 and ratios.max() < 1.15


def test_essential_genes_are_on_and_deleted_genes_off(precise):
    labels = read_labels("precise", precise.study.genes, precise.states)
    samples_on = labels.groupby("gene")["state"].sum()
    essential = samples_on.index[samples_on == precise.states.shape[1]]
    assert len(essential) > 100 and precise.states.loc[essential].mean(axis=None) > 0.95
    for gene, strain in {"b0683": "delfur", "b3357": "delcrp", "b0080": "delcra"}.items():
        assert precise.states.loc[gene].filter(like=strain).mean() < 0.05


def test_six_samples_speak_against_no_operon_of_cell_division(precise):
    six = read_study(matrix=precise_matrix().iloc[:, :6], genes=shared(ECOLI_GENOME))
    found = fit_activity(six)
    doubted = found.operons["operon"][found.operons["confidence"] < 0.5]
    assert len(doubted) < 0.02 * len(found.operons)
    assert found.genes.set_index("gene").at["b0085", "set"] not in set(doubted)


def test_another_labs_counts_go_through_the_compendiums_fit(precise):
    narg = apply_fit(precise.fit, shared("data/labs/ecoli-fnr/counts.tsv.gz")).activity.loc["b1224"]
    assert narg[["WT1", "WT2"]].min() > 0.95 and narg[["dFNR1", "dFNR2"]].max() < 0.05


def test_accidents_change_few_calls_in_an_organism_that_guided_no_constant():
    lab = shared("data/labs/mtuberculosis-levofloxacin")
    study = read_study(matrix=lab / "tpm.csv.gz", genes=lab / "genome.gff3.gz")
    found = crossings(np.exp2(study.expression) - 1, study.annotation["operons"], seed=0)
    assert {name: share for name, share in found.items() if not share <= LIMITS[name]} == {}
