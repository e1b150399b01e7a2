"""Studies whose files come from a loopback server."""

import json

import pandas as pd
import pytest

from tests.loopback import serving, status
from tests.sequenced_series import COUNTS, SAMPLES, mirror, served_series
from tests.workflow_runs import snakemake


def write(folder, **content):
    (folder / "study.yaml").write_text(
        json.dumps({"name": "s", "analyses": ["activity"], **content})
    )
    return "study.yaml"


@pytest.mark.parametrize("layout", ["whole", "each"])
def test_an_rna_seq_series_runs_from_its_accession_to_a_report(tmp_path, layout):
    with serving(served_series(**{layout: {"counts.txt": COUNTS}})) as server:
        sources = [{"name": "GSE1", "geo": "GSE1"}]
        snakemake(tmp_path, write(tmp_path, expression=sources, download=mirror(server)))
    states = pd.read_table(tmp_path / "results/s/activity/states.tsv.gz", index_col=0)
    assert list(states) == list(SAMPLES)
    assert "6 samples in 2 conditions" in (tmp_path / "results/s/report.html").read_text()


def test_a_required_file_stops_only_what_needs_it_and_its_token_is_written_nowhere(tmp_path):
    network = b"regulator,gene\nFur,b0001\n"
    files = {"/m.csv?key=SECRET": COUNTS.to_csv().encode(), "/n.csv?SECRET": [status(404), network]}
    with serving(files) as server:
        matrix, regulation = ({"url": server.url + path} for path in files)
        sources = [{"name": "m", "matrix": matrix}]
        study = write(tmp_path, expression=sources, annotation={"regulation": regulation})
        failed = snakemake(tmp_path, study, check=False)
        assert failed.returncode and "404" in failed.stderr[-1200:]
        assert (tmp_path / "results/s/activity/states.tsv.gz").exists()
        assert not (tmp_path / "results/s/report.html").exists()
        done = snakemake(tmp_path, study)
    assert "SECRET" not in failed.stderr + done.stderr
    written = (path for path in tmp_path.glob("*/**/*") if path.is_file())
    assert not [path for path in written if b"SECRET" in path.read_bytes()]
