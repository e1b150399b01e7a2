"""The decorator for every Numba kernel."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numba
from platformdirs import user_cache_path

from coregulon.files import is_writable
from coregulon.fingerprint import fingerprint

Function = TypeVar("Function", bound=Callable[..., Any])

# Lets sums vectorise, while NaN and infinity keep their meaning.
REORDER_SUMS = {"reassoc", "contract", "nsz", "arcp"}


def kernel(**options: Any) -> Callable[[Function], Function]:
    """Compile a function that releases the GIL, cached on disk; `options` go to `numba.njit`."""
    # A callee with reordered sums would round differently when freshly compiled than when cached:
    # only the cache holds the copy that was optimised again inside its caller.
    options.setdefault("forceinline", bool(options.get("fastmath")))

    def decorate(function: Function) -> Function:
        # Numba checks only the kernel's own file, so a cache could hold an outdated callee.
        usual_folder = numba.config.CACHE_DIR
        numba.config.CACHE_DIR = folder = _cache_folder(function.__code__.co_filename)
        try:
            jit = numba.njit(cache=bool(folder), nogil=True, error_model="numpy", **options)
            return jit(function)
        finally:
            numba.config.CACHE_DIR = usual_folder

    return decorate


@cache
def _cache_folder(file: str) -> str:
    """Empty where the home folder cannot be written to: each process then compiles anew."""
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("coregulon") / "kernels"
    folder = Path(root, fingerprint(Path(file)))
    return str(folder) if is_writable(folder) else ""
