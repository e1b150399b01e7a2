"""One whole run of a simulated study whose names hold markup, and its report in a browser."""

import hashlib
import json
import re
import shutil

import pandas as pd
import pytest
from playwright.sync_api import expect, sync_playwright

import coregulon
from coregulon.gene_sets.types import TYPES
from coregulon.layout import CAPTIONS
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
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(offline=True)
        complaints, requests = [], []
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda request: requests.append(request.url.partition(":")[0]))
        page.goto((folder / "results/simulated/report.html").as_uri())
        yield page
        assert complaints == []
        assert [scheme for scheme in requests if scheme not in ("data", "blob")] == ["file"]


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


def test_the_answers_come_from_the_tables_and_markup_stays_text(folder, page):
    switching = (table(folder, "activity/genes.tsv")["class"] == "switching").sum()
    expect(page.locator("#answers")).to_contain_text(f"and {switching} switch.")
    expect(page.locator("header")).to_contain_text(ORGANISM)
    expect(page.locator("#input")).to_contain_text(f"{SAMPLE} nearer another phenotype")
    assert page.title() == "simulated: Coregulon report"
    widths = page.locator("figure img").evaluate_all(
        "images => images.map(one => one.naturalWidth)"
    )
    assert len(widths) > 10
    assert all(widths)


def test_the_report_opens_with_what_changed(folder, page):
    first = table(folder, "contrasts/summary.tsv").iloc[0]
    account = page.locator("#changes article").first
    expect(account).to_contain_text(f"What changed in {PHENOTYPE} (3 samples) against phenotype0")
    expect(account).to_contain_text(f"{first['up']} went up and {first['down']} down.")
    expect(page.locator("#methods")).to_contain_text("Smyth GK (2004)")
    scores = table(folder, "regulators/activity.tsv.gz", index_col="regulator")
    assert scores.shape == (len(table(folder, "regulators/regulators.tsv")), 36)


@pytest.mark.parametrize("query", ["sim00007", "arab"])
def test_a_gene_is_found_by_locus_tag_or_name(folder, page, query):
    page.fill("#gene-search", "nothing like it")
    expect(page.locator("#gene-matches")).to_contain_text("No gene")
    page.fill("#gene-search", query)
    expect(page.locator("#gene-view h3")).to_have_text(f"{GENE} (SIM_00007)")
    expect(page.locator("#gene-view .histogram")).to_be_visible()
    row = page.locator("#gene-view tr", has_text=f"{PHENOTYPE} series0").locator("td")
    level, chance = map(float, row.all_inner_texts()[1:])
    for shown, name in (level, "expression/arrays"), (chance, "activity/states"):
        values = table(folder, f"{name}.tsv.gz", index_col=0).loc["SIM_00007"]
        assert shown == pytest.approx(values.filter(like="s0_p1").mean(), abs=0.06)


def test_two_conditions_show_the_tables_sets_and_the_genes_that_switch(folder, page):
    ranked = table(folder, "robustness/separating_sets.tsv")
    wanted = ranked.query("series == 'series0' and phenotype_a == @PHENOTYPE").iloc[0]
    page.select_option("#condition-a", label=f"{PHENOTYPE} (series0)")
    page.select_option("#condition-b", label=f"{wanted['phenotype_b']} (series0)")
    page.select_option("#set-type", index=TYPES.index(wanted["gene_sets"]))
    cells = page.locator("#conditions-view tbody tr").first.locator("td").all_inner_texts()
    assert cells[0] == wanted["set"]
    assert float(cells[2].replace("−", "-")) == pytest.approx(wanted["effect_size"], abs=0.2)

    states = table(folder, "activity/states.tsv.gz", index_col=0)
    after = states.filter(like=f"s0_p{wanted['phenotype_b'][-1]}").mean(axis=1)
    turned_on = (after - states.filter(like="s0_p1").mean(axis=1) > 0.5).sum()
    expect(page.locator("#conditions-view h4").first).to_have_text(f"{turned_on} turn on")


def test_snakemakes_own_report_holds_every_figure_with_its_caption(folder):
    snakemake(folder, folder / "data/study.yaml", options=["--report", "figures.html"])
    page = (folder / "figures.html").read_text()
    for figure in (folder / "results/simulated/figures").glob("*.svg"):
        caption = (CAPTIONS / f"{figure.stem}.rst").read_text()
        assert figure.name in page
        assert max(re.findall(r"[a-z ]+", caption), key=len) in page
