"""The library's front door, on a simulated study."""

import re
import subprocess
import sys

import matplotlib
import numpy as np
import pandas as pd
import pytest

import coregulon
from coregulon.activity.recommended import estimate_states
from coregulon.activity.sets import partition
from coregulon.analyses import ANALYSES, with_foundations
from coregulon.apply import apply_fit
from coregulon.lazy import imported
from tests.real_data import ROOT
from tools.simulated_study import write_study

KINDS = "samples", "genes", "operons", "transcription_units", "regulation", "functions"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_study(tmp_path_factory.mktemp("study")).parent


@pytest.fixture(scope="module")
def frames(folder):
    tables = {kind: pd.read_table(folder / f"{kind}.tsv") for kind in KINDS}
    return tables | {"matrix": pd.read_table(folder / "log2.tsv", index_col=0)}


def test_the_import_loads_no_other_library():
    code = "import coregulon, sys; print({'numpy', 'pandas', 'ruamel'} & sys.modules.keys())"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT / "scripts", capture_output=True)
    assert done.stdout.strip() == b"set()"


def test_frames_give_what_their_files_give(folder, frames):
    given = {kind: table.copy() for kind, table in frames.items()}
    ours, theirs = coregulon.read_study(**given), coregulon.read_study(folder / "study.yaml")
    assert ours.expression.equals(theirs.expression)
    assert ours.genes.equals(theirs.genes)
    assert ours.samples.drop(columns="source").equals(theirs.samples.drop(columns="source"))
    assert ours.gene_sets == theirs.gene_sets and len(ours.gene_sets) == 7
    assert all(given[kind].equals(frames[kind]) for kind in frames)


def test_a_frame_in_another_shape_gives_the_same_study(frames):
    matrix, sheet = frames["matrix"], frames["samples"]
    for shaped in matrix.T, matrix.reset_index(), matrix.rename_axis(None).astype("Float64"):
        study = coregulon.read_study(matrix=shaped, samples=sheet.set_index("sample")[::-1])
        assert study.expression.equals(matrix)
        assert study.samples["phenotype"].tolist() == sheet["phenotype"].tolist()


def test_counts_are_normalised_and_one_gap_stays_one_gap(frames):
    counts = (2 ** frames["matrix"] * np.linspace(1, 9, 36)).round()
    clean = coregulon.fit_activity(coregulon.read_study(matrix=counts)).states
    counts.iloc[3, 4] = np.nan
    study = coregulon.read_study(matrix=counts)
    states = coregulon.fit_activity(study).states
    assert np.ptp((study.expression - frames["matrix"]).median()) < 0.5
    assert states.isna().to_numpy().sum() <= 1
    assert ((states > 0.5) == (clean > 0.5)).mean(axis=None) > 0.99


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda matrix: {"matrix": matrix.to_numpy()}, "needs labels"),
        (lambda matrix: {"matrix": matrix.reset_index(drop=True)}, "does not name its genes"),
        (lambda matrix: {"matrix": matrix.iloc[:0]}, "is empty"),
        (lambda matrix: {"matrix": matrix.replace(matrix.iat[4, 1], "low")}, "frame, row 5: 'low'"),
        (lambda matrix: {"matrix": matrix, "operon": matrix}, "Did you mean|unknown key"),
        (lambda matrix: {"matrix": matrix, "genes": "absent.gff"}, "there is no file"),
        (lambda matrix: {"matrix": matrix, "samples": matrix}, "no header with the columns"),
        (lambda matrix: {"samples": matrix}, "`matrix=`"),
        (lambda matrix: {"matrix": matrix.sub(matrix.mean(axis=1), axis=0)}, "no absolute level"),
    ],
)
def test_bad_input_is_an_input_error(frames, change, message):
    with pytest.raises(coregulon.InputError, match=message):
        coregulon.fit_activity(coregulon.read_study(**change(frames["matrix"])))


def test_a_table_never_passes_for_a_study(frames):
    for call in coregulon.read_study, coregulon.fit_activity, coregulon.evaluate_gene_sets:
        with pytest.raises(coregulon.InputError, match="matrix="):
            call(frames["matrix"])


def test_the_bare_model_refuses_what_it_would_misread(frames):
    matrix = frames["matrix"]
    turned = pd.concat([matrix] * 5).T
    for bad, message in (2**matrix, "no logs"), (matrix.diff(), "missing"), (turned, "its rows"):
        with pytest.raises(coregulon.InputError, match=message):
            estimate_states(bad, partition(bad.index, frames["operons"]))


def test_the_saved_fit_gives_the_studys_own_samples_their_states(frames, tmp_path):
    genes = frames["genes"].assign(synonyms="was_" + frames["matrix"].index)
    activity = coregulon.fit_activity(coregulon.read_study(**frames | {"genes": genes}))
    activity.save(tmp_path)
    applied = apply_fit(tmp_path / "model.json.gz", frames["matrix"].rename(index="was_{}".format))
    assert applied.activity.equals(activity.states)
    assert len(applied.set_scores.index.unique("gene_sets")) == 7


def test_keywords_override_a_study_file_key_by_key(folder):
    study = coregulon.read_study(folder / "study.yaml", classification={"min_replicates": 4})
    assert study.settings["classification"]["selection_pairs"] == 100
    assert coregulon.evaluate_gene_sets(study).accuracy.empty


def test_the_examples_on_the_python_page_run(folder, frames, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    (2 ** frames["matrix"]).round().astype(int).to_csv("counts.tsv", sep="\t")
    names, style = {}, dict(matplotlib.rcParams)
    for example in re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S):
        exec(example, names)
    assert names["by_phenotype"].shape == (240, 6)
    assert names["evaluation"].plot()._repr_svg_().startswith("<?xml")
    assert "found no header" in capsys.readouterr().out
    for name in "heatmap.pdf", "my-activity/states.tsv.gz", "my-classification/comparisons.tsv":
        assert (folder / name).stat().st_size
    assert dict(matplotlib.rcParams) == style


def test_each_analysis_has_its_rules_and_follows_those_that_it_builds_on():
    for name, analysis in ANALYSES.items():
        assert f'RESULTS["{name}"]' in (ROOT / f"workflow/rules/{name}.smk").read_text()
        assert callable(imported(analysis.scope))
        assert with_foundations([name])[-1] == name
