import pandas as pd

import coregulon
from tests.real_data import ROOT, compendium, shared
from tools.known_causes import scores


def leaders(lab, matrix, *contrast, **files):
    folder = shared(f"data/labs/{lab}")
    given = {"samples": "samples.csv", "genes": "genome.gff3.gz", "regulation": "network.csv.gz"}
    paths = {key: folder / name for key, name in given.items()} | files
    study = coregulon.read_study(matrix=folder / matrix, **paths)
    return coregulon.compare_conditions(study, *contrast).regulators.set_index("regulator")["score"]


def test_anr_is_among_the_first_three_in_its_mutant():
    operons = shared("data/labs/paeruginosa-anr/operons.csv.gz")
    assert leaders("paeruginosa-anr", "expression.pcl.gz", operons=operons)[:3]["Anr"] < 0


def test_fnr_is_first_in_its_mutant():
    sheet = {"sample": ["dFNR1", "dFNR2", "WT1", "WT2"], "phenotype": ["fnr", "fnr", "WT", "WT"]}
    files = {"samples": pd.DataFrame(sheet), "regulation": pd.read_csv(compendium("ecoli/trn.csv"))}
    genome = shared("data/ecoli-annotation/genomic.gff.gz")
    assert leaders("ecoli-fnr", "counts.tsv.gz", genes=genome, **files)[:1]["fnr"] < 0


def test_sporulations_sigma_factors_lead_in_a_biofilm():
    first = leaders("bsubtilis-biofilm", "counts.csv.gz", "6H", "2D")[:3]
    assert set(first.index) <= {"SigE", "SigF", "SigG", "SigK"} and (first > 0).all()


def test_known_causes_rank_as_high_as_by_ulm_and_replicates_stay_quiet():
    cases = pd.read_table(shared("reference/regulator_changes_precise.tsv"))
    compendium("ecoli/trn.csv")
    table = scores(cases, cache=ROOT / "resources")
    splits, caused = table[table["change"] == "none"], table[table["change"] != "none"]
    assert caused["reciprocal_rank"].mean() >= caused["ulm_reciprocal_rank"].mean() > 0.47
    assert caused["found"].sum() >= 36 and (splits["findings"] > 0).sum() <= 2
