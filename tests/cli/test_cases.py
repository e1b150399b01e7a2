"""The invented files of tests/cases, from `coregulon init` to the study that they give."""

import json
import shutil
from collections import Counter

import h5py
import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_array

import coregulon
from coregulon.cli.main import main
from coregulon.gene_sets.collection import group_genes
from coregulon.study_file.document import read_document
from tests.real_data import ROOT

CASES = ROOT / "tests" / "cases"
COUNTS = pd.read_csv(CASES / "counts.tsv", sep="\t", index_col=0)
GENES, SAMPLES = list(COUNTS.index), list(COUNTS)


def runs(*sizes, step=None):
    starts = range(0, 24, step) if step else np.cumsum([0, *sizes])
    return [GENES[start : start + size] for start, size in zip(starts, sizes, strict=False)]


@pytest.fixture
def read(tmp_path, monkeypatch):
    """A case's own files are joined by the shared counts and genome, where it names them."""
    monkeypatch.chdir(tmp_path)

    def read(case, *shared):
        for name in shared:
            shutil.copy(CASES / name, tmp_path)
        shutil.copytree(CASES / case, tmp_path, dirs_exist_ok=True)
        main(["init", "."])
        return coregulon.read_study("study.yaml")

    return read


def raw_counts(study):
    ((source, scaling),) = study.scalings.items()
    return scaling.to_counts(study.matrices[source])


@pytest.mark.parametrize(
    ("case", "shared", "samples"),
    [
        ("bed-genes", ["counts.tsv"], 6),
        ("clc-experiment", [], 6),
        ("clc-per-sample", [], 3),
        ("featurecounts-empty-column", ["genome.gff"], 6),
        ("featurecounts-few-samples", ["genome.gff"], 3),
        ("genbank-init", ["counts.tsv"], 6),
        ("long-table", [], 6),
        ("patric-fig-ids", [], 6),
        ("plasmid-gff", ["counts.tsv"], 6),
        ("r-data", [], 6),
        ("reademption", ["genome.gff"], 6),
        ("unit-lnorm", [], 6),
    ],
)
def test_counts(read, case, shared, samples):
    assert raw_counts(read(case, *shared)).to_dict() == COUNTS.iloc[:, :samples].to_dict()


@pytest.mark.parametrize(
    ("case", "rows", "samples"),
    [
        ("prodigal-ids", 24, 6),
        ("rockhopper-predicted-rna", 22, 6),
        ("rockhopper-transcripts", 24, 6),
        ("rsem-isoforms", 24, 1),
    ],
)
def test_counts_under_other_names(read, case, rows, samples):
    study = read(case, *["genome.gff"] * case.startswith("rockhopper"))
    counts = raw_counts(study)
    assert counts.shape == (rows, samples)
    assert counts.index.isin(study.genes["gene"]).all()
    np.testing.assert_array_equal(counts.iloc[:5], COUNTS.iloc[:5, :samples])


@pytest.mark.parametrize(("case", "samples"), [("fractional-counts", 6), ("fractional-salmon", 3)])
def test_one_profile_at_several_depths(read, case, samples):
    values = read(case).expression.to_numpy()
    assert values.shape == (120, samples)
    assert np.ptp(values, axis=1).max() < 1e-6


def test_an_unheaded_mean_shifts_no_name(read):
    first = read("unheaded-last-column").expression.loc[GENES[0]]
    assert first.round(2).to_dict() == dict(
        zip(SAMPLES, [4, 4.01, 4.02, 7.03, 7.04, 7.05], strict=True)
    )


def test_a_stacked_header(read):
    values = read("xlsx-stacked-header").expression
    assert list(values) == [f"{hours}h{n}" for hours in range(2, 13, 2) for n in range(1, 5)]
    assert list(values.index) == GENES
    assert 2 ** values.iloc[0, 0] == pytest.approx(30342.09)


@pytest.mark.parametrize("case", ["bed-genes", "genbank-init", "plasmid-gff"])
def test_genomes(read, case):
    study = read(case, "counts.tsv")
    assert study.genes.loc[0, ["start", "end", "strand"]].tolist() == [100, 603, "+"]
    assert study.genes["gene"].tolist() == GENES


