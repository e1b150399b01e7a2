"""What befalls ordinary data, and how many calls each accident moves across one half."""

import numpy as np
import pandas as pd

from coregulon import fit_activity, read_study

# The most that each accident may change, as a share of the calls.
LIMITS = {
    "a failed library": 0.01,
    "200,000 reads": 0.10,
    "15% of genes absent": 0.02,
    "15% of genes absent in half": 0.02,
    "log2(TPM + 0.01)": 0.03,
    "twenty genes dominate": 0.02,
    "twenty genes dominate, as logs": 0.02,
    "overexpression in two": 0.05,
    "fractions": 0.03,
    "percent": 0.03,
}


def crossings(tpm: pd.DataFrame, operons: pd.DataFrame, seed: int) -> dict[str, float]:
    """The accidents are simulated, on the given genes × samples, with invented gene lengths."""
    rng, (genes, samples) = np.random.default_rng(seed), tpm.shape
    tpm, first_half = _per_million(tpm), np.arange(samples) < samples // 2
    lengths = rng.lognormal(6.7, 0.65, (genes, 1))

    def calls(matrix: pd.DataFrame) -> pd.DataFrame:
        return fit_activity(read_study(matrix=matrix, operons=operons)).states > 0.5

    def sequenced(levels: pd.DataFrame, reads: int) -> pd.DataFrame:
        counts = rng.poisson(_per_million(levels * lengths) * reads / 1e6)
        return _per_million(pd.DataFrame(counts / lengths, levels.index, levels.columns))

    def scaled(rows: np.ndarray, columns: np.ndarray, factor: float) -> pd.DataFrame:
        return tpm * np.where(np.outer(rows, columns), factor, 1)

    absent, plasmids = rng.random(genes) < 0.15, rng.random(genes) < 0.05
    highest = (tpm.mean(axis="columns").rank(ascending=False) <= 20).to_numpy()
    dominated, first_two = _per_million(scaled(highest, first_half, 8)), np.arange(samples) < 2
    failed = sequenced(tpm.iloc[:, :1], 5 * genes).set_axis(["failed"], axis="columns")
    # Each is the matrix, and the genes and samples whose calls should stay.
    accidents = {
        "a failed library": (tpm.join(failed), tpm),
        "200,000 reads": (sequenced(tpm, 200_000), tpm),
        "15% of genes absent": (_per_million(scaled(absent, first_half | True, 0)), tpm[~absent]),
        "15% of genes absent in half": (_per_million(scaled(absent, first_half, 0)), tpm[~absent]),
        "log2(TPM + 0.01)": (np.log2(tpm + 0.01), tpm),
        "twenty genes dominate": (dominated, tpm),
        "twenty genes dominate, as logs": (np.log2(dominated + 1), tpm),
        "overexpression in two": (scaled(plasmids, first_two, 50), tpm.loc[plasmids, ~first_two]),
        "fractions": (tpm / 1e6, tpm),
        "percent": (tpm / 1e4, tpm),
    }
    clean = calls(tpm)
    return {
        name: (calls(matrix).reindex_like(kept) != clean.reindex_like(kept)).mean(axis=None)
        for name, (matrix, kept) in accidents.items()
    }


def _per_million(values: pd.DataFrame) -> pd.DataFrame:
    return values / values.sum() * 1e6
