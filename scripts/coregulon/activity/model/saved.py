"""The saved fit: gzipped JSON with all that new samples need. See docs/methods/activity.md."""

import gzip
import json
from dataclasses import dataclass
from typing import Any

import numpy as np

from coregulon.activity.model.convergence import Convergence
from coregulon.activity.model.footing import Footing
from coregulon.activity.model.model import Model, Thresholds
from coregulon.activity.model.modes import ModesModel, parse_modes
from coregulon.errors import InputError
from coregulon.files import PathLike, atomic_write
from coregulon.formats.text import read_bytes
from coregulon.new_samples.numbers import numbers
from coregulon.new_samples.reference import Reference

FORMAT, VERSION = "coregulon-model", 3
MODES_VERSIONS = 1, 2
REMEDY = "Copy activity/model.json.gz from the study's results again, or rerun its `activity`."


@dataclass(frozen=True, kw_only=True)
class SavedFit(Reference):
    model: Model | ModesModel


def save_fit(fit: SavedFit, path: PathLike) -> None:
    version = VERSION if isinstance(fit.model, Model) else MODES_VERSIONS[-1]
    content = {"format": FORMAT, "version": version, **fit.plain()}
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
    reference, version = Reference.parse(content), content["version"]
    count, is_modes = len(reference.genes), version in MODES_VERSIONS
    if not is_modes and version != VERSION:
        raise ValueError("`version` is wrong")
    model = parse_modes(content["model"], count, version) if is_modes else _model(content, count)
    return SavedFit(**vars(reference), model=model)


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
            float(numbers(footing, "least_coverage", (), 0)),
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
