"""Numbers from a saved fit, checked for shape and range."""

from typing import Any

import numpy as np


def numbers(
    saved: dict[str, Any],
    key: str,
    shape: tuple[int, ...],
    least: float = -np.inf,
    most: float = np.inf,
) -> np.ndarray:
    found = np.array(saved[key], float)
    if found.shape != shape or not (np.isfinite(found) & (least <= found) & (found <= most)).all():
        raise ValueError(f"`{key}` is wrong")
    return found
