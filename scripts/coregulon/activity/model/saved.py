"""The saved fit: gzipped JSON with all that new samples need. See docs/methods/activity.md."""

import gzip
import json
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from coregulon.activity.model.model import Genome, Model, Modes
from coregulon.activity.model.profile import Profile
from coregulon.errors import InputError
from coregulon.expression.scale import DESCRIPTIONS, Scaling
from coregulon.files import PathLike, atomic_write
from coregulon.formats.text import read_bytes
from coregulon.gene_sets.collection import GeneSets
from coregulon.study.data import Study

FORMAT, VERSION = "coregulon-model", 2
NAME_COLUMNS = ("gene", "name", "old_ids", "synonyms")
# The released format's keys for fields that the code names otherwise.
_KEYS = {"outlier_share": "stray_share", "pseudocount": "offset"}
_FIELDS = {key: name for name, key in _KEYS.items()}
REMEDY = "Copy activity/model.json.gz from the study's results again, or rerun its `activity`."


@dataclass(frozen=True)
class SavedFit:
    genes: list[str]
    model: Model
    scaling: Scaling
    profile: Profile
    names: dict[str, list[str]] = field(default_factory=dict)  # by `NAME_COLUMNS`
    gene_sets: dict[str, GeneSets] = field(default_factory=dict)  # by type


def annotated(fit: SavedFit, study: Study) -> SavedFit:
    """The fit, with the genes' other names and the gene sets that new samples will need."""
    names = {column: study.genes[column].fillna("").tolist() for column in NAME_COLUMNS}
    return replace(fit, names=names, gene_sets=dict(study.gene_sets))


def save_fit(fit: SavedFit, path: PathLike) -> None:
    content = {"format": FORMAT, "version": VERSION, **asdict(fit)}
    content["model"]["genome"] = _renamed(content["model"]["genome"], _KEYS)
    del content["scaling"]["depths"]  # new samples have their own
    content["scaling"] = _renamed(content["scaling"], _KEYS)
    text = json.dumps(content, default=np.ndarray.tolist, allow_nan=False)
    with atomic_write(path) as scratch:
        scratch.write_bytes(gzip.compress(text.encode(), compresslevel=1, mtime=0))


def load_fit(path: PathLike) -> SavedFit:
    text = read_bytes(path)
    try:
        content = json.loads(text)
    except ValueError as error:
        raise InputError(f"{path}: it is damaged, or is no saved fit. {REMEDY}") from error
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise InputError(f"{path}: it is no saved fit. {REMEDY}")
    if isinstance(version := content.get("version"), int) and version > VERSION:
        raise InputError(
            f"{path}: it has format version {version}, and this Coregulon reads up to {VERSION}. "
            "Upgrade Coregulon."
        )
    try:
        return _parse(content)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"{path}: it is damaged ({error}). {REMEDY}") from error


def _parse(content: dict[str, Any]) -> SavedFit:
    genes, model, profile = list(content["genes"]), content["model"], content["profile"]
    count = len(genes)

    shared = _renamed(model["genome"], _FIELDS)
    genome = Genome(**{key: float(_numbers(shared, key, ())) for key in shared})

    def modes(saved: dict[str, Any]) -> Modes:
        means, on = _numbers(saved, "means", (count, 2)), _numbers(saved, "on", (count, 2), 0, 1)
        spread = _numbers(saved, "spread", (count,), np.finfo(float).tiny)
        if content["version"] == 1:
            saved = saved | _implied_by_version_1(genome, means, on, spread)
        return Modes(
            means,
            on,
            spread,
            _numbers(saved, "high_share", (count,), 0, 1),
            _numbers(saved, "cut", (count,)),
            _numbers(saved, "slope", (count,), 0),
            _numbers(saved, "graded", (count,), 0, 1),
        )

    fit = SavedFit(
        genes,
        Model(
            genome,
            modes(model["alone"]),
            modes(model["together"]),
            _numbers(model, "set_of_gene", (count,), 0, count).astype(np.intp),
            _numbers(model, "confidence", (count,), 0, 1),
        ),
        Scaling(**_renamed(content["scaling"], _FIELDS)),
        Profile(
            _numbers(profile, "typical", (count,)),
            _numbers(profile, "least_shifts", (2,)),
            _numbers(profile, "most_shifts", (2,)),
            float(profile["lowest"]),
            bool(profile["whole_numbers"]),
        ),
        {column: list(cells) for column, cells in content["names"].items()},
        {kind: dict(sets) for kind, sets in content["gene_sets"].items()},
    )
    sound = {
        "version": content["version"] in (1, VERSION),
        "genes": len(set(genes)) == count,
        "genome": genome.spread > 0 and 0 < genome.outlier_share < 1,
        "scaling": fit.scaling.scale in DESCRIPTIONS,
        "names": len({len(cells) for cells in fit.names.values()}) <= 1,
    }
    for key, holds in sound.items():
        if not holds:
            raise ValueError(f"`{key}` is wrong")
    return fit


def _renamed(content: dict[str, Any], names: dict[str, str]) -> dict[str, Any]:
    return {names.get(key, key): value for key, value in content.items()}


def _implied_by_version_1(
    genome: Genome, means: np.ndarray, on: np.ndarray, spread: np.ndarray
) -> dict[str, np.ndarray]:
    """It judged only outliers by level: between a switching gene's modes, or else the genome's."""
    off_level = genome.off_level + (1 - on[:, 0]) * (means[:, 0] - genome.off_level)
    on_level = genome.on_level + (on[:, 1] - on[:, 0]) * (means[:, 1] - genome.on_level)
    slope = np.maximum(on_level - off_level, 0) / (genome.level_spread**2 + spread**2)
    return {"cut": (off_level + on_level) / 2, "slope": slope, "graded": np.zeros_like(spread)}


def _numbers(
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
