"""The tutorial's commands, and then its report of one pair of conditions, in a browser."""

import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest
from playwright.sync_api import expect

from coregulon.errors import InputError
from coregulon.onboarding.example import TARGETS, write_example
from tests.report.browser import (
    PHONE,
    SMALLEST_TEXT,
    cut_off,
    downloaded,
    go,
    opened,
    saved_table,
    summary,
    table_called,
    tour,
)
from tests.report.tutorial import follow_tutorial, promised_lines


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tutorial")
    return folder / "iron/results/iron", follow_tutorial(folder, Path(sys.executable).parent)


@pytest.fixture(scope="module")
def tab(run):
    with opened(run[0] / "report.html") as page:
        yield page


@pytest.fixture
def page(tab):
    tab.emulate_media(media="screen")
    tab.set_viewport_size({"width": 1100, "height": 800})
    go(tab, "#findings")
    return tab


def test_the_run_ends_with_the_tutorials_lines_which_head_the_page(run, page):
    assert "\n".join(promised_lines()) in run[1]
    assert summary(page) == promised_lines()


def test_the_planted_genes_are_those_that_changed(run):
    genes = pd.read_table(run[0] / "contrasts/genes.tsv.gz").query("q_value < 0.05")
    planted = {stem: size for stem, (size, _, _) in TARGETS.items()} | {"irr": 1}
    assert genes["name"].str[:3].value_counts().to_dict() == planted


