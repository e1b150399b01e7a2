import os
import stat
import sys

import pytest

from tests.real_data import ROOT
from tests.report.tutorial import follow_tutorial, promised_lines
from tests.workflow_runs import finished, tables_in

MODULE = """\
from coregulon.layout import WORKFLOW_ROOT

module coregulon:
    snakefile: str(WORKFLOW_ROOT / "Snakefile")
    config: {{"study": "{study}"}}

use rule * from coregulon as coregulon_*

rule count_lines:
    input: "results/simulated/activity/states.tsv.gz"
    output: "lines.txt"
    shell: "gzip -dc {{input}} | wc -l > {{output}}"
"""


@pytest.fixture(scope="module", params=["wheel", "git"])
def programs(request, tmp_path_factory):
    """The `bin` folder of a clean, read-only environment that holds the package."""
    folder = tmp_path_factory.mktemp("install")
    finished([sys.executable, "-m", "venv", "venv"], folder)
    pip = [folder / "venv/bin/python", "-m", "pip"]
    package = f"git+{ROOT.as_uri()}"  # the last commit, not the files as they stand
    if request.param == "wheel":
        finished([*pip, "wheel", "--no-deps", ROOT], folder)
        (package,) = folder.glob("coregulon-*.whl")
    finished([*pip, "install", "--constraint", ROOT / "requirements.txt", package], folder)
    (library,) = folder.glob("venv/lib/*/site-packages/coregulon")
    for path in library, *library.rglob("*"):
        path.chmod(path.stat().st_mode & ~stat.S_IWUSR)
    before = set(library.rglob("*"))
    yield folder / "venv/bin"
    assert set(library.rglob("*")) == before, "the run wrote into the installed package"


def test_it_runs_outside_the_checkout(programs, study, local_tables, tmp_path):
    folder = tmp_path / "mes données, été 2"
    folder.mkdir()
    cold = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "kernels")}
    finished([programs / "coregulon", "check", study], folder)
    finished([programs / "coregulon", "run", study, "--results", "les résultats"], folder, env=cold)
    assert tables_in(folder / "les résultats/simulated") == local_tables


def test_another_snakefile_uses_it_as_a_module(programs, study, tmp_path):
    (tmp_path / "Snakefile").write_text(MODULE.format(study=study))
    finished([programs / "snakemake", "--cores", "2", "lines.txt"], tmp_path)
    assert int((tmp_path / "lines.txt").read_text()) == 241


def test_the_tutorial_runs_as_written(programs, tmp_path):
    assert "\n".join(promised_lines()) in follow_tutorial(tmp_path, programs)
