import json

import pytest

from coregulon.errors import InputError
from coregulon.files import write_text
from coregulon.ownership import Ownership

RESULTS = ("a.tsv", "b.tsv", "report.html")


@pytest.fixture
def folder(tmp_path):
    for name in "one", "two":
        (tmp_path / f"{name}.yaml").write_text(f"name: s\nmatrix: {name}.tsv")
    return tmp_path / "results" / "s"


def run(folder, written, study="one.yaml", current=RESULTS, is_killed=False):
    ownership = Ownership(folder, folder.parents[1] / study)
    paths = [folder / name for name in current]
    ownership.check(paths)
    ownership.begin(paths)
    for name, text in written.items():
        write_text(text, folder / name)
    if not is_killed:
        ownership.finish(paths)
    return sorted(path.name for path in folder.glob("[!.]*.*"))


def test_another_study_file_is_refused_unless_it_is_the_same_one_renamed(folder, tmp_path):
    run(folder, {"a.tsv": "1"})
    with pytest.raises(InputError, match=r"holds the results of .*one\.yaml"):
        run(folder, {}, "two.yaml")
    (tmp_path / "one.yaml").rename(tmp_path / "renamed.yaml")
    assert run(folder, {}, "renamed.yaml") == ["a.tsv"]


@pytest.mark.parametrize("name", ["a.tsv", "b.tsv"])
def test_a_file_that_the_user_edited_or_added_is_in_the_way(folder, name):
    run(folder, {"a.tsv": "1"})
    write_text("mine", folder / name)
    with pytest.raises(InputError, match=f"would replace .*{name}"):
        run(folder, {})


def test_the_users_own_working_folder_is_in_the_way(folder):
    write_text("mine", folder / "work" / "genes.tsv")
    with pytest.raises(InputError, match=r"would replace .*work"):
        run(folder, {})


def test_what_a_killed_run_wrote_is_ours(folder):
    run(folder, {"a.tsv": "1"}, is_killed=True)
    assert run(folder, {"b.tsv": "1"}) == ["a.tsv", "b.tsv"]


def test_only_our_own_unedited_results_are_removed(folder):
    run(folder, dict.fromkeys(RESULTS, "1"))
    for name in "b.tsv", "mine.tsv":
        write_text("mine", folder / name)
    assert run(folder, {"report.html": "2"}, current=RESULTS[2:]) == [
        "b.tsv", "mine.tsv", "report.html",
    ]  # fmt: skip


def test_a_report_is_marked_once_its_tables_change(folder):
    run(folder, {"a.tsv": "1", "report.html": "1"})
    assert "report.html" in run(folder, {"a.tsv": "1", "b.tsv": "1"})
    assert run(folder, {"a.tsv": "2"}) == ["a.tsv", "b.tsv", "report.outdated.html"]
    assert run(folder, {"report.html": "2"}) == list(RESULTS)


def test_a_folder_from_before_the_record_stays_its_studys(folder):
    provenance = json.dumps({"expression": [{"matrix": [{"path": "two.tsv"}]}]})
    files = {"work/lock": "", "work/results.txt": "a.tsv", "provenance.json": provenance}
    for name, text in (files | {"a.tsv": "1"}).items():
        write_text(text, folder / name)
    with pytest.raises(InputError, match=r"holds the results of .*two\.yaml"):
        run(folder, {})
    assert "a.tsv" in run(folder, {}, "two.yaml")
