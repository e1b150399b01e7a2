"""What is compared with what, and under which further columns."""

import numpy as np
import pandas as pd
import pytest

import coregulon
from coregulon.contrasts import comparison
from coregulon.store import load_table, write_table

RANDOM = np.random.default_rng(0)
LEVELS = RANDOM.normal(8, 2, (120, 1))


def study_of(phenotypes, shift=0, contrasts=None, **columns):
    samples = [f"s{number}" for number in range(len(phenotypes))]
    values = LEVELS + shift + np.random.default_rng(1).normal(0, 0.2, (len(LEVELS), len(samples)))
    matrix = pd.DataFrame(values, [f"g{number}" for number in range(len(LEVELS))], samples)
    sheet = pd.DataFrame({"sample": samples, "phenotype": phenotypes, **columns})
    return coregulon.read_study(matrix=matrix.iloc[:, ::-1], samples=sheet, contrasts=contrasts)


def compare(study, *names, **options):
    return coregulon.compare_conditions(study, *names, states=pd.DataFrame(), **options)


def pairs_of(result):
    return result.summary[["reference", "phenotype"]].agg(">".join, axis="columns").tolist()


@pytest.mark.parametrize(
    ("phenotypes", "reference"),
    [
        (["mutant", "WT"], "WT"),
        (["treated", "Untreated"], "Untreated"),
        (["wt_heat", "mutant", "wild type"], "wild type"),
        (["ctrA", "growth", "ctrl2"], "ctrl2"),
        (["late", "early", "newt"], "late"),  # the sheet's first, though the matrix's last
    ],
)
def test_the_reference_is_recognised_and_stated(phenotypes, reference):
    result = compare(study_of(np.repeat(phenotypes, 2)))
    assert pairs_of(result) == [f"{reference}>{one}" for one in phenotypes if one != reference]
    assert [note.facts["reference"] for note in result.notes if note.facts] == [reference]


@pytest.mark.parametrize(
    ("settings", "pairs"),
    [
        ({"reference": 30}, ["30>0", "30>60"]),
        ({"pairs": [[60, 30]]}, ["60>30"]),
        ({"reference": 0, "pairs": [[30, 60]]}, ["30>60", "0>30"]),
    ],
)
def test_a_study_names_its_contrasts(settings, pairs):
    assert pairs_of(compare(study_of([0, 0, 30, 30, 60, 60], contrasts=settings))) == pairs


@pytest.mark.parametrize(
    ("names", "options", "message"),
    [
        (("a", "z"), {}, "no condition 'z' to compare. Use one of a, b, c, d"),
        (("a", "a"), {}, "with itself"),
        (("a", "c"), {}, "in different series"),
        ((None, "b"), {}, "Name the reference"),
        ((), {"adjust_for": "dya"}, "no such column.*Use one of day, donor"),
        ((), {"adjust_for": "day"}, "day is confounded with the condition in b against a"),
        ((), {"adjust_for": "donor"}, "blank for s1"),
    ],
)
def test_what_cannot_be_compared_is_refused(names, options, message):
    columns = {"series": list("xxxxyyyy"), "day": list("11221212"), "donor": ["p", "", *"pqpqpq"]}
    with pytest.raises(coregulon.InputError, match=message):
        compare(study_of(list("aabbccdd"), **columns), *names, **options)


def test_a_batch_is_used_unasked_and_mentioned_if_it_is_not():
    batches = np.array([0, 0, 0, 1, 0, 1, 1, 1])
    study = study_of(list("aaaabbbb"), RANDOM.normal(0, 2, (120, 1)) * batches, Batch=batches)
    used, unused = compare(study), compare(study, adjust_for=[])
    assert used.summary["adjusted_for"].tolist() == ["Batch"]
    assert used.genes["log2_change"].std() < 0.2 < 0.7 < unused.genes["log2_change"].std()
    assert any("Batch is not allowed for" in note.text for note in unused.notes)


def test_only_the_contrast_that_a_batch_confounds_goes_untested():
    result = compare(study_of(list("aabbcc"), batch=list("121233")))
    assert result.summary["not_tested"].fillna("").tolist() == ["", "confounded"]
    assert result.genes.groupby("phenotype")["p_value"].count().tolist() == [120, 0]
    assert [note.kind for note in result.notes if "confounded" in note.text] == ["warning"]


@pytest.mark.parametrize("cells", [list("pqrpqr"), [0.1, 0.5, 0.9, 0.3, 0.4, 1.2]])
def test_pairs_and_measurements_give_the_least_squares_change(cells):
    study = study_of(list("aaabbb"), extra=cells)
    extra = pd.get_dummies(pd.DataFrame({"extra": cells}), drop_first=True)
    design = np.column_stack([np.ones(6), [0, 0, 0, 1, 1, 1], extra]).astype(float)
    expected = np.linalg.lstsq(design, study.expression.iloc[:, ::-1].T)[0][1]
    np.testing.assert_allclose(compare(study, adjust_for="extra").genes["log2_change"], expected)


@pytest.mark.parametrize("phenotypes", ["ab", "abccc"])
def test_without_replicates_there_are_changes_and_no_p_values(phenotypes):
    study = study_of(list(phenotypes))
    genes = compare(study, "a", "b").genes
    np.testing.assert_allclose(
        genes["log2_change"], study.expression["s1"] - study.expression["s0"]
    )
    assert genes[["low", "high", "p_value", "q_value"]].isna().all(axis=None)


def test_a_study_without_phenotypes_says_what_to_supply(tmp_path):
    result = compare(coregulon.read_study(matrix=study_of(list("ab")).expression))
    result.save(tmp_path)
    assert "`samples`" in result.notes[0].text
    assert result.plot().is_placeholder and result.plot_regulators().is_placeholder
    assert "q_value" in pd.read_table(tmp_path / "genes.tsv.gz")


def test_tables_saved_a_series_at_a_time_equal_the_whole_ones(tmp_path, monkeypatch):
    monkeypatch.setattr(comparison, "GENE_ROWS_AT_ONCE", 200)
    result = compare(study_of(["wt", "wt", "ko", "ko"] * 4, series=np.repeat(list("abcd"), 4)))
    assert len(list(result.saved_parts(tmp_path / "parts"))) == 3
    for table, name in comparison.FILES.items():
        write_table(getattr(result, table), tmp_path / name)
        assert load_table(tmp_path / "parts" / name).equals(load_table(tmp_path / name))