@pytest.mark.parametrize(
    ("case", "kind", "groups"),
    [
        ("biocyc-two-accessions", "transcription_units", runs(*[2] * 12)),
        ("biocyc-units", "transcription_units", runs(*[2] * 12)),
        ("operons-one-per-line", "operons", runs(3, 6, 3, 4, 5, 3)),
        ("pairs-headerless", "operons", runs(*[3] * 8)),
        ("rockhopper-operons", "operons", runs(*[3] * 8)),
        ("regprecise", "regulation", runs(5, 5, 5, step=6)),
        ("regulon-columns", "regulation", runs(5, 5, 5, step=6)),
        ("regulon-lists", "regulation", runs(*[2, 3] * 4, step=3)),
    ],
)
def test_groups(read, case, kind, groups):
    table = read(case, "counts.tsv", "genome.gff").annotation[kind]
    assert sorted(group_genes(table, table.columns[0]).values()) == groups


@pytest.mark.parametrize(
    ("case", "sizes"),
    [
        ("categories-table", {"F.0a sugars": 12, "F.1a lipids": 12}),
        ("cog-letters", {"K": 14, "T": 14}),
        ("go-unquoted-list", {"GO:0009000": 12, "GO:0009001": 12, "GO:0008000": 24}),
        ("interproscan", {"GO:0009000": 12, "GO:0009001": 12, "GO:0008000": 24}),
    ],
)
def test_functions(read, case, sizes):
    assert Counter(read(case, "counts.tsv", "genome.gff").annotation["functions"]["set"]) == sizes


@pytest.mark.parametrize(
    ("case", "links"),
    [
        ("collectf", {"RegA - transcription factor": 12}),
        (
            "network-headerless",
            {"RegA ? transcription factor": 5, "RegB ? transcription factor": 5},
        ),
        ("network-sigma-mechanism", {"sigQ + sigma factor": 6, "regA - transcription factor": 4}),
        ("network-weight", {"RegA + transcription factor": 4, "RegA - transcription factor": 4}),
    ],
)
def test_networks(read, case, links):
    table = read(case, "counts.tsv", "genome.gff").annotation["regulation"]
    assert Counter(table["regulator"] + " " + table["effect"] + " " + table["kind"]) == links


@pytest.mark.parametrize(
    ("case", "phenotypes"),
    [
        ("old-xls", ["wt"] * 3 + ["mut"] * 3),
        ("sheet-row-names", ["wt"] * 3 + ["mut"] * 3),
        ("sheet-time-only", list("000888")),
        ("sra-runs-of-one-sample", ["none", "", "", "salt", "", ""]),
    ],
)
def test_sample_sheets(read, case, phenotypes):
    assert read(case, "counts.tsv").samples["phenotype"].fillna("").tolist() == phenotypes


@pytest.mark.parametrize("case", ["nfcore-sheet-no-condition", "sra-runinfo"])
def test_a_sheet_with_no_conditions_is_left_out(read, case, capsys):
    assert read(case, "counts.tsv").expression.shape == (24, 6)
    assert "has no phenotype column" in capsys.readouterr().out


def test_a_web_page_is_called_one(read):
    with pytest.raises(SystemExit, match="this is a web page"):
        read("web-page-as-soft")


def lines(*rows):
    return "".join("\t".join(map(str, row)) + "\n" for row in rows)


TRIOS = runs(*[3] * 8)


