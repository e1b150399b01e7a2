from collections import Counter

import pytest

from coregulon.expression.geo_phenotypes import infer_phenotypes
from coregulon.formats.geo.deposit import Sample
from tests.real_data import shared


def groups(titles, characteristics=None):
    """A letter for each sample, shared by replicates."""
    pairs = zip(titles, characteristics or [[]] * len(titles), strict=True)
    names = infer_phenotypes([Sample("GSM1", title, own) for title, own in pairs])
    return "".join("abcdefgh"[list(dict.fromkeys(names)).index(name)] for name in names)


@pytest.mark.parametrize(
    ("titles", "expected"),
    [
        ("wt_r1|wt_r2|fur_r1|fur_R3", "aabb"),
        ("MG1655_rep1|MG1655 Rep 2|MG1656-rep1|MG1656 (biological replicate 2)", "aabb"),
        ("pNM12#1 +ara|pNM12 #2 + ara|pNM13#1 + ara|pNM12#1 - ara", "aabc"),
        ("glucose1|glucose2|glycerol1|glycerol2", "aabb"),
        ("MG1655_1|MG1655_2|W3110_1|W3110_2", "aabb"),
        ("heat, replicate A|heat, replicate B|heat, 3rd replicate|repA mutant", "aaab"),
        ("wt_R1_rep1|wt_R2_rep1|wt_R1_rep2", "aba"),
        ("wt_t0_a|wt_t0_b|wt_t0_c|fur_t0_a|fur_t0_c|heat_r1|heat_r2", "aaabbcc"),
        ("wt_A|wt_B|fur_A|fur_B", "aabb"),
        ("delta_sig_A|delta_sig_B|wt", "abc"),
        ("LB_strain_a|LB_strain_b|M9_strain_a|M9_strain_b", "abcd"),
        ("phase_b|phase_e|vitamin_c", "abc"),
        ("Fe-_rep1|Fe+_rep1|Fe_rep1", "abc"),
        ("T1_2_r1|T12_r1|T1.2_r1", "abc"),
        ("MG1655|MG1656|pNM1|pNM2|pBR1|pBR2", "abcdef"),
        ("wt t1|wt t2|fur t1|fur t2", "abcd"),
        ("wt day 1|wt day 2|fur day 1|fur day 2", "abcd"),
        ("wt_10|wt_20|fur_10|fur_20", "abcd"),
        ("wt_0|wt_1|wt_2|fur_0|fur_1|fur_2", "abcdef"),
        ("LB strain 1|LB strain 2|M9 strain 1|M9 strain 2", "abcd"),
        ("LB mutant1|LB mutant2|M9 mutant1|M9 mutant2", "abcd"),
        ("strain R1|strain R2|clone #1|clone #2", "abcd"),
        ("heat 1_r1|heat 2_r1|cold 1_r1|cold 2_r1", "abcd"),
    ],
)
def test_titles(titles, expected):
    assert groups(titles.split("|")) == expected


def test_characteristics_split_what_titles_would_merge_and_stand_in_for_opaque_titles():
    times = [["time: 1 h", "batch: 1"], ["time: 2 h"], ["time: 1 h", "batch: 2"], ["time: 1 h"] * 2]
    assert groups(["heat 1", "heat 2", "cold 1", "cold 2"], times) == "abcc"
    assert groups([f"Sample {at}" for at in range(4)], times) == "abaa"
    assert groups(["wt_r1", "wt_r2"], [["strain: K-12"], []]) == "ab"
    salted = [["strain: wt", "treatment: salt"]] * 2 + [["strain: wt"]] * 2
    assert groups([f"Sample {at}" for at in range(4)], salted) == "aabb"


def test_the_papers_largest_series_has_its_62_phenotypes():
    lines = shared("data/geo/GSE6836_titles.txt").read_text().splitlines()
    counts = Counter(infer_phenotypes([Sample(*line.split()) for line in lines]))
    assert (len(counts), sum(count == 3 for count in counts.values())) == (121, 62)
