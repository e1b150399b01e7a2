"""What shows whether a source's samples can be trusted: spread, main axes and replicates."""

import numpy as np
import pandas as pd

from coregulon.expression.detection import detected_genes, failed_libraries
from coregulon.expression.scale import Scaling

PERCENTILES = (5, 25, 50, 75, 95)
# A sample is flagged at this many times the usual distance between replicates...
FAR = 3.0
# ...or if another phenotype's sample is this many times nearer than any replicate.
NEARER = 2.0


def describe_samples(matrix: pd.DataFrame, sheet: pd.DataFrame, scaling: Scaling) -> pd.DataFrame:
    """A row for each sample of the matrix, which the sheet lists in the same order."""
    table = sheet[["sample", "series", "phenotype"]].copy()
    values = matrix.to_numpy()
    table[[f"p{percent}" for percent in PERCENTILES]] = np.nanpercentile(values, PERCENTILES, 0).T
    scores, shares = principal_axes(matrix.dropna().to_numpy())
    table[["pc1", "pc2"]], table[["pc1_share", "pc2_share"]] = scores, shares
    series = (group for _, group in table.groupby("series"))
    table = table.join(pd.concat(_neighbours(values[:, one.index], one) for one in series))
    apart, other = table["replicate_distance"], table["other_distance"]
    usual = apart.dropna().median() if apart.notna().any() else np.nan
    is_swapped = (apart > NEARER * other) & (apart > NEARER * usual)
    detected, failed = detected_genes(values), scaling.is_absolute & failed_libraries(values)
    reasons = "failed library", "nearer another phenotype", "far from its replicates"
    table["flag"] = np.select([failed, is_swapped, apart > FAR * usual], reasons, "")
    reads = scaling.to_counts(scaling.measured(matrix)).sum().round() if scaling.depths else np.nan
    table["reads"], table["detected_genes"] = np.asarray(reads), detected
    return table.round(4)


def principal_axes(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The samples' scores on the first two axes of genes × samples, and the variance shares."""
    scores, shares = np.zeros((values.shape[1], 2)), np.zeros(2)
    centred = values - values.mean(axis=1, keepdims=True)
    if not (total := np.vdot(centred, centred)):
        return scores, shares
    # Subspace iteration (Halko et al. 2011): a full decomposition would grow with the cube.
    basis = np.random.default_rng(0).standard_normal((len(centred), 12))
    for _ in range(7):
        basis = np.linalg.qr(centred @ (centred.T @ basis)).Q
    _, lengths, axes = np.linalg.svd(basis.T @ centred, full_matrices=False)
    for at, (length, axis) in enumerate(zip(lengths[:2], axes, strict=False)):
        scores[:, at] = length * axis * np.sign(axis[np.abs(axis).argmax()])
        shares[at] = length**2 / total
    return scores, shares


def _neighbours(values: np.ndarray, samples: pd.DataFrame) -> pd.DataFrame:
    """Root-mean-square distances to the nearest replicate, and to the nearest other sample."""
    phenotypes = samples["phenotype"].factorize()[0]
    described = phenotypes >= 0
    values = values[~np.isnan(values).any(axis=1)][:, described]
    phenotypes, names = phenotypes[described], samples["sample"].to_numpy()[described]
    squares = np.einsum("gs,gs->s", values, values)
    distances = np.add.outer(squares, squares) - 2 * (values.T @ values)
    distances = np.sqrt(distances.clip(0) / max(1, len(values)))
    np.fill_diagonal(distances, np.inf)
    same = phenotypes[:, None] == phenotypes
    own, other = np.where(same, distances, np.inf), np.where(same, np.inf, distances)
    found = pd.DataFrame(index=samples.index[described])
    found["replicate_distance"] = own.min(axis=1, initial=np.inf)
    found["other_distance"] = other.min(axis=1, initial=np.inf)
    found = found.replace(np.inf, np.nan)
    nearest = names[other.argmin(axis=1)] if len(names) else names
    return found.assign(other_sample=np.where(found["other_distance"].notna(), nearest, ""))
