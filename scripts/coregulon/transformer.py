"""Gene-set aggregation as a scikit-learn transformer."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted, validate_data

from coregulon.errors import InputError, examples
from coregulon.files import PathLike
from coregulon.formats.gmt import read_gmt
from coregulon.formats.input_file import InputFile
from coregulon.formats.table import TableFile
from coregulon.gene_sets.aggregate import Membership
from coregulon.gene_sets.aggregations import AGGREGATIONS, fit_aggregation
from coregulon.gene_sets.collection import group_genes
from coregulon.gene_sets.setsig import MIN_SAMPLES


class GeneSetAggregator(TransformerMixin, BaseEstimator):
    """Turn samples × genes into samples × sets.

    `gene_sets` maps each set's name to its genes, or is the path of a GMT file. Genes are a data
    frame's column names, or an array's column numbers. Genes that the data lack are ignored, and a
    set with none is dropped. `method` is `mean`, `median`, `pca`, `setsig` or `clusters` (as many
    Ward clusters of the sets' genes as there are sets). `setsig` needs labels; with more than two
    classes, it gives each set a column for each class against the rest.
    """

    def __init__(self, gene_sets: Mapping[str, Iterable[Any]] | PathLike, method: str = "mean"):
        self.gene_sets = gene_sets
        self.method = method

    def fit(self, X: Any, y: Any = None) -> Self:
        if self.method not in AGGREGATIONS:
            raise InputError(f"`method` is {self.method!r}. Use one of {examples(AGGREGATIONS)}.")
        X = _with_text_names(X)
        if self.method == "setsig":
            values, labels = validate_data(
                self, X, y, dtype=np.float64, ensure_min_samples=MIN_SAMPLES
            )
            if len(classes := np.unique(labels)) < 2:
                raise InputError("SetSig needs at least two classes, but y has one class.")
            contrasted = classes if len(classes) > 2 else classes[:1]
            firsts = [labels == one for one in contrasted]
        else:
            values = validate_data(self, X, dtype=np.float64)
            firsts = [np.ones(len(values), bool)]
        named = self.gene_sets if isinstance(self.gene_sets, Mapping) else _gmt_sets(self.gene_sets)
        genes: Any = range(self.n_features_in_)
        if hasattr(self, "feature_names_in_"):
            genes = self.feature_names_in_
            named = {name: map(str, members) for name, members in named.items()}
        sets = Membership.among(named, genes)
        if not sets.names:
            raise InputError(
                f"No gene of any set is among the columns ({examples(genes)}). Give samples in "
                "rows and genes in columns, named as in the sets."
            )
        self.aggregates_ = [fit_aggregation(self.method, sets, values, first) for first in firsts]
        self.set_names_ = sets.names
        if len(firsts) > 1:
            self.set_names_ = [f"{name} ({one})" for one in contrasted for name in sets.names]
        if self.method == "clusters":
            count = min(len(sets.names), len(sets.genes))
            self.set_names_ = [f"cluster{number}" for number in range(count)]
        return self

    def transform(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        values = validate_data(self, _with_text_names(X), dtype=np.float64, reset=False)
        return np.hstack([aggregate(values) for aggregate in self.aggregates_])

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        check_is_fitted(self)
        return np.array(self.set_names_, object)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = self.method == "setsig"
        return tags


def _with_text_names(values: Any) -> Any:
    """scikit-learn ignores column names that are numbers, as Entrez identifiers are."""
    return values.rename(columns=str, copy=False) if isinstance(values, pd.DataFrame) else values


def _gmt_sets(path: PathLike) -> dict[str, list[str]]:
    file = InputFile(os.fspath(path))
    if (table := read_gmt(TableFile(file), is_declared=True)) is None:
        raise file.error("it is no GMT file. Each line needs a name, a description and genes.")
    return group_genes(table.assign(gene=table["names"].str[0]), "set")
