import numpy as np
import pandas as pd
import pytest

from coregulon.activity.multimm.fits import fit_mixtures, load_fits, save_fits
from coregulon.activity.outliers import Outliers
from coregulon.parallel import shard_of
from tests.activity.examples import CHAIN, as_matrix, mixture
from tests.real_data import precise_matrix, shared


def test_agrees_with_the_authors_sampler_and_mclust_on_precise():
    reference = pd.read_csv(shared("reference/sampler_precise.tsv"), sep="\t")
    matrix = precise_matrix()
    sets = [tuple(matrix.index.get_indexer(genes.split(","))) for genes in reference["genes"]]
    fits = fit_mixtures(matrix, sets, CHAIN, Outliers(), seed=1)
    activity = np.array([fits[members].activity for members in sets])
    differences = np.abs(activity - reference[matrix.columns].to_numpy()).mean(axis=1)
    assert (differences < 0.03).mean() >= 0.9
    assert max([fits[members].ln_k for members in sets] - reference["lnK"]) < 0.1


@pytest.mark.parametrize("outliers", [Outliers(), Outliers("sd", 2)])
def test_shards_and_threads_change_no_bit(tmp_path, outliers):
    matrix = as_matrix(mixture(9, 61, gap=1)[0])
    sets = [(0, 1, 2), (3, 4, 5), (6, 7), *((row,) for row in range(9))]
    together = fit_mixtures(matrix, sets, CHAIN, outliers, seed=1)
    paths = [tmp_path / f"{shard}.npz" for shard in range(13)]
    for shard, path in enumerate(paths):
        save_fits(fit_mixtures(matrix, shard_of(sets, shard, 13), CHAIN, outliers, 1, 2), path)
    np.testing.assert_equal(load_fits(paths), together)


def test_the_seed_matters():
    matrix = as_matrix(mixture(1, 30)[0])
    first, second = (fit_mixtures(matrix, [(0,)], CHAIN, Outliers(), seed) for seed in (1, 2))
    assert first[0,].pi != second[0,].pi
