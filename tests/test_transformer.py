import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.svm import SVC
from sklearn.utils.estimator_checks import check_estimator

from coregulon.errors import InputError
from coregulon.gene_sets.aggregations import AGGREGATIONS
from coregulon.gene_sets.files import write_gmt
from coregulon.transformer import GeneSetAggregator

SETS = {"lac": ["lacZ", "lacY", "lacA"], "absent": ["xyz"], "trp": ["trpE", "xyz"]}
LABELS = np.repeat(["glucose", "lactose"], 6)


@pytest.fixture
def frame():
    values = np.random.default_rng(0).normal(8, 0.2, (12, 4))
    values[6:, :3] += [5, 3, 1]
    return pd.DataFrame(values, columns=["lacZ", "lacY", "lacA", "trpE"])


@pytest.mark.parametrize("method", AGGREGATIONS)
def test_scikit_learns_checks_pass(method):
    check_estimator(
        GeneSetAggregator({"a": [0], "b": [0, 1, 2], "c": [1, 3]}, method), on_skip=None
    )


@pytest.mark.parametrize("method", AGGREGATIONS)
def test_it_fits_into_a_pipeline(method, frame):
    pipeline = make_pipeline(GeneSetAggregator(SETS, method), SVC(kernel="linear"))
    assert cross_val_score(pipeline, frame, LABELS, cv=3).mean() > 0.9


def test_a_gmt_file_gives_named_columns(frame, tmp_path):
    write_gmt(SETS, "OPR", tmp_path / "OPR.gmt")
    found = (
        GeneSetAggregator(tmp_path / "OPR.gmt").set_output(transform="pandas").fit_transform(frame)
    )
    expected = pd.DataFrame({"lac": frame[SETS["lac"]].mean(axis=1), "trp": frame["trpE"]})
    pd.testing.assert_frame_equal(found, expected)


def test_genes_named_by_numbers_are_not_taken_for_column_numbers(frame):
    numbered = frame.set_axis([3, 2, 945006, 0], axis=1)
    found = GeneSetAggregator({"lac": [3, "2", 945006]}).fit(numbered)
    np.testing.assert_allclose(found.transform(numbered)[:, 0], frame[SETS["lac"]].mean(axis=1))
    with pytest.raises(ValueError, match="same order"):
        found.transform(numbered.sort_index(axis=1))


def test_mistakes_are_named(frame):
    with pytest.raises(InputError, match="genes in columns"):
        GeneSetAggregator(SETS).fit(frame.T)
    with pytest.raises(InputError, match="Use one of"):
        GeneSetAggregator(SETS, "average").fit(frame)
    with pytest.raises(InputError, match="two classes"):
        GeneSetAggregator(SETS, "setsig").fit(frame, np.zeros(12))
