"""From a study's saved fits to what `coregulon apply` says of new samples."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import coregulon
from coregulon.apply import apply_fit
from coregulon.cli.main import main
from coregulon.new_samples.archive import save_archive
from coregulon.new_samples.reference import Reference
from coregulon.regulators.scores import RegulatorScorer
from tests.classifier.planted import GENES, OPERONS, samples_of

CLASSES = np.arange(6).repeat(3)
NEW = samples_of([4, 1, 40], seed=1).set_axis(["<b>a</b>", "=b", "c"], axis="columns")


@pytest.fixture(scope="module")
def study():
    matrix = samples_of(CLASSES)
    return coregulon.read_study(
        matrix=matrix,
        samples=pd.DataFrame({"sample": matrix.columns, "phenotype": [f"p{k}" for k in CLASSES]}),
        genes=pd.DataFrame({"gene": GENES, "name": [f"name{at}" for at in range(600)]}),
        operons=OPERONS,
        regulation=OPERONS[:40].rename(columns={"operon": "regulator"}).assign(effect="+"),
    )


@pytest.fixture
def results(study, tmp_path):
    folder = tmp_path / "results"
    coregulon.fit_activity(study).save(folder / "activity")
    coregulon.fit_classifier(study).save(folder / "classifier")
    scorer, reference = RegulatorScorer.fit(study), Reference.of(study, "study")
    save_archive("regulators", scorer, reference, folder / "regulators/scorer.npz")
    return folder


def test_the_saved_fits_give_what_the_study_in_memory_gives_and_company_changes_nothing(
    study, results
):
    applied, alone = apply_fit(results, NEW), apply_fit(results, NEW[["=b"]])
    assert applied.predictions.equals(coregulon.fit_classifier(study).predict(NEW))
    assert applied.predictions["phenotype"].fillna("").tolist() == ["p4", "p1", ""]
    assert applied.regulators.idxmax().tolist()[:2] == ["op4", "op1"]
    assert alone.predictions.equals(applied.predictions[1:2])
    for part in "activity", "regulators", "set_scores":
        np.testing.assert_allclose(getattr(alone, part), getattr(applied, part)[["=b"]], atol=1e-12)


def test_linear_values_are_classified_as_their_logs_are(study):
    found = coregulon.fit_classifier(study).predict(7 * 2**NEW)
    assert found["phenotype"].fillna("").tolist() == ["p4", "p1", ""]


def test_the_command_writes_its_tables_and_a_report(results, tmp_path, capsys):
    NEW.to_csv(tmp_path / "new.csv")
    main(["apply", str(results), str(tmp_path / "new.csv"), "--output", str(tmp_path / "out")])
    assert "c is unlike every sample" in capsys.readouterr().out
    assert pd.read_table(tmp_path / "out/genes.tsv").loc[7, "name"] == "name7"
    assert pd.read_table(tmp_path / "out/predictions.tsv")["sample"][1] == "'=b"
    page = (tmp_path / "out/report.html").read_text()
    assert "most likely p4" in page and "<b>" not in page


def test_a_study_without_one_fit_gives_the_rest(results, noted):
    (results / "activity/model.json.gz").unlink()
    applied = apply_fit(results, NEW)
    assert applied.activity is None and len(applied.set_scores) > 150
    assert "Activity: The study has no fit" in noted()
    with pytest.raises(coregulon.InputError, match="holds no saved fit"):
        apply_fit(results.parent, NEW)


def later(arrays):
    header = json.loads(arrays["header"].tobytes()) | {"version": 2}
    return {"header": np.frombuffer(json.dumps(header).encode(), np.uint8)}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (later, "version 2.*Upgrade"),
        (lambda arrays: {"model.axes": arrays["model.axes"][:, 1:]}, "damaged"),
        (lambda arrays: {"labels": np.array([object()])}, "damaged.*pickle"),
    ],
)
def test_a_later_or_damaged_classifier_is_refused(results, change, message):
    path = results / "classifier/classifier.npz"
    arrays = dict(np.load(path))
    np.savez(path, **arrays | change(arrays))
    with pytest.raises(coregulon.InputError, match=message):
        apply_fit(results, NEW)


def test_files_of_format_version_1_give_their_numbers():
    folder = Path(__file__).with_name("version_1")
    applied = apply_fit(folder, pd.read_table(folder / "samples.tsv", index_col=0))
    expected = json.loads((folder / "expected.json").read_text())
    assert applied.predictions["phenotype"].tolist() == expected["phenotype"]
    assert applied.predictions["similarity"].tolist() == pytest.approx(expected["similarity"])
    np.testing.assert_allclose(applied.regulators, expected["regulators"], atol=1e-6)
