"""One whole run of a simulated study whose names hold markup, and its report in a browser."""

import hashlib
import json
import re

import pandas as pd
import pytest
from playwright.sync_api import expect

import coregulon
from coregulon.gene_sets.types import TYPES
from coregulon.layout import CAPTIONS
from tests.report.browser import PHONE, cut_off, go, opened, saved_table, summary, tour
from tests.workflow_runs import rules_run, snakemake
from tools.simulated_study import write_study

ORGANISM = "<b>Bacillus</b> & </title><script>document.title='ran'</script>"
GENE = "</script><i>araB$x$"
PHENOTYPE = '<img src=x onerror="console.error(1)">'
SAMPLE = "<u>swapped</u>"
QUICK = {
    "robustness": {"draws": 50, "shuffles": 5, "label_shuffles": 20},
    "validation": {"repeats": 2},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "étude simulée"
    study = write_study(folder / "data", organism=ORGANISM, **QUICK)

    def replace(name, *changes):
        path = folder / "data" / name
        for old, new in changes:
            path.write_text(path.read_text().replace(old, new))

    replace("genes.tsv", ("\tsim7\t", f"\t{GENE}\t"))
    replace("log2.tsv", ("s1_p5_r0", SAMPLE))
    replace("samples.tsv", ("phenotype1\n", f"{PHENOTYPE}\n"))
    replace("samples.tsv", ("s1_p5_r0\tseries1\tphenotype5", f"{SAMPLE}\tseries1\tphenotype4"))
    snakemake(folder, study)
    return folder


@pytest.fixture(scope="module")
def page(folder):
    with opened(folder / "results/simulated/report.html") as page:
        yield page


def table(folder, name, **options):
    return pd.read_csv(folder / "results/simulated" / name, sep="\t", **options)


def test_all_seven_types_are_built_and_classify_the_planted_phenotypes(folder):
    assert tuple(table(folder, "gene_sets/summary.tsv")["gene_sets"]) == TYPES
    accuracy = table(folder, "classification/accuracy.tsv")
    assert len(accuracy) == (15 + 10) * len(TYPES) * 3
    assert accuracy["pair_out_accuracy"].mean() > 0.9


def test_provenance_hashes_the_inputs(folder):
    record = json.loads((folder / "results/simulated/provenance.json").read_bytes())
    digest = hashlib.sha256((folder / "data/log2.tsv").read_bytes()).hexdigest()
    assert digest in [file["sha256"] for file in record["inputs"]]
    assert (record["seed"], record["versions"]["pandas"]) == (1, pd.__version__)


def test_the_interface_gives_the_workflows_bytes(folder, tmp_path):
    study = coregulon.read_study(folder / "data/study.yaml")
    coregulon.fit_activity(study).save(tmp_path / "activity")
    coregulon.evaluate_gene_sets(study).save(tmp_path / "classification")
    coregulon.compare_conditions(study).save(tmp_path / "contrasts")
    names = [path.relative_to(tmp_path) for path in tmp_path.glob("*/*")]
    assert len(names) == 13
    for name in names:
        assert (tmp_path / name).read_bytes() == (folder / "results/simulated" / name).read_bytes()


def test_a_second_run_has_nothing_to_do(folder):
    assert rules_run(snakemake(folder, folder / "data/study.yaml")) == set()


def test_the_findings_come_from_the_tables_and_markup_stays_text(folder, page):
    lines = (folder / "results/simulated/work/findings.txt").read_text().splitlines()
    assert summary(page) == lines and len(lines) <= 12
    said = " ".join(lines)
    classes = table(folder, "activity/genes.tsv")["class"].value_counts()
    assert f"{classes['always_off']} are always off and {classes['switching']} switch." in said
    contrasts = table(folder, "contrasts/summary.tsv")
    changed, first = (contrasts["up"] + contrasts["down"] > 0).sum(), contrasts.iloc[0]
    assert f"changed in {changed} of {len(contrasts)} comparisons" in said
    assert (
        f"In {PHENOTYPE} against phenotype0 (series0), {first['up']} of {first['genes']} genes "
        f"went up and {first['down']} went down."
    ) in said
    own = table(folder, "classifier/performance.tsv").query("method == 'recommended'").iloc[0]
    assert f"for {own['samples'] - own['errors']} of {own['samples']} samples" in said
    assert f"1 looks doubtful: {SAMPLE}." in said
    expect(page.locator("header")).to_contain_text(ORGANISM)
    assert page.title() == "simulated: Coregulon report"
    widths = page.locator("figure img").evaluate_all("all => all.map(one => one.naturalWidth)")
    assert len(widths) > 10 and all(widths)


def test_a_rerun_leads_with_each_claims_outcome(folder, page):
    assert page.locator("#findings + section").get_attribute("id") == "gene-set-paper"
    outcomes = page.locator("#gene-set-paper .outcome").all_inner_texts()
    assert len(outcomes) == 7 and page.locator("#multimm-paper .outcome").count() == 3
    for outcome in set(outcomes):
        assert re.search(rf"{outcomes.count(outcome)} [^,\d]*{outcome.lower()}", summary(page)[0])
    shown = saved_table(page, "The verdicts, by leave-pair-out")
    verdicts = table(folder, "robustness/verdict.tsv").query("question != 'other_series'")
    words = verdicts["verdict"].replace("not shown", "no clear difference")
    assert shown["Verdict"].tolist() == words.tolist()


def test_every_link_leads_somewhere_and_nothing_overflows_a_phone(page):
    page.set_viewport_size(PHONE)
    assert tour(page) >= {"#gene", "#set", "#regulator", "#sample", "#condition", "#compare"}
    page.set_viewport_size({"width": 1280, "height": 720})


def test_print_cuts_no_table(page):
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 688, "height": 1000})  # A4, less its margins
    assert cut_off(page) == []
    expect(page.locator("#table-4 th.published").last).to_be_visible()
    page.emulate_media(media="screen")


