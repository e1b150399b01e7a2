"""The result's tables: their words, and how arrays with a row for each contrast become them."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

Columns = Mapping[str, np.ndarray]  # each broadcasts to contrasts × items
CONTRAST = ["series", "reference", "phenotype"]
IS_KEPT = "is_kept"  # a column that says which items each contrast has a row for
FDR = 0.05
MOST_SHOWN = 6  # contrasts, in the figures and in the report's text
MOST_GENE_ROWS, MOST_SET_ROWS = 80_000, 30_000  # of the others, in the report
OPERONS, REGULONS, FUNCTIONS = "OPR", "TF", "GO_KEGG"
VOOM, TREND = "voom", "trend"
CONFOUNDED, NO_REPLICATES, TOO_FEW_GENES = "confounded", "no replicates", "too few genes"
GENE_COLUMNS = (
    "gene", "name", "log2_change", "low", "high", "p_value", "q_value", "reference_activity",
    "phenotype_activity", "switched",
)  # fmt: skip
SUMMARY_COLUMNS = (
    "reference_samples", "phenotype_samples", "method", "adjusted_for", "not_tested", "genes",
    "up", "down",
)  # fmt: skip


def long_table(parts: list[tuple[Columns, Columns]], names: Iterable[str]) -> pd.DataFrame:
    """Each part is the `CONTRAST` labels and the named columns of some contrasts."""
    headers = [*CONTRAST, *names]
    blocks = []
    for labels, named in (part for part in parts if part[1]):
        part = {IS_KEPT: np.array(True), **labels, **named}
        is_kept, *block = np.broadcast_arrays(*(part[name] for name in (IS_KEPT, *headers)))
        blocks.append(block if is_kept.all() else [cells[is_kept] for cells in block])
    if not blocks:
        return pd.DataFrame(columns=headers)
    columns = (np.concatenate(arrays, axis=None) for arrays in zip(*blocks, strict=True))
    return pd.DataFrame(dict(zip(headers, columns, strict=True)), copy=False)


def shown_contrasts(summary: pd.DataFrame) -> pd.DataFrame:
    """The first few, with those that could be tested before the others."""
    return summary.sort_values("not_tested", key=pd.notna, kind="stable").head(MOST_SHOWN)


def rows_of(table: pd.DataFrame, contrast: Mapping[str, object]) -> pd.DataFrame:
    for key in reversed(CONTRAST):
        table = table[table[key].to_numpy() == contrast[key]]
    return table


def shown_rows(
    table: pd.DataFrame, summary: pd.DataFrame, most: int, order: pd.Series | None = None
) -> pd.DataFrame:
    """All rows of the first few contrasts, and each other one's equal part of `most` rows.

    Those come first by `order`, or else are the surest. `is_cut` marks a contrast that lost rows.
    """
    if table.empty:
        return table.assign(is_cut=False)
    if order is None:
        order = table["p_value"].fillna(1 + 1 / (1 + table["log2_change"].abs())).fillna(2)
    contrasts = table.groupby(CONTRAST, sort=False).ngroup()
    firsts = pd.MultiIndex.from_frame(table.loc[~contrasts.duplicated(), CONTRAST])
    is_whole = firsts.isin(pd.MultiIndex.from_frame(shown_contrasts(summary)[CONTRAST]))
    is_cut = (~is_whole & (np.bincount(contrasts) > most // len(summary)))[contrasts]
    is_kept = ~is_cut | (order.groupby(contrasts).rank("first") <= most // len(summary))
    return table[is_kept].assign(is_cut=is_cut[is_kept])
