"""Order statistics of rows that have gaps. NumPy's own loop over such rows in Python."""

import numpy as np


class SortedRows:
    """A row with no value gives NaN."""

    def __init__(self, values: np.ndarray) -> None:
        self._ordered = np.sort(np.ascontiguousarray(values), axis=1)
        self.last = np.maximum(np.count_nonzero(~np.isnan(self._ordered), axis=1) - 1, 0)

    def at(self, places: np.ndarray) -> np.ndarray:
        return self._ordered[np.arange(len(places)), places].astype(float)

    def quantile(self, share: float) -> np.ndarray:
        place = share * self.last
        below, above = self.at(np.floor(place).astype(int)), self.at(np.ceil(place).astype(int))
        return below + place % 1 * (above - below)


def medians(values: np.ndarray) -> np.ndarray:
    return SortedRows(values).quantile(0.5)
