"""Whether a study names a metabolic model. The Snakefile reads this."""

from collections.abc import Mapping
from typing import Any


def has_model(settings: Mapping[str, Any]) -> bool:
    return any(settings["validation"][key] for key in ("model", "cobra_model"))
