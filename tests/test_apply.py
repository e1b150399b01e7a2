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
from coregulon.new_samples.reading import convert_samples
from tests.activity.model.planted import GENES, fitted, planted, sequenced

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

# For each format version, a fit of simulated values and what it gave four new samples. Never write
# these files again.
STORED = Path(__file__).with_name("activity") / "model"
VERSION_1 = STORED / "version_1.json.gz"

GENOME = sequenced(np.linspace(1e6, 3e6, 20))
CPM = GENOME.counts / GENOME.counts.sum() * 1e6
SCALES = {
    "log2": np.log2(GENOME.tpm + 1),
    "tpm": GENOME.tpm,
    "counts": GENOME.counts,
    "fractional counts": GENOME.counts * 0.97,
    "cpm": CPM,
    "log cpm": np.log2(CPM + 0.5),
    "ln": np.log1p(GENOME.tpm),
    "percent": GENOME.tpm / 1e4,
    "arrays": np.log2(2 ** (0.8 * planted(20)) + 12) + 4,
}
FITTED = "log2", "tpm", "counts", "arrays"
SEQUENCED = [scale for scale in SCALES if scale != "arrays"]
NEW = SCALES["log2"].iloc[:, 12:]


@pytest.fixture(scope="module")
def fits(tmp_path_factory):
    """Samples 4 to 19 on each scale, fitted and saved, with their states."""
    folder = tmp_path_factory.mktemp("fits")
    for scale in FITTED:
        activity = fitted(SCALES[scale].iloc[:, 4:], genes=GENOME.genes)
        save_fit(activity.fit, folder / scale)
        activity.states.to_pickle(folder / f"{scale}.pickle")
    save_fit(fitted(SCALES["log2"]).fit, folder / "no lengths")
    return folder


@pytest.mark.parametrize("scale", FITTED)
def test_a_studys_own_samples_get_their_states_again(fits, scale):
    applied = apply_fit(fits / scale, SCALES[scale].iloc[:, 4:])
    pd.testing.assert_frame_equal(applied.activity, pd.read_pickle(fits / f"{scale}.pickle"))


@pytest.mark.parametrize("scale", FITTED[:3])
def test_every_scale_gives_the_same_calls_and_the_same_alone_as_together(fits, scale):
    fit = load_fit(fits / scale)
    new = pd.DataFrame({given: SCALES[given]["s0"] for given in SEQUENCED})
    together, logs = apply_fit(fit, new), convert_samples(fit, new).logs
    assert together.activity.sub(together.activity[scale], axis=0).abs().max(axis=None) < 0.02
    assert logs.sub(logs[scale], axis=0).std().max() < 0.1
    for given in SEQUENCED:
        alone = apply_fit(fit, new[[given]])
        assert alone.activity.equals(together.activity[[given]])
        assert alone.set_scores.equals(together.set_scores[[given]])


@pytest.mark.parametrize(
    ("fit", "values", "cause"),
    [
        ("arrays", SCALES["counts"], "like RNA-seq, but the study's samples like arrays"),
        ("log2", SCALES["arrays"] + 3, "like an array, but the study's samples like RNA-seq"),
        ("log2", np.log1p(SCALES["counts"] * 5), "another base"),
        ("log2", SCALES["log2"].sub(SCALES["log2"]["s19"], axis=0), "no absolute level"),
        ("log2", SCALES["counts"].iloc[:50], "too few to convert"),
        ("no lengths", SCALES["counts"], "takes gene lengths"),
    ],
)
def test_what_cannot_be_converted_is_refused_with_its_cause(fits, fit, values, cause):
    with pytest.raises(InputError, match=f"sample s0 is on another scale.*{cause}"):
        apply_fit(fits / fit, values[["s0"]])


@pytest.mark.parametrize("scale", ["log2", "counts"])
@pytest.mark.parametrize("spoil", [np.sort, np.flip, lambda values: np.roll(values, 1)])
def test_a_column_apart_from_its_genes_is_refused(fits, scale, spoil):
    new = SCALES[scale].iloc[:, :3]
    with pytest.raises(InputError, match="sample s1 does not match the study's genes"):
        apply_fit(fits / "log2", new.assign(s1=spoil(new["s1"].to_numpy())))


def test_a_sample_like_only_one_of_the_studys_is_taken():
    logs = SCALES["log2"].copy()
    logs[["s0", "s1", "s2"]] = logs[["s0", "s1", "s2"]].to_numpy()[::-1]
    assert apply_fit(fitted(logs.iloc[:, 1:]).fit, logs[["s0"]]).activity.notna().all(axis=None)


def test_missing_genes_are_blank_and_reported(fits):
    new = NEW.drop(["g0", "g1", "g2"]).rename(index={"g9": "stranger"})
    new.loc["g3", "s12"] = np.nan
    applied, whole = apply_fit(fits / "log2", new), apply_fit(fits / "log2", NEW)
    assert applied.missing_genes == ["g0", "g1", "g2", "g3", "g9"]
    assert applied.unknown_genes == ["stranger"]
    assert applied.activity.isna().to_numpy().sum() == 4 * 8 + 1
    assert (applied.activity - whole.activity).abs().max(axis=None) < 0.02
    assert applied.set_scores.loc["OPR", "operon0"].isna().all()
    means = new.loc[["g3", "g4", "g5"]].mean().to_numpy()
    assert applied.set_scores.loc["OPR", "operon1"].to_numpy() == pytest.approx(means)


def test_other_names_and_another_order_give_the_same(fits):
    renamed = NEW.rename(index="NAME_OF_{}".format).iloc[::-1]
    assert apply_fit(fits / "log2", renamed).activity.equals(apply_fit(fits / "log2", NEW).activity)


def test_the_log_of_zero_is_off(fits):
    new = NEW.copy()
    new.loc["g6", "s12"] = -np.inf
    assert apply_fit(fits / "log2", new).activity.loc["g6", "s12"] < 0.05


@pytest.mark.parametrize(
    ("samples", "message"),
    [
        (NEW.T, "only 0 of its 8 genes match"),
        (NEW.reset_index(), "columns index are not numbers"),
        (pd.concat([NEW, NEW[:1]]), "g0 cannot be there twice"),
        (NEW.assign(s12=np.nan), "samples s12 have no value"),
        (NEW.assign(s12=NEW["s12"].shift(fill_value=np.inf)), "gene g0, sample s12: inf"),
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
    assert f"1 of the fit's {GENES:,} genes lack a value" in capsys.readouterr().out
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
        (edited(lambda fit: fit.update(version=4)), "version 4.*Upgrade"),
        (edited(lambda fit: fit.update(version=2)), "damaged.*cut"),
        (edited(lambda fit: fit.update(version=3)), "damaged.*footing"),
        (edited(lambda fit: fit.pop("profile")), "damaged"),
        (edited(lambda fit: fit["genes"].pop()), "damaged"),
        (edited(lambda fit: fit["model"]["genome"].update(stray_share=0)), "damaged"),
        (edited(lambda fit: fit["scaling"].update(scale="cubic")), "damaged"),
    ],
    ids=range(11),
)
def test_a_damaged_or_newer_file_is_refused(saved, content, message):
    with pytest.raises(InputError, match=message):
        load_fit(saved(content, "model.json.gz").path)
