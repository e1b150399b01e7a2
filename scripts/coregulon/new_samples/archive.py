"""The saved form of a classifier or of regulators' scores: NumPy arrays, and JSON. No pickle."""

import json
import zipfile
import zlib
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar, get_type_hints

import numpy as np

from coregulon.errors import InputError
from coregulon.files import PathLike, atomic_write
from coregulon.new_samples.reference import Reference

Fitted = TypeVar("Fitted")

VERSION = 1
_DAMAGE = (
    OSError, EOFError, zipfile.BadZipFile, zlib.error, KeyError, IndexError, TypeError, ValueError,
    AttributeError,
)  # fmt: skip


def save_archive(kind: str, fitted: object, reference: Reference, path: PathLike) -> None:
    """Each field of the dataclass is an array, named like `model.features.centre`."""
    header = {"format": f"coregulon-{kind}", "version": VERSION, **reference.plain()}
    text = json.dumps(header, default=np.ndarray.tolist, allow_nan=False).encode()
    with atomic_write(path) as scratch:
        np.savez(
            scratch, allow_pickle=False, header=np.frombuffer(text, np.uint8), **_arrays(fitted)
        )


def load_archive(
    kind: str, cls: type[Fitted], path: PathLike, try_out: Callable[[Fitted], object]
) -> tuple[Fitted, Reference]:
    """`try_out` uses what was loaded, so that arrays which do not fit together are refused here."""
    try:
        with np.load(path, allow_pickle=False) as saved:
            header = json.loads(saved["header"].tobytes())
            if header["format"] != f"coregulon-{kind}":
                raise ValueError("it is of another kind")
            if header["version"] <= VERSION:
                try_out(fitted := _rebuilt(cls, saved))
                return fitted, Reference.parse(header)
    except _DAMAGE as error:
        raise InputError(
            f"{path}: it is damaged ({error}). Copy it again, or rerun the study's `{kind}`."
        ) from error
    raise InputError(
        f"{path}: it has format version {header['version']}, and this Coregulon reads up to "
        f"{VERSION}. Upgrade Coregulon."
    )


def _arrays(fitted: Any, prefix: str = "") -> dict[str, Any]:
    arrays: dict[str, Any] = {}
    for one in fields(fitted):
        if is_dataclass(value := getattr(fitted, one.name)):
            arrays |= _arrays(value, f"{prefix}{one.name}.")
        else:
            array = np.asarray(value)
            arrays[prefix + one.name] = array.astype(str) if array.dtype == object else array
    return arrays


def _rebuilt(cls: Any, saved: Mapping[str, np.ndarray], prefix: str = "") -> Any:
    values = {}
    for name, kind in get_type_hints(cls).items():
        if is_dataclass(kind):
            values[name] = _rebuilt(kind, saved, f"{prefix}{name}.")
        else:
            values[name] = (
                saved[prefix + name] if kind is np.ndarray else saved[prefix + name].tolist()
            )
    return cls(**values)
