import json
import os
import shutil
import signal
import subprocess
import time

import numpy as np
import pytest

from tests.real_data import ROOT
from tests.workflow_runs import finished, rules_run, snakemake, snakemake_command, tables_in
from tools.simulated_study import write_study


@pytest.mark.parametrize(("cores", "shards"), [(2, 1), (1, 1), (2, 7)])
def test_cores_and_shards_change_no_byte(study, local_tables, tmp_path, cores, shards):
    snakemake(tmp_path, study, cores=cores, shards=shards)
    assert tables_in(tmp_path / "results/simulated") == local_tables


def test_a_run_killed_ten_times_resumes_to_the_same_tables(study, local_tables, tmp_path):
    command, quiet, kills = snakemake_command(study), subprocess.DEVNULL, 0
    while kills < 10:
        run = subprocess.Popen(
            command, cwd=tmp_path, stdout=quiet, stderr=quiet, start_new_session=True
        )
        time.sleep(np.random.default_rng().uniform(1, 4))
        if run.poll() == 0:  # it got to the end first
            assert tables_in(tmp_path / "results/simulated") == local_tables
            shutil.rmtree(tmp_path / "results")
            continue
        os.killpg(run.pid, signal.SIGKILL)
        assert run.wait() == -signal.SIGKILL
        kills += 1
    finished(command, tmp_path)
    assert tables_in(tmp_path / "results/simulated") == local_tables


def test_two_studies_run_side_by_side(study, local_tables, tmp_path):
    other = write_study(tmp_path / "data", name="other")
    runs = [
        subprocess.Popen(snakemake_command(one, cores=1), cwd=tmp_path) for one in (study, other)
    ]
    assert [run.wait() for run in runs] == [0, 0]
    assert tables_in(tmp_path / "results/simulated") == local_tables
    assert tables_in(tmp_path / "results/other").keys() == local_tables.keys()


def test_a_change_reruns_the_steps_behind_it_and_no_others(tmp_path):
    workflow = tmp_path / "workflow copy"
    for part in ("config", "envs", "profiles", "scripts", "workflow"):
        shutil.copytree(ROOT / part, workflow / part)
    shutil.copy(ROOT / "Snakefile", workflow)
    study = write_study(tmp_path)

    def rerun(**config):
        return rules_run(
            snakemake(tmp_path, study, options=["-s", workflow / "Snakefile"], **config)
        )

    everything = rerun()
    assert rerun() == set()

    steps = rerun(classification="{kernel: radial}")
    assert {"evaluate_classifiers", "compare_gene_sets", "write_report"} <= steps
    assert not {"normalise_expression", "fit_mixtures"} & steps
    rerun()

    steps = rerun(activity="{sweeps: 300}")
    assert {"fit_mixtures", "call_activity", "write_report"} <= steps
    assert not {"evaluate_classifiers", "normalise_expression"} & steps
    rerun()

    network = tmp_path / "regulation.tsv"
    network.write_text("".join(network.read_text().splitlines(keepends=True)[:-5]))
    os.utime(network, (0, 0))  # as when an older copy is moved into place
    steps = rerun()
    assert {"build_gene_sets", "evaluate_classifiers", "write_provenance"} <= steps
    assert not {"normalise_expression", "fit_mixtures"} & steps

    with (workflow / "scripts/coregulon/activity/multimm/hedging.py").open("a") as module:
        module.write("# edited\n")
    steps = rerun()
    assert "call_activity" in steps
    assert not {"evaluate_classifiers", "normalise_expression"} & steps

    content = json.loads(study.read_text())
    del content["annotation"]["regulation"]
    study.write_text(json.dumps(content))
    rerun()
    assert not (tmp_path / "results/simulated/gene_sets/TF.gmt").exists()

    shutil.rmtree(tmp_path / ".snakemake")
    assert rerun() == everything
    assert rerun() == set()