def test_the_example_replaces_no_file(tmp_path):
    (tmp_path / "samples.csv").write_text("mine")
    with pytest.raises(InputError, match=r"samples\.csv is in the way"):
        write_example(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_lab_reads_of_its_samples_first(page):
    sections = page.locator("#overview > section").evaluate_all("all => all.map(one => one.id)")
    assert sections[:5] == ["findings", "samples", "changes", "regulators", "activity"]


def test_links_back_and_reloading_keep_the_view(page):
    title = page.locator("#view h2")
    operon = table_called(page, "Operons").get_by_role("link", name="sidABCDE", exact=True)
    operon.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    operon.click()
    expect(title).to_have_text("The operon sidABCDE")
    table_called(page, "Its regulators").get_by_role("link", name="Irr").click()
    expect(title).to_have_text("The regulator Irr")
    page.reload()
    expect(title).to_have_text("The regulator Irr")
    page.go_back()
    expect(title).to_have_text("The operon sidABCDE")
    page.go_back()
    expect(operon).to_be_in_viewport()
    assert page.evaluate("scrollY") == scrolled > 1000


def test_an_address_opens_on_its_gene_or_says_that_there_is_none(run, page):
    page.goto("about:blank")
    page.goto(f"{(run[0] / 'report.html').as_uri()}#gene=sidA")
    expect(page.locator("#view h2")).to_have_text(re.compile(r"sidA \(SIM_\d+\)"))
    expect(page.locator("#view .headline")).to_contain_text("at least 0.5 in 1 of 2 conditions")
    go(page, "#gene=lacZ")
    expect(page.locator("#view h2")).to_have_text("lacZ was not found")


def test_a_pair_always_runs_in_the_direction_of_its_table(page):
    go(page, "#compare=wild_type&against=irr_mutant")
    expect(page.locator("#view h2")).to_have_text("irr_mutant against wild_type")


def test_a_table_sorts_and_filters_and_still_downloads_whole(run, page):
    table = table_called(page, "Genes")
    table.get_by_role("button", name="Log2 change").click()
    expect(table.locator("tbody td").first).to_have_text("irr")
    table.get_by_role("searchbox").fill("siderophore")
    expect(table.locator("tbody tr")).to_have_count(9)
    saved = saved_table(page, "Genes").set_index("Locus tag")
    written = pd.read_table(run[0] / "contrasts/genes.tsv.gz", index_col="gene")
    assert sorted(saved.index) == sorted(written.index)
    saved = saved.loc[written.index]
    for ours, theirs in ("Log2 change", "log2_change"), ("95% interval to", "high"):
        assert saved[ours].to_numpy() == pytest.approx(written[theirs], abs=0.001, nan_ok=True)
    assert saved["q"].to_numpy() == pytest.approx(written["q_value"], rel=0.01, nan_ok=True)
    table.get_by_role("searchbox").fill("")


def test_a_name_that_a_spreadsheet_would_run_is_saved_as_text(run, tmp_path, page):
    table = table_called(page, "Gene identifiers")
    page.goto("about:blank")
    (tmp_path / "report.html").write_text(
        (run[0] / "report.html").read_text().replace("<td>counts.csv</td>", '<td>=A1,"x"</td>')
    )
    page.goto((tmp_path / "report.html").as_uri())
    expect(table).to_contain_text("=A1")
    assert '\'=A1,"x"' in saved_table(page, "Gene identifiers")["File"].tolist()
    page.goto((run[0] / "report.html").as_uri())
    page.wait_for_selector("#search")


@pytest.mark.parametrize("figure", ["#samples figure:has(svg)", "#value_distributions"])
def test_a_figure_downloads_and_names_its_samples(page, figure):
    svg, png = (
        downloaded(page, page.locator(figure).get_by_role("button", name=f"Download {kind}"))
        for kind in ("SVG", "PNG")
    )
    assert ElementTree.parse(svg).getroot().tag.endswith("svg")
    assert "irr_mutant_2" in svg.read_text()
    assert png.read_bytes().startswith(b"\x89PNG") and png.stat().st_size > 10_000


def test_every_table_and_figure_has_its_download(page):
    for part, name in (".table", "Download CSV"), ("figure", "Download SVG"):
        assert page.get_by_role("button", name=name).count() == page.locator(part).count() > 4


def test_the_keyboard_reaches_a_gene_and_crosses_its_view_in_few_tabs(page):
    page.focus("#search input")
    page.keyboard.type("sidA")
    page.keyboard.press("Enter")
    expect(page.locator("#view h2")).to_be_focused()
    last = page.locator("#view .rows").last
    for _ in range(20):
        page.keyboard.press("Tab")
        if last.evaluate("one => one === document.activeElement"):
            break
    expect(last).to_be_focused()
    for key in "ArrowDown", "ArrowDown", "Enter":
        page.keyboard.press(key)
    expect(page.locator("#view h2")).to_have_text("The operon sidABCDE")


def test_a_phone_shows_all_links_legible_figures_and_row_names(page):
    page.set_viewport_size(PHONE)
    page.reload()
    page.wait_for_selector("#search")
    assert tour(page) >= {"#gene", "#set", "#regulator", "#sample", "#condition", "#compare"}
    right = "all => Math.max(...all.map(one => one.getBoundingClientRect().right))"
    assert page.locator("nav a").evaluate_all(right) <= PHONE["width"]
    assert min(page.evaluate(SMALLEST_TEXT)) >= 10
    table = table_called(page, "Genes")
    table.scroll_into_view_if_needed()
    table.locator(".rows").evaluate("one => one.scrollLeft = 1000")
    expect(table.locator("tbody td").first).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("view", ["#findings", "#compare=irr_mutant&against=wild_type"])
def test_print_keeps_every_column_and_what_is_compared(page, view):
    go(page, view)
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 688, "height": 1000})  # A4, less its margins
    assert cut_off(page) == []
    assert "irr_mutant against wild_type" in page.inner_text("main")
    assert "Download" not in page.inner_text("main")


def test_the_methods_name_the_annotation_and_list_what_they_cite(page):
    text = page.inner_text("#methods blockquote")
    assert "genes from genome.gff3; the regulatory network from network.csv" in text
    cited = set(re.findall(r"\((\w+)[^()]* (\d{4})\)", text))
    listed = page.locator("#methods li").all_inner_texts()
    assert cited == {re.match(r"(\w+).*?\((\d{4})\)", one).groups() for one in listed}
    assert len(cited) > 3
