"""A DataFrame as the rows that it would have in a file, so that it meets the same checks."""

from collections.abc import Iterator

import pandas as pd

CELLS_AT_ONCE = 20_000


def frame_rows(frame: pd.DataFrame) -> Iterator[tuple[int, list[str]]]:
    """The header is line 1. The index is a column, unless it only numbers the rows."""
    if frame.index.names != [None] or frame.index.dtype.kind not in "iu":
        frame = frame.reset_index(allow_duplicates=True, names=_index_headers(frame))
    yield 1, [str(header).strip() for header in frame.columns]
    step = max(1, CELLS_AT_ONCE // max(1, frame.shape[1]))
    for start in range(0, len(frame), step):
        block = frame.iloc[start : start + step].to_numpy(object, na_value="")
        for line, row in enumerate(block.tolist(), start + 2):
            if any(cells := [str(cell).strip() for cell in row]):
                yield line, cells


def _index_headers(frame: pd.DataFrame) -> list[str]:
    return ["" if name is None else str(name) for name in frame.index.names]
