"""GEO's sequencing series by accession, from a loopback server with invented files."""

import pandas as pd
import pytest

import coregulon
from coregulon.expression.sequencing.columns import match_columns
from coregulon.formats.geo.deposit import Sample
from tests.loopback import serving
from tests.sequenced_series import COUNTS, SAMPLES, TPM, mirror, served_series


@pytest.fixture
def read(tmp_path):
    def read(files, **keys):
        with serving(files) as server:
            read.asked = server.asked
            return coregulon.read_study(geo="GSE1", cache=tmp_path, download=mirror(server), **keys)

    return read


def expected(values=COUNTS):
    return coregulon.read_study(matrix=values.set_axis(list(SAMPLES), axis="columns")).expression


def said(study):
    return "\n".join(map(str, study.notes))


@pytest.mark.parametrize(
    "layout",
    [
        {"whole": {"counts.csv": COUNTS.iloc[:, ::-1]}},
        {
            "whole": {
                "tpm.txt": TPM,
                "raw.txt": COUNTS,
                "tests.txt": TPM.iloc[:, :2].add_prefix("z"),
            }
        },
        {"each": {"htseq.txt": COUNTS}},
        {"each": {"tpm.tsv": TPM, "counts.tsv": COUNTS, "plus.wig": TPM}},
    ],
)
def test_either_layout_gives_the_counts_under_their_accessions(read, layout):
    study = read(served_series(**layout))
    pd.testing.assert_frame_equal(study.expression, expected())
    assert study.samples["phenotype"].tolist() == ["WT"] * 3 + ["fur"] * 3
    assert not any("wig" in path or "RAW" in path for path in read.asked)


def test_tables_chooses_and_fetches_nothing_else(read):
    files = served_series(each={"tpm.tsv": TPM, "counts.tsv": COUNTS})
    pd.testing.assert_frame_equal(read(files, tables="*_TPM.*").expression, expected(TPM))
    assert not any("counts" in path for path in read.asked)
    assert "To use GSM1_WT_1_tpm.tsv.gz and 5 like it in place" in said(read(files))


def test_where_several_could_serve_they_are_named_and_parts_can_be_joined(read):
    files = served_series(whole={"wt.txt": COUNTS.iloc[:, :3], "fur.txt": COUNTS.iloc[:, 3:]})
    with pytest.raises(coregulon.InputError, match=r"GSE1_wt.txt.gz; GSE1_fur.txt.gz.*`tables`"):
        read(files)
    pd.testing.assert_frame_equal(read(files, tables="*.txt.gz").expression, expected())
    assert "no expression values: GSM4, GSM5, GSM6" in said(read(files, tables="GSE1_wt.txt.gz"))


def test_where_none_serves_the_files_and_the_reasons_are_named(read):
    files = served_series(whole={"a.txt": COUNTS.set_axis(list("UVWXYZ"), axis=1), "b.bw": TPM})
    with pytest.raises(coregulon.InputError) as raised:
        read(files)
    for part in "GSE1_b.bw.gz", "columns (U, V", "samples (WT rep1,", "`matrix`":
        assert part in str(raised.value)


def test_a_soft_file_sends_no_request_to_another_host(read):
    with serving({}) as other:
        files = served_series(listed=[f"{other.url}/counts.txt.gz"])
        with pytest.raises(coregulon.InputError, match="no supplementary file"):
            read(files)
    assert other.asked == []


@pytest.mark.parametrize(
    ("columns", "titles", "remarks", "order"),
    [
        ("GSM2_x|GSM1_y", "a|b", "", "21"),
        ("SRX2|SRX1", "a|b", "SRA: https://x.example/sra?term=SRX1|SRA: ?term=SRX2", "21"),
        ("a|b", "a|b", "Column name in counts.csv: b|Column name in counts.csv: a", "21"),
        ("S9|S7", "a|b", "Library name: S7|Library name: S9", "21"),
        ("B1|A1", "wild type [A1]|mutant [B1]", "", "21"),
        ("X30C.02_count|X30C.01_count", "30C, biological replicate 1|30C Rep2", "", "21"),
        ("fe-_1|fe+_1", "Fe+ rep1|Fe- rep1", "", "21"),
        ("t1_2|t12|score", "T12|T1 2", "", "21"),
        ("wt_1|mut_1", "wt rep1|mutant rep1", "", ""),
        ("wt_1|wt_2", "first|second", "wt_1|wt_1", ""),
        ("Fe_1", "Fe+ rep1|Fe- rep1", "", ""),
    ],
)
def test_columns_are_matched_only_where_nothing_is_in_doubt(columns, titles, remarks, order):
    remarks = remarks.split("|") if remarks else ["", ""]
    samples = [
        Sample(f"GSM{at + 1}", title, descriptions=[remarks[at]])
        for at, title in enumerate(titles.split("|"))
    ]
    found = match_columns(columns.split("|"), samples)
    assert list(found.values()) == [f"GSM{number}" for number in order]
