"""Tables as JSON holds them."""

from typing import Any

import pandas as pd


def columns_of(table: pd.DataFrame) -> dict[str, list[Any]]:
    """A blank is null."""
    return {name: cells_of(column) for name, column in table.items()}


def cells_of(column: pd.Series) -> list[Any]:
    return column.astype(object).where(column.notna(), None).tolist()
