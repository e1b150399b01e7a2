import gzip
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from coregulon.activity.model.saved import VERSION, load_fit, save_fit
from coregulon.apply import apply_fit
from coregulon.cli.main import main
from coregulon.errors import InputError
from coregulon.expression.normalise import normalise
from tests.activity.model.planted import planted, saved_fit

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

# For each format version, a fit of simulated values and what it gave four new samples. Never write
# these files again.
STORED = Path(__file__).with_name("activity") / "model"
VERSION_1 = STORED / "version_1.json.gz"

LOGS, STATES = planted(samples=40)
SCALES = {
    "log2": LOGS,
    "linear": 2**LOGS,
    "counts": (2**LOGS * np.linspace(1, 5, 40)).round(),
    "arrays": 7 + LOGS / 2,
    "ln": LOGS * np.log(2),
    "centred": LOGS.sub(LOGS.mean(axis="columns"), axis="index"),
}
NEW = LOGS.iloc[:, 30:]


@pytest.fixture(scope="module")
def fits(tmp_path_factory):
    """The first 30 samples on each scale, fitted and saved."""
    folder = tmp_path_factory.mktemp("fits")
    for scale in ("log2", "linear", "counts", "arrays"):
        save_fit(saved_fit(*normalise(SCALES[scale].iloc[:, :30], scale)), folder / scale)
    return folder


@pytest.mark.parametrize("scale", ["log2", "linear", "counts", "arrays"])
def test_new_samples_get_their_states_and_the_same_alone_as_together(fits, scale):
    new = SCALES[scale].iloc[:, 30:]
    together = apply_fit(fits / scale, new)
    assert np.mean((together.activity.to_numpy() - STATES[:, 30:]) ** 2) < 0.005
    alone = apply_fit(fits / scale, new[["s33"]])
    assert alone.activity.equals(together.activity[["s33"]])
    assert alone.set_scores.equals(together.set_scores[["s33"]])


@pytest.mark.parametrize(
    ("fitted", "given"),
    [
        (one, other)
        for one in ("log2", "linear", "counts", "arrays")
        for other in SCALES
        if one != other
    ],
)
def test_another_scale_is_refused_alone_or_among_others(fits, fitted, given):
    odd = SCALES[given][["s30"]]
    for samples in (odd, SCALES[fitted].iloc[:, 31:].join(odd)):
        with pytest.raises(InputError, match="sample s30 is on another scale"):
            apply_fit(fits / fitted, samples)


def test_missing_genes_are_blank_and_reported(fits):
    new = NEW.drop(["g0", "g1", "g2"]).rename(index={"g9": "stranger"})
    new.loc["g3", "s30"] = np.nan
    applied = apply_fit(fits / "log2", new)
    assert applied.missing_genes == ["g0", "g1", "g2", "g3", "g9"]
    assert applied.unknown_genes == ["stranger"]
    assert applied.activity.isna().to_numpy().sum() == 4 * 10 + 1
    assert applied.activity.loc["g4"].to_numpy() == pytest.approx(1.0 * STATES[4, 30:], abs=0.05)
    assert applied.set_scores.loc["OPR", "first"].isna().all()
    means = new.loc[["g3", "g4", "g5"]].mean().to_numpy()
    assert applied.set_scores.loc["OPR", "second"].to_numpy() == pytest.approx(means)


def test_other_names_and_another_order_give_the_same(fits):
    renamed = NEW.rename(index="NAME_OF_{}".format).iloc[::-1]
    assert apply_fit(fits / "log2", renamed).activity.equals(apply_fit(fits / "log2", NEW).activity)


def test_the_log_of_zero_is_off(fits):
    new = NEW.copy()
    new.loc["g6", "s30"] = -np.inf
    assert apply_fit(fits / "log2", new).activity.loc["g6", "s30"] < 0.05


@pytest.mark.parametrize(
    ("samples", "message"),
    [
        (NEW.T, "only 0 of its 10 genes match"),
        (NEW.reset_index(), "columns index are not numbers"),
        (pd.concat([NEW, NEW[:1]]), "g0 cannot be there twice"),
        (NEW.assign(s30=np.nan), "samples s30 have no value"),
        (NEW.assign(s30=NEW["s30"].shift(fill_value=np.inf)), "gene g0, sample s30: inf"),
        (NEW[[]], "no value"),
        ("absent.tsv", "absent.tsv"),
    ],
)
def test_bad_samples_get_a_message(fits, samples, message):
    with pytest.raises(InputError, match=message):
        apply_fit(fits / "log2", samples)


def test_the_command_joins_files_and_writes_three_tables(fits, tmp_path, capsys):
    new = NEW.drop("g7").rename_axis("gene")
    new.iloc[:, :4].to_csv(tmp_path / "one.csv")
    new.iloc[:, 4:].to_csv(tmp_path / "two.tsv.gz", sep="\t")
    files = [str(path) for path in sorted(tmp_path.iterdir())]
    main(["apply", str(fits / "log2"), *files, "--output", str(tmp_path / "new")])
    assert "1 of the fit's 300 genes lack a value" in capsys.readouterr().out
    expected = apply_fit(fits / "log2", new)
    for name, labels, table in (
        ("activity.tsv.gz", 0, expected.activity),
        ("set_scores.tsv", [0, 1], expected.set_scores),
    ):
        written = pd.read_csv(tmp_path / "new" / name, sep="\t", index_col=labels)
        pd.testing.assert_frame_equal(written, table, check_dtype=False, atol=1e-4)
    assert (tmp_path / "new/missing_genes.tsv").read_text() == "gene\ng7\n"


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_stored_file_gives_the_numbers_that_it_always_gave(version, tmp_path):
    answers = pd.read_csv(STORED / f"version_{version}.tsv", sep="\t")
    answers = answers.pivot(index="gene", columns="sample")
    stored = STORED / f"version_{version}.json.gz"
    applied = apply_fit(stored, answers["value"])
    save_fit(load_fit(stored), tmp_path / "again")
    assert apply_fit(tmp_path / "again", answers["value"]).activity.equals(applied.activity)
    expected = answers["activity"].loc[applied.activity.index].to_numpy()
    assert ((expected > 0.1) & (expected < 0.9)).sum() >= 5
    assert applied.activity.to_numpy() == pytest.approx(expected, abs=1e-6)
    means = np.log2(answers["value"].loc[["g0", "g1", "g2"]]).mean().to_numpy()
    assert applied.set_scores.loc["OPR", "first"].to_numpy() == pytest.approx(means)


def edited(change):
    content = json.loads(gzip.decompress(VERSION_1.read_bytes()))
    change(content)
    return json.dumps(content).encode()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (VERSION_1.read_bytes()[:-40], "damaged"),
        (VERSION_1.read_bytes()[:200] + b"flip" + VERSION_1.read_bytes()[204:], "damaged"),
        (b"gene\ts1\ng0\t1\n", "no saved fit"),
        (b"[]", "no saved fit"),
        (edited(lambda fit: fit.update(version=3)), "version 3.*Upgrade"),
        (edited(lambda fit: fit.update(version=2)), "damaged.*cut"),
        (edited(lambda fit: fit.pop("profile")), "damaged"),
        (edited(lambda fit: fit["genes"].pop()), "damaged"),
        (edited(lambda fit: fit["model"]["genome"].update(stray_share=0)), "damaged"),
        (edited(lambda fit: fit["scaling"].update(scale="cubic")), "damaged"),
    ],
    ids=range(10),
)
def test_a_damaged_or_newer_file_is_refused(saved, content, message):
    with pytest.raises(InputError, match=message):
        load_fit(saved(content, "model.json.gz").path)
