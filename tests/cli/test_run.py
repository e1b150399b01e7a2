"""What `coregulon run` puts on the screen."""

import sys

from tests.workflow_runs import finished
from tools.simulated_study import write_study


def test_it_shows_its_closing_lines_and_snakemakes_output_only_on_request(tmp_path):
    sources = [{"name": "m", "matrix": "log2.tsv"}]
    study = write_study(tmp_path, expression=sources, annotation={})

    def run(*words):
        command = [sys.executable, "-m", "coregulon", "run", study, "expression", *words]
        done = finished(command, tmp_path, check=False)
        return done.returncode, (done.stdout + done.stderr).strip()

    assert "normalise_expression" in run("--dry-run")[1]
    assert run() == (0, "The results are in results/simulated")
    assert run()[1].startswith("Nothing to be done")
    (tmp_path / "log2.tsv").write_text("gene\ta\tb\nx\t1\t2\ny\t3\tlow\nz\t4\t5\n")
    code, shown = run()
    assert code and shown.startswith("Error: ") and "line 3: 'low'" in shown and "\n" not in shown
    assert "rule normalise_expression" in run("--show-log")[1]