@pytest.mark.parametrize("query", ["sim00007", "arab"])
def test_a_gene_is_found_by_locus_tag_or_name(folder, page, query):
    page.fill("#search input", "nothing like it")
    expect(page.locator("#view")).to_contain_text("Nothing in this study")
    page.fill("#search input", query)
    page.locator("#view tbody a").first.click()
    expect(page.locator("#view h2")).to_have_text(f"{GENE} (SIM_00007)")
    row = (
        saved_table(page, "By condition")
        .set_index(["Condition", "Series"])
        .loc[PHENOTYPE, "series0"]
    )
    for column, name in (
        ("Log2 expression", "expression/arrays"),
        ("Chance of on", "activity/states"),
    ):
        values = table(folder, f"{name}.tsv.gz", index_col=0).loc["SIM_00007"]
        assert row[column] == pytest.approx(values.filter(like="s0_p1").mean(), abs=0.005)
    assert row["Sample names"] == "s0_p1_r0, s0_p1_r1, s0_p1_r2"


def test_a_pair_that_was_not_tested_gets_its_differences_and_no_p_values(folder, page):
    go(page, "#look-up")
    page.get_by_role("combobox", name="Compare").select_option(
        label="phenotype3 (series0), 3 samples"
    )
    page.get_by_role("combobox", name="Against").select_option(
        label=f"{PHENOTYPE} (series0), 3 samples"
    )
    page.get_by_role("button", name="Show", exact=True).click()
    expect(page.locator("#view .warning")).to_contain_text("did not test this pair")
    shown = saved_table(page, "Genes").set_index("Locus tag")
    values = table(folder, "expression/arrays.tsv.gz", index_col=0)
    change = values.filter(like="s0_p3").mean(axis=1) - values.filter(like="s0_p1").mean(axis=1)
    assert (shown["Log2 change"] - change).abs().max() < 0.002
    assert len(shown) == len(change) and "q" not in shown


def test_snakemakes_own_report_holds_every_figure_with_its_caption(folder):
    snakemake(folder, folder / "data/study.yaml", options=["--report", "figures.html"])
    page = (folder / "figures.html").read_text()
    for figure in (folder / "results/simulated/figures").glob("*.svg"):
        caption = (CAPTIONS / f"{figure.stem}.rst").read_text()
        assert figure.name in page
        assert max(re.findall(r"[a-z ]+", caption), key=len) in page
