"""Choose the genes to plot, and tabulate their values, fits and activities."""

import numpy as np
import pandas as pd

from coregulon.activity.methods import Calls
from coregulon.activity.multimm.fit_table import fit_table
from coregulon.activity.multimm.names import MIXTURE_METHODS
from coregulon.activity.outliers import Outliers
from coregulon.identifiers import Resolver
from coregulon.validation.refit import FittedStudy

DEFAULT_GENES = 3


def switching_genes(study: FittedStudy) -> list[str]:
    """The clearest mixtures, one to an operon, preferring those with both states common."""
    fits = [study.fits[row,] for row in range(len(study.matrix))]
    order = np.lexsort(([fit.ln_k for fit in fits], [not 0.1 < fit.pi < 0.9 for fit in fits]))
    first_of_set = ~pd.Series(study.sets.set_of_gene[order]).duplicated()
    return study.matrix.index[order[first_of_set][:DEFAULT_GENES]].tolist()


def gene_fits(calls: Calls, genes: list[str]) -> pd.DataFrame:
    return fit_table(calls).set_index("gene").loc[genes].reset_index()


def gene_values(
    matrix: pd.DataFrame, calls: Calls, outliers: Outliers, genes: list[str]
) -> pd.DataFrame:
    """A row for each gene and sample. `fitted` is the value that its set's fit saw, if any."""
    values = matrix.loc[genes].to_numpy(float)
    sets = calls.sets.set_of_gene[matrix.index.get_indexer(genes)]
    dropped = np.array([calls.fits["multimm"][number].dropped for number in sets])
    columns = {
        "expression": values,
        "fitted": np.where(dropped, np.nan, outliers.clip(values)),
        **{method: calls.activity(method).loc[genes].to_numpy(float) for method in MIXTURE_METHODS},
    }
    index = pd.MultiIndex.from_product([genes, matrix.columns], names=["gene", "sample"])
    return pd.DataFrame(
        {name: found.ravel() for name, found in columns.items()}, index
    ).reset_index()


def described(fits: pd.DataFrame, resolver: Resolver, levels: pd.DataFrame) -> pd.DataFrame:
    """The fits with each gene's name, and the recommended model's off and on levels."""
    names = resolver.genes.set_index("gene")["name"]
    table = fits.merge(levels[["gene", "off_level", "on_level"]], how="left", on="gene")
    table.insert(2, "name", table["gene"].map(names).fillna(table["gene"]))
    return table
