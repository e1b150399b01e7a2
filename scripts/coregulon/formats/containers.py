"""Tables inside R's and AnnData's files, as frames by their names."""

import io
import warnings
from typing import Any

import numpy as np
import pandas as pd

from coregulon.errors import InputError
from coregulon.formats.input_file import InputFile
from coregulon.formats.text import too_large

R_STARTS = (b"X\n\0\0\0", b"RDX2\n", b"RDX3\n")
HDF5_START = b"\x89HDF\r\n"
MAX_VALUES = 60_000_000


def read_r_data(content: bytes, file: InputFile) -> dict[str, pd.DataFrame]:
    import rdata  # slow to import, and seldom needed

    is_workspace = content.startswith(b"RDX")
    try:
        with warnings.catch_warnings(action="ignore"):  # about each class that it does not know
            parsed = rdata.parser.parse_data(content, extension=".rda" if is_workspace else ".rds")
            found = rdata.conversion.convert(parsed)
    except Exception as error:  # rdata has no error class of its own
        raise _no_r_table(file) from error
    objects = found if isinstance(found, dict) else {"table": found}
    frames = {
        str(name): one.to_pandas() if hasattr(one, "to_pandas") else one
        for name, one in objects.items()
    }
    tables = {name: one for name, one in frames.items() if isinstance(one, pd.DataFrame)}
    if not tables:
        raise _no_r_table(file)
    return {name: table.rename_axis(index=None, columns=None) for name, table in tables.items()}


def _no_r_table(file: InputFile) -> InputError:
    return file.error("this R data holds no plain matrix or data frame. Save it with write.csv.")


def read_anndata(content: bytes, file: InputFile) -> dict[str, pd.DataFrame]:
    """`X` as genes × samples, and `obs` as a sample sheet."""
    import h5py

    try:
        with h5py.File(io.BytesIO(content)) as data:
            samples, genes = _described(data["obs"]), _described(data["var"])
            if len(samples) * len(genes) > MAX_VALUES:
                raise too_large(file.path, f"{MAX_VALUES:,} values")
            values = pd.DataFrame(_dense(data["X"]).T, genes.index.rename("gene"), samples.index)
    except InputError:
        raise
    except (OSError, KeyError, TypeError, ValueError) as error:
        raise file.error(
            "this HDF5 file is no .h5ad of anndata 0.8 or later. Save its values as a table."
        ) from error
    # Numbers about the samples would make the sheet pass for a second matrix.
    return {"X": values, "obs": samples.select_dtypes(object)}


def _described(group: Any) -> pd.DataFrame:
    columns = {name: _column(group[name]) for name in group.attrs["column-order"]}
    return pd.DataFrame(columns, _column(group[group.attrs["_index"]]))


def _column(stored: Any) -> np.ndarray:
    if hasattr(stored, "dtype"):
        return stored.asstr()[:] if stored.dtype.kind in "OS" else stored[:]
    if "codes" in stored:  # a missing value has the code -1
        return np.array([*map(str, _column(stored["categories"])), ""], object)[stored["codes"][:]]
    return np.where(stored["mask"][:], "", _column(stored["values"]).astype(object))


def _dense(stored: Any) -> np.ndarray:
    if hasattr(stored, "dtype"):
        return stored[:]
    values = np.zeros(stored.attrs["shape"])
    lines = values if stored.attrs["encoding-type"] == "csr_matrix" else values.T
    sizes = np.diff(stored["indptr"][:])
    lines[np.repeat(np.arange(len(sizes)), sizes), stored["indices"][:]] = stored["data"][:]
    return values
