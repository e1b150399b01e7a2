"""The `paper` study with each of its hosts down in turn, against a loopback server."""

import pytest

from tests.loopback import serving
from tests.workflow import paper_files
from tests.workflow.outages import all_bytes, missed_in, run_paper, top_of_report
from tests.workflow_runs import rules_run, snakemake

FILES = paper_files.served_files()


@pytest.fixture(scope="module")
def server():
    with serving(dict(FILES)) as server:
        yield server


@pytest.fixture(scope="module")
def undisturbed(server, tmp_path_factory):
    run_paper(folder := tmp_path_factory.mktemp("undisturbed"), server)
    return all_bytes(folder)


@pytest.mark.parametrize("host", sorted({path.split("/")[1] for path in FILES}))
def test_a_report_comes_without_any_one_host(server, undisturbed, tmp_path, host):
    assert host in run_paper(tmp_path, server, [host])
    assert host in top_of_report(tmp_path) and missed_in(tmp_path)
    has_series, has_m3d = host != "ftp.ncbi.nlm.nih.gov", host != "m3d.mssm.edu"
    results = tmp_path / "results/paper"
    assert ("GSE6836" in (results / "classification/datasets.tsv").read_text()) == has_series
    assert (results / "activity/methods").exists() == has_m3d
    run_paper(tmp_path, server)
    assert all_bytes(tmp_path) == undisturbed
    assert not rules_run(snakemake(tmp_path, "config/studies/paper.yaml", "download"))
