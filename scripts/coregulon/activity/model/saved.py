"""The saved fit: gzipped JSON with all that new samples need. See docs/methods/activity.md."""

import gzip
import json
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from coregulon.activity.model.convergence import Convergence
from coregulon.activity.model.footing import Footing
from coregulon.activity.model.model import Model, Thresholds
from coregulon.activity.model.modes import ModesModel, parse_modes
from coregulon.activity.model.numbers import numbers
from coregulon.activity.model.profile import Profile
from coregulon.errors import InputError
from coregulon.expression.scale import DESCRIPTIONS, Scaling
from coregulon.files import PathLike, atomic_write
from coregulon.formats.text import read_bytes
from coregulon.gene_sets.collection import GeneSets
from coregulon.study.data import Study

FORMAT, VERSION = "coregulon-model", 3
MODES_VERSIONS = 1, 2
NAME_COLUMNS = ("gene", "name", "old_ids", "synonyms")
REMEDY = "Copy activity/model.json.gz from the study's results again, or rerun its `activity`."


@dataclass(frozen=True)
class SavedFit:
    genes: list[str]
    model: Model | ModesModel
    scaling: Scaling
    profile: Profile
    names: dict[str, list[str]] = field(default_factory=dict)  # by `NAME_COLUMNS`
    gene_sets: dict[str, GeneSets] = field(default_factory=dict)  # by type
    lengths: dict[str, float] = field(default_factory=dict)  # of the genes, where known


def annotated(fit: SavedFit, study: Study) -> SavedFit:
    """The fit, with the genes' other names and lengths and the gene sets, for new samples."""
    names = {column: study.genes[column].fillna("").tolist() for column in NAME_COLUMNS}
    spans = study.genes.set_index("gene")[["start", "end"]].astype(float).reindex(fit.genes)
    lengths = spans["end"] - spans["start"] + 1
    known = lengths[lengths > 0].to_dict()
    return replace(fit, names=names, gene_sets=dict(study.gene_sets), lengths=known)


def save_fit(fit: SavedFit, path: PathLike) -> None:
    version = VERSION if isinstance(fit.model, Model) else MODES_VERSIONS[-1]
    content = {"format": FORMAT, "version": version, **asdict(fit)}
    scaling = content["scaling"]
    del scaling["depths"], scaling["filled"]  # new samples have their own
    scaling["offset"] = scaling.pop("pseudocount")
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
    genes, version, scaling = list(content["genes"]), content["version"], dict(content["scaling"])
    count, is_modes = len(genes), version in MODES_VERSIONS
    if not is_modes and version != VERSION:
        raise ValueError("`version` is wrong")
    scaling["pseudocount"] = scaling.pop("offset")
    fit = SavedFit(
        genes,
        parse_modes(content["model"], count, version) if is_modes else _model(content, count),
        Scaling(**scaling),
        _profile(content["profile"], count),
        {column: list(cells) for column, cells in content["names"].items()},
        {kind: dict(sets) for kind, sets in content["gene_sets"].items()},
        {gene: float(length) for gene, length in content.get("lengths", {}).items()},
    )
    sound = {
        "genes": len(set(genes)) == count,
        "scaling": fit.scaling.scale in DESCRIPTIONS,
        "names": len({len(cells) for cells in fit.names.values()}) <= 1,
        "lengths": all(length > 0 for length in fit.lengths.values()),
    }
    for key, holds in sound.items():
        if not holds:
            raise ValueError(f"`{key}` is wrong")
    return fit


def _model(content: dict[str, Any], count: int) -> Model:
    model, each = content["model"], (count,)
    footing, thresholds = model["footing"], model["thresholds"]
    return Model(
        Footing(
            numbers(footing, "reference", each),
            numbers(footing, "mean", each),
            numbers(footing, "detected", each, 0, 1),
            float(numbers(footing, "pseudocount", (), 0)),
            float(numbers(footing, "middle", ())),
            float(numbers(footing, "unit", (), np.finfo(float).tiny)),
        ),
        Thresholds(
            numbers(thresholds, "typical", each),
            numbers(thresholds, "basal", each),
            numbers(thresholds, "induced", each),
            numbers(thresholds, "inducible", each, 0, 1),
        ),
        numbers(model, "confidence", each, 0, 1),
        {step: Convergence(**record) for step, record in model["convergence"].items()},
    )


def _profile(saved: dict[str, Any], count: int) -> Profile:
    """Versions 1 and 2 know no unusual samples, so only a correlation of nil counts against one."""
    saved = {"unusual": [], "least_correlation": 2.5 / np.sqrt(count)} | saved
    saved.setdefault("pseudocount", float(saved["lowest"] == 0))
    return Profile(
        numbers(saved, "typical", (count,)),
        numbers(saved, "least_shifts", (2,)),
        numbers(saved, "most_shifts", (2,)),
        float(saved["lowest"]),
        bool(saved["whole_numbers"]),
        float(numbers(saved, "pseudocount", (), 0)),
        [numbers({"unusual": one}, "unusual", (count,)) for one in saved["unusual"]],
        float(saved["least_correlation"]),
    )