@pytest.mark.parametrize(
    "text",
    [
        lines(*([f"op{at}", *trio] for at, trio in enumerate(TRIOS))),
        lines(*([f"op{at}", ",".join(trio)] for at, trio in enumerate(TRIOS))),
        lines(*TRIOS).replace("\t", " "),
        lines(*([gene, at // 3] for at, gene in enumerate(GENES))),
        lines("abc", *([*GENES[at : at + 2], at % 3 < 2] for at in range(23))),
        lines(
            ["operon", "Kennung"],
            *([n + at // 3, g] for n in (0, 50) for at, g in enumerate(GENES)),
        ),
        lines(
            ["OperonID", "Synonym", "Start", "End"],
            *([at // 3, gene, 900 * at, 900 * at + 800] for at, gene in enumerate(GENES)),
        ),
    ],
    ids=range(7),
)
def test_operons_in_any_shape_under_any_name(read, tmp_path, text):
    (tmp_path / "mine.txt").write_text(text)
    assert (
        list(group_genes(read("old-xls", "counts.tsv").annotation["operons"], "operon").values())
        == TRIOS
    )


@pytest.mark.parametrize(
    "text",
    [
        lines(
            *([f"P{at}", gene, f"GO:000000{at % 2}", "ab"[at % 2]] for at, gene in enumerate(GENES))
        ),
        lines(
            ["gene", "set", "about"],
            *([g, f"GO:000000{at % 2}", "ab"[at % 2]] for at, g in enumerate(GENES)),
        ),
        lines(
            ["gene", "go"],
            *([g, f"{'ab'[at % 2]} [GO:000000{at % 2}]"] for at, g in enumerate(GENES)),
        ),
        lines(["GO:0000000", "a", *GENES[:4]], ["GO:0000001", "b", *GENES[4:]]),
    ],
    ids=range(4),
)
def test_a_term_keeps_its_title(read, tmp_path, text):
    (tmp_path / "mine.txt").write_text(text)
    sets = read("old-xls", "counts.tsv").annotation["functions"]["set"]
    assert set(sets) == {"GO:0000000 a", "GO:0000001 b"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (
            lines(["Tag", "Way"], *zip(GENES, "ab" * 12, strict=True)),
            "columns: {gene: Tag, set: Way}",
        ),
        (lines(*zip(SAMPLES, "aaabbb", strict=True)), "lacks the header"),
        (lines(["Status", *SAMPLES], ["Assigned", *range(6)], ["Lost", *range(6)]), "unlike those"),
    ],
    ids=range(3),
)
def test_a_file_of_no_clear_use_is_listed_in_the_draft(read, tmp_path, text, reason):
    (tmp_path / "mine.txt").write_text(text)
    assert read("old-xls", "counts.tsv").expression.shape == (24, 6)
    assert reason in (tmp_path / "study.yaml").read_text()


def test_drafts_in_one_folder_get_names_of_their_own(read, tmp_path):
    read("long-table")
    (tmp_path / "study.yaml").rename("first.yaml")
    for output in "study.yaml", "third.yaml":
        main(["init", "long.tsv", "--output", output])
    assert len({read_document(path).content["name"] for path in tmp_path.glob("*.yaml")}) == 3


def test_check_reads_a_json_model(read, tmp_path, capsys):
    reactions = [{"id": "r", "metabolites": {}, "lower_bound": 0, "upper_bound": 1}]
    model = {"metabolites": [], "reactions": reactions, "genes": []}
    (tmp_path / "model.json").write_text(json.dumps(model))
    read("long-table")
    with pytest.raises(SystemExit):
        main(["check", "study.yaml"])
    assert "model.json: the model has no objective" in capsys.readouterr().out


@pytest.mark.parametrize("is_sparse", [False, True])
def test_anndata_gives_values_and_samples(tmp_path, monkeypatch, is_sparse):
    monkeypatch.chdir(tmp_path)
    with h5py.File("data.h5ad", "w") as data:
        for group, names, columns in ("obs", SAMPLES, ["condition"]), ("var", GENES, []):
            data[f"{group}/_index"] = names
            data[group].attrs.update({"_index": "_index", "column-order": columns})
        data["obs/condition/categories"] = ["mut", "wt"]
        data["obs/condition/codes"] = [1, 1, 1, 0, 0, 0]
        if is_sparse:
            for part in "data", "indices", "indptr":
                data[f"X/{part}"] = getattr(csr_array(COUNTS.T), part)
            data["X"].attrs.update({"shape": (6, 24), "encoding-type": "csr_matrix"})
        else:
            data["X"] = COUNTS.T.to_numpy("float32")
    main(["init", "data.h5ad"])
    study = coregulon.read_study("study.yaml")
    assert raw_counts(study).to_dict() == COUNTS.to_dict()
    assert study.samples["phenotype"].tolist() == ["wt"] * 3 + ["mut"] * 3
