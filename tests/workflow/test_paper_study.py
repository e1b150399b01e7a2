"""The whole shipped `paper` study, against a loopback server with invented files."""

import json
import re

import pandas as pd
import pytest

from coregulon import notes
from coregulon.download.records import records_under
from coregulon.gene_sets.types import TYPES
from tests.loopback import serving
from tests.workflow import paper_files
from tests.workflow.outages import all_bytes, missed_in, run_paper, top_of_report


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paper")
    with serving(paper_files.served_files()) as server:
        server.last_lines = run_paper(folder, server)
        yield folder / "results/paper", server


def table(results, name):
    return pd.read_csv(results / name, sep="\t", index_col=0)


def test_the_paper_study_runs_from_its_sources_to_a_report(run):
    results, server = run
    assert sorted(server.asked) == sorted(server.files)
    assert (results / "report.html").stat().st_size > 0
    assert tuple(table(results, "gene_sets/summary.tsv").index) == TYPES
    assert not list(results.parents[1].rglob("escape.CEL"))

    records = records_under(results / "work/inputs").values()
    assert len(records) == len(server.files)
    assert sum(record.get("release") == "0.0" for record in records) == 5

    split = {"GSE10160-GPL199", "GSE10160-GPL3154"}
    pairs = table(results, "classification/datasets.tsv").index.value_counts()
    assert pairs.to_dict() == dict.fromkeys(paper_files.SERIES.keys() - {"GSE10160"} | split, 6)
    assert table(results, "classification/accuracy.tsv")["pair_out_accuracy"].mean() > 0.9

    gaps = table(results, "expression/GSE10160.tsv.gz").isna().sum()
    assert gaps.tolist() == [0] * 12 + [paper_files.NOT_ON_GPL3154] * 12
    found = notes.load((results / "work/notes/normalise_expression").iterdir())
    methods = {note.subject: note.facts["method"] for note in found if "method" in note.facts}
    assert methods == dict.fromkeys(pairs.index, "rma") | {"GSE4778": "deposited"}

    activity = table(results, "activity/methods/multimm_nbf.tsv.gz")
    assert activity.shape == (120, 40)
    assert set(activity.index) == set(paper_files.GENES["gene"])
    assert table(results, "validation/media.tsv")["growth"].min() > 0.5

    provenance = json.loads((results / "provenance.json").read_bytes())
    assert len(provenance["downloads"]) == len(server.files)
    cells = re.sub(r"(<[^>]*>)+", "|", (results / "report.html").read_text())
    assert "|GSE10160-GPL3154|12|4|6|4|" in cells


def test_counts_that_differ_from_table_2_are_prominent(run):
    results, server = run
    for text in server.last_lines, top_of_report(results.parents[1]):
        assert "GSE6836 has 4, not 62" in text
        assert "GSE10160-GPL3154" not in text and "issed" not in text


def test_failing_hosts_are_stated_and_the_next_run_makes_up_for_them(run, tmp_path):
    undisturbed, server = run
    last_lines = run_paper(tmp_path, server, ["/list/", "microbesonline", "GSE33147", "ecoli2cdf"])
    missed = {"eco", "gnc511145.named", "GSE33147_family.soft.gz", "ecoli2cdf_2.18.0.tar.gz"}
    assert set(missed_in(tmp_path)) == missed
    for text in last_lines, top_of_report(tmp_path):
        assert all(name in text for name in [*missed, "403", "those of the annotation serve"])
    results = tmp_path / "results/paper"
    assert "GSE33147" not in table(results, "classification/datasets.tsv").index
    assert "GSE35371" in table(results, "classification/datasets.tsv").index
    assert table(results, "activity/operons.tsv").index.isin(paper_files.GENES["operon"]).all()

    server.asked.clear()
    assert "Missed" not in run_paper(tmp_path, server)
    assert len(server.asked) == 5
    assert all_bytes(tmp_path) == all_bytes(undisturbed.parents[1])
