"""Gene sets and gene activity for bacterial expression data. docs/python.md shows the way in."""

from typing import TYPE_CHECKING, Any

from coregulon.errors import InputError
from coregulon.lazy import imported
from coregulon.version import __version__

if TYPE_CHECKING:
    from coregulon.activity.recommended import fit_activity
    from coregulon.classification.evaluation import evaluate_gene_sets
    from coregulon.classifier.recommended import fit_classifier
    from coregulon.contrasts.comparison import compare_conditions
    from coregulon.regulators.scores import score_regulators
    from coregulon.study.read import read_study

# Each is imported on first use, so that `import coregulon` loads no other library.
_HOMES = {
    "compare_conditions": "contrasts.comparison",
    "evaluate_gene_sets": "classification.evaluation",
    "fit_activity": "activity.recommended",
    "fit_classifier": "classifier.recommended",
    "read_study": "study.read",
    "score_regulators": "regulators.scores",
}
__all__ = [
    "InputError",
    "__version__",
    "compare_conditions",
    "evaluate_gene_sets",
    "fit_activity",
    "fit_classifier",
    "read_study",
    "score_regulators",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'coregulon' has no attribute {name!r}")
    return imported(f"{_HOMES[name]}.{name}")


def __dir__() -> list[str]:
    return __all__
