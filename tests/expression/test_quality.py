import numpy as np
import pandas as pd
from sklearn.decomposition import PCA

from coregulon.expression.normalise import normalise
from coregulon.expression.quality import describe_samples, principal_axes
from coregulon.expression.scale import Scaling
from tests.activity.model.planted import sequenced
from tools.simulated_study import Size, simulate_genes, simulate_samples, simulate_values


def simulated():
    rng, sheet = np.random.default_rng(0), simulate_samples(Size())
    values = simulate_values(simulate_genes(300, rng), sheet, rng)
    return pd.DataFrame(values, columns=sheet["sample"]), sheet


def test_principal_axes_equal_scikit_learns():
    values = simulated()[0].to_numpy()
    peer = PCA(2, svd_solver="full")
    expected = peer.fit_transform(values.T)
    scores, shares = principal_axes(values)
    np.testing.assert_allclose(np.abs(scores), np.abs(expected), atol=1e-4)
    np.testing.assert_allclose(shares, peer.explained_variance_ratio_)


def test_only_the_swapped_and_the_failed_samples_are_flagged():
    matrix, sheet = simulated()
    sheet.loc[[0, 3], "phenotype"] = sheet.loc[[3, 0], "phenotype"].to_numpy()
    matrix.iloc[:, 20] += np.random.default_rng(1).normal(0, 3, len(matrix))
    flags = describe_samples(matrix, sheet, Scaling("log2"))["flag"]
    assert flags[flags != ""].to_dict() == {
        0: "nearer another phenotype",
        3: "nearer another phenotype",
        20: "far from its replicates",
    }


def test_one_constant_sample_with_no_phenotype():
    sheet = pd.DataFrame({"sample": ["a"], "series": "s", "phenotype": np.nan})
    row = describe_samples(pd.DataFrame({"a": [5.0, 5.0]}), sheet, Scaling("log2")).iloc[0]
    assert (row["p50"], row["pc1"], row["flag"]) == (5, 0, "")


def test_depth_is_reported_and_a_failed_library_is_flagged_without_replicates():
    counts = sequenced(reads=[2e6] * 5 + [4e3]).counts
    sheet = pd.DataFrame({"sample": counts.columns, "series": "s", "phenotype": counts.columns})
    matrix, scaling = normalise(counts, "counts")
    table = describe_samples(matrix, sheet, scaling)
    assert table["flag"].tolist() == [""] * 5 + ["failed library"]
    assert table["reads"].tolist() == counts.sum().tolist()
    assert table["detected_genes"].tolist() == (counts > 0).sum().tolist()
