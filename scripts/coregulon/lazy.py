"""Refer to library code without depending on it."""

import importlib
from typing import Any


def imported(name: str) -> Any:
    """The object at a dotted path within the library.

    Fingerprints and conda environments do not follow this import, so no rule may rely on it.
    """
    module, _, attribute = name.rpartition(".")
    return getattr(importlib.import_module(f"coregulon.{module}"), attribute)
