"""Studies that lack something, or are at fault."""

import pandas as pd
import pytest

from tests.report.browser import PHONE, go, opened, saved_table, summary, tour
from tests.workflow_runs import rules_run, snakemake
from tools.simulated_study import Size, write_study

MATRIX_ONLY = {"expression": [{"name": "m", "matrix": "log2.tsv"}], "annotation": {}}


def test_a_misspelt_key_stops_before_any_job_with_no_traceback(tmp_path):
    done = snakemake(tmp_path, write_study(tmp_path, clasification={}), check=False)
    assert done.returncode != 0
    assert "Did you mean `classification`" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "results").exists()


def test_a_fault_in_a_file_is_among_the_last_things_on_the_terminal(tmp_path):
    study = write_study(tmp_path, **MATRIX_ONLY)
    (tmp_path / "log2.tsv").write_text("gene\ta\tb\nx\t1\t2\ny\t3\tlow\nz\t4\t5\n")
    done = snakemake(tmp_path, study, "expression", check=False)
    assert done.returncode != 0
    assert "line 3: 'low' in column b" in "".join(done.stderr.splitlines()[-6:])
    assert "Traceback" not in done.stderr


def test_activity_needs_only_a_matrix(tmp_path):
    snakemake(tmp_path, write_study(tmp_path, **MATRIX_ONLY), "activity")
    states = pd.read_table(tmp_path / "results/simulated/activity/states.tsv.gz", index_col=0)
    assert states.shape == (240, 36)
    assert not (tmp_path / "results/simulated/classification").exists()


def test_a_centred_matrix_alone_still_gets_a_report_that_says_why(tmp_path):
    study = write_study(tmp_path, Size(genes=40), **MATRIX_ONLY)
    values = pd.read_table(tmp_path / "log2.tsv", index_col=0)
    values.sub(values.mean(axis=1), axis=0).to_csv(tmp_path / "log2.tsv", sep="\t")
    snakemake(tmp_path, study)
    page = (tmp_path / "results/simulated/report.html").read_text()
    assert "no absolute level" in page
    assert "no pair of conditions" in page
    assert "Give a sample sheet as" in page and "Give a network as" in page
    assert not (tmp_path / "results/simulated/activity").exists()
    with opened(tmp_path / "results/simulated/report.html", viewport=PHONE) as shown:
        assert tour(shown) >= {"#gene", "#sample", "#condition"}
        assert "Genes could not be called on or off." in summary(shown)
        assert "No regulator was scored, as the study has no network." in summary(shown)


def test_two_sources_without_replicates_get_changes_and_no_tests(tmp_path):
    sources = [{"name": name, "matrix": f"{name}.tsv", "samples": "samples.tsv"} for name in "ab"]
    size = Size(phenotypes=2, replicates=1)
    study = write_study(tmp_path, size, expression=sources, analyses=["contrasts"])
    values = pd.read_table(tmp_path / "log2.tsv", index_col=0)
    for series, name in enumerate("ab"):
        values.filter(like=f"s{series}_").to_csv(tmp_path / f"{name}.tsv", sep="\t")
    snakemake(tmp_path, study)
    with opened(tmp_path / "results/simulated/report.html") as page:
        assert tour(page) >= {"#gene", "#set", "#regulator", "#sample", "#compare"}
        assert summary(page)[0].startswith("The samples could not be checked")
        assert summary(page)[1].endswith("could not be tested, as there are no replicates.")
        go(page, "#compare=phenotype1&against=phenotype0&series=series1")
        genes = saved_table(page, "Genes").set_index("Locus tag")
        change = values["s1_p1_r0"] - values["s1_p0_r0"]
        assert (genes["Log2 change"] - change).abs().max() < 0.001 and "q" not in genes
        go(page, "#gene=sim7")
        for series, name in enumerate("ab"):
            levels = saved_table(page, f"By condition, in {name}")["Log2 expression"]
            wanted = values.filter(like=f"s{series}_").loc["SIM_00007"].tolist()
            assert levels.tolist() == pytest.approx(wanted, abs=0.001)
        go(page, "#compare=phenotype1&against=phenotype0&series=series1&of=series0")
        assert "two sources, whose values cannot be compared" in page.inner_text("#view")


def test_only_the_listed_analyses_run_and_reach_the_report(tmp_path):
    snakemake(tmp_path, write_study(tmp_path, analyses=["Activity"]))
    results = tmp_path / "results/simulated"
    page = (results / "report.html").read_text()
    assert "are always on" in page
    assert "MultiMM" not in page and "Holec" not in page
    assert not any((results / name).exists() for name in ("classification", "activity/methods"))


def test_results_under_other_records_are_remade_and_a_dry_run_writes_nothing(tmp_path):
    study, results = write_study(tmp_path, **MATRIX_ONLY), tmp_path / "results"
    other = tmp_path / "elsewhere"
    other.mkdir()

    def steps(folder, *options):
        table = results / "simulated/expression/m.tsv.gz"
        return rules_run(snakemake(folder, study, table, results=results, options=options))

    def dates():
        return {path: path.stat().st_mtime_ns for path in results.rglob("*")}

    everything, before = steps(tmp_path), dates()
    assert steps(other, "--dry-run") == everything > {"normalise_expression"}
    assert dates() == before and not (other / ".snakemake/coregulon").exists()
    assert steps(tmp_path) == set()
    assert steps(other) == everything
    assert steps(other) == set()
    assert steps(tmp_path) == everything
