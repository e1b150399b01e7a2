from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from coregulon.activity.methods import run_methods
from coregulon.activity.multimm.fits import Fit
from coregulon.activity.outliers import Outliers
from coregulon.activity.sampler import Chain
from coregulon.activity.sets import partition
from coregulon.seeds import stream
from coregulon.validation.alignment import alignment
from coregulon.validation.scores import COREGULATED, Score, in_order, summarise
from coregulon.validation.simulate import (
    Templates,
    coregulated_confidence,
    fit_templates,
    sim_uniform,
)
from coregulon.validation.trials import score_coregulated, score_sim_uniform

CHAIN = Chain(60, 10, 8, 9)
COVARIANCE = np.array([[0.25, 0.2], [0.2, 1]])
FIT = Fit(-50, 0.5, np.array([[5.0, 6], [9, 12]]), COVARIANCE, np.empty(0), np.empty(0))


def test_alignment_skips_unknown_truth():
    assert alignment([[0.5, 1], [0.9, 0]], [[1, 1], [np.nan, 0]]) == 1 - (0.25 / 3) ** 0.5
    assert alignment([True], [False]) == 0
    assert np.isnan(alignment([0.5], [np.nan]))


def test_coregulated_confidence_is_as_the_paper_describes():
    drawn = coregulated_confidence(0.3, np.random.default_rng(0))
    states = drawn.states.reshape(100, 3, 907)
    assert (states == states[:, :1]).all(axis=(1, 2)).sum() == 30
    assert set(drawn.sets.confidence) == {0.3}
    noise = drawn.matrix.to_numpy() - np.where(drawn.states, 10, 8)
    assert stats.kstest(noise.ravel(), "norm").pvalue > 0.01
    assert stats.kstest(states[30:].mean(axis=2).ravel(), "uniform", (0.2, 0.6)).pvalue > 0.01


def test_sim_uniform_draws_from_the_fits():
    drawn = sim_uniform(Templates([FIT] * 200, 0.25), 300, np.random.default_rng(0))
    assert np.array_equal(drawn.changing, drawn.states.std(axis=1) > 0)
    assert (~drawn.changing).sum() == 100
    assert 0.3 < drawn.states[~drawn.changing].mean() < 0.7
    values = drawn.matrix.to_numpy().reshape(200, 2, 300).transpose(0, 2, 1)
    for state in 0, 1:
        points = values[drawn.states[::2] == state]
        assert points.mean(axis=0) == pytest.approx(FIT.means[state], abs=0.03)
        assert np.cov(points.T) == pytest.approx(COVARIANCE, abs=0.03)


def test_templates_halve_long_operons_and_drop_constant_sets():
    rng = np.random.default_rng(0)
    values = rng.normal(8, 0.5, (18, 200))
    values[:17] += 4 * (rng.random(200) < 0.5)
    matrix = pd.DataFrame(values).rename(index=str)
    sets = partition(matrix.index, pd.DataFrame({"operon": "long", "gene": matrix.index[:17]}))
    templates = fit_templates(matrix, sets, CHAIN, 0)
    assert [len(fit.covariance) for fit in templates.fits] == [8, 4, 5]
    assert templates.constant_share == 0.25


def test_sim_uniform_scores_each_kind_of_gene():
    scores = pd.DataFrame(score_sim_uniform(Templates([FIT] * 20, 0.5), 100, CHAIN, 0, 1))
    found = scores.set_index(["measure", "method", "genes"])["alignment"]
    assert found["c", "multimm_0", "changing"] == 1
    assert found["c", "unimm_12", "constant"] < 0.3
    assert found["activity", "multimm_nbf", "changing"] > 0.9
    assert found["activity", "recommended", "changing"] > 0.7


def test_shared_fits_give_what_fitting_one_share_afresh_gives():
    scores = pd.DataFrame(score_coregulated(40, replace(CHAIN, prior_inactive=0), 7, 2))
    found = scores.set_index(["share", "method"])["alignment"]
    drawn = coregulated_confidence(0.6, stream(7, COREGULATED, 2), samples=40)
    calls = run_methods(drawn.matrix, drawn.sets, CHAIN, Outliers(), 7)
    assert found[0.6, "confmm"] == alignment(calls.activity("confmm"), drawn.states)
    assert found[1, "recommended"] > found[0, "recommended"]


def test_intervals_are_scipys_however_the_repeats_were_sharded():
    values = [0.61, 0.66, 0.7]
    rows = [Score(COREGULATED, 0.5, "activity", "all", "mt", *one) for one in enumerate(values)]
    scores = pd.DataFrame(rows)
    joined = in_order([scores[::2], scores[:0], scores[1::2]])
    assert joined.equals(scores)
    (row,) = summarise(joined, COREGULATED, ["share", "method"]).itertuples()
    interval = stats.ttest_1samp(values, 0).confidence_interval()
    assert (row.low, row.high) == pytest.approx(interval, abs=1e-6)
