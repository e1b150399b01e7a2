import numpy as np
import pandas as pd
import pytest

from coregulon.errors import InputError
from coregulon.expression.normalise import normalise
from coregulon.expression.scale import Scaling, recognise_scale

RNG = np.random.default_rng(0)
LOGS = pd.DataFrame(RNG.normal(8, 2, (500, 1)).clip(2) + RNG.normal(0, 0.3, (500, 6)))
LOGS = LOGS.rename(index="g{}".format, columns="s{}".format)
DEPTHS = np.array([1, 2, 4, 1, 0.5, 8])
COUNTS = pd.DataFrame(RNG.poisson(2**LOGS * DEPTHS), LOGS.index, LOGS.columns).astype(float)


@pytest.mark.parametrize(
    ("values", "scale"),
    [
        (LOGS, "log2"),
        (LOGS - LOGS.median(), "log2"),
        ((LOGS - 7).clip(lower=0), "log2"),
        (2**LOGS, "linear"),
        (2**LOGS / (2**LOGS).sum() * 1e6, "tpm"),
        (COUNTS, "counts"),
        (LOGS.sub(LOGS.mean(axis=1), axis=0), "centred"),
        (LOGS.sub(LOGS["s0"], axis=0) * 5, "centred"),
        (2 ** LOGS.sub(LOGS["s0"], axis=0), "ratio"),
    ],
)
def test_scales_are_recognised(values, scale):
    assert recognise_scale(values) == scale


@pytest.mark.parametrize(
    ("values", "scale"),
    [(2**LOGS, "auto"), (LOGS * np.log(2), "ln"), (LOGS / np.log2(10), "log10")],
)
def test_values_come_back_as_log2(values, scale):
    pd.testing.assert_frame_equal(normalise(values, "m", scale)[0], LOGS)


def test_zeros_and_negative_intensities_stay_finite():
    assert normalise(2**LOGS - 50, "m")[0].min(axis=None) == 0


def test_counts_lose_their_depth_even_with_ribosomal_rna_in_one_sample():
    counts = COUNTS.copy()
    counts.loc["g0", "s1"] = 1e8
    shifts = (normalise(counts, "m")[0] - LOGS).median()
    assert np.ptp(shifts) < 0.06


def test_counts_are_put_per_gene_length():
    counts = pd.concat([COUNTS, 4 * COUNTS.loc[["g1"]].rename({"g1": "long"})])
    lengths = pd.Series(1000.0, counts.index).mask(counts.index == "long", 4000)
    matrix, _ = normalise(counts, "m", lengths=lengths)
    np.testing.assert_allclose(matrix.loc["long"], matrix.loc["g1"])


LEVELS = pd.DataFrame(2 ** (RNG.normal(8, 2, (3000, 1)) + RNG.normal(0, 0.3, (3000, 4))))
LENGTHS = pd.Series(RNG.lognormal(6.7, 0.7, 3000))


@pytest.mark.parametrize(
    ("values", "scale"),
    [
        (LEVELS, "linear"),
        (LEVELS / LEVELS.sum() * 1e6, "tpm"),
        (LEVELS * DEPTHS[:4], "counts"),
        (LEVELS.mul(LENGTHS / 1000, axis="index"), "counts"),
    ],
)
def test_whole_numbers_are_put_per_length_only_if_they_grow_with_it(values, scale):
    matrix, scaling = normalise(values.round(), "m", lengths=LENGTHS)
    assert scaling.scale == scale
    assert (matrix - np.log2(LEVELS))[LEVELS > 50].stack().std() < 0.05


READS = LEVELS.mul(LENGTHS / 1000, axis="index")


@pytest.mark.parametrize(
    ("values", "lengths", "scale"),
    [
        (READS, LENGTHS, "counts"),
        (READS * DEPTHS[:4], None, "counts"),
        (READS.mask(np.random.default_rng(1).random(READS.shape) < 0.4, round), None, "counts"),
        (LEVELS.round(1), None, "linear"),
        (LEVELS * DEPTHS[:4], LENGTHS, "linear"),
        (pd.concat([LEVELS, pd.DataFrame([[0, 0, 1e7, 1e7]], [-1])]), None, "linear"),
        (READS / READS.sum() * 1e6, LENGTHS, "tpm"),
    ],
)
def test_fractions_are_counts_by_length_depth_or_whole_numbers(values, lengths, scale):
    assert normalise(values, "m", lengths=lengths)[1].scale == scale


def test_fractional_counts_lose_their_depth_and_length():
    profile = READS[0][:120].round(2)
    matrix, _ = normalise(pd.DataFrame(np.outer(profile, [1, 2, 4])), "m", lengths=LENGTHS[:120])
    np.testing.assert_allclose(matrix[0], matrix[2])
    assert (matrix[0] - np.log2(LEVELS[0][:120])).std() < 0.01


def test_declared_counts_are_always_put_per_length():
    matrix, _ = normalise(LEVELS.round(), "m", "counts", LENGTHS)
    assert matrix[0].corr(np.log(LENGTHS)) < -0.3


def test_a_saved_scaling_treats_a_sample_alone_as_among_the_others(tmp_path):
    matrix, scaling = normalise(COUNTS, "m")
    scaling.save(tmp_path / "scaling.json")
    alone = Scaling.load(tmp_path / "scaling.json").to_log2(COUNTS[["s3"]])
    pd.testing.assert_frame_equal(alone, matrix[["s3"]])


def test_few_gaps_get_the_genes_median_and_wide_ones_stay():
    values = LOGS.copy()
    values.iloc[0, 0] = values.iloc[1, :3] = values.iloc[2, :] = np.nan
    matrix, _ = normalise(values, "m")
    assert matrix.loc["g0", "s0"] == LOGS.iloc[0, 1:].median()
    assert matrix.loc["g1"].isna().sum() == 3
    assert "g2" not in matrix.index


def test_the_log_of_zero_becomes_the_lowest_value():
    values = LOGS.copy()
    values.iloc[3, 3] = -np.inf
    assert normalise(values, "m")[0].iloc[3, 3] == LOGS.min(axis=None)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        (LOGS.mask(LOGS.iloc[4, 2] == LOGS, 8123), "gene g4, sample s2: 8123 is far beyond"),
        (LOGS.assign(s5=np.inf), "sample s5: inf is no measurement"),
        (LOGS.assign(s5=2 ** LOGS["s5"]), "column s0 looks like logs, but column s5"),
        (COUNTS.assign(s1=0.0), "s1"),
    ],
)
def test_faults(values, message):
    with pytest.raises(InputError, match=message):
        normalise(values, "m")


def test_raw_counts_come_back_from_the_log2_matrix():
    counts = COUNTS.mask(COUNTS < 20, 0.0)
    lengths = pd.Series(RNG.integers(100, 3000, len(counts)), counts.index)
    matrix, scaling = normalise(counts, "counts.tsv", "counts", lengths)
    pd.testing.assert_frame_equal(scaling.to_counts(matrix), counts, check_exact=True)
