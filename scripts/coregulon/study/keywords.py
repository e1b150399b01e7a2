"""Put `read_study`'s keywords where a study file would have them."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from coregulon.errors import InputError
from coregulon.files import PathLike
from coregulon.study_file.document import Document, load_schema, read_document
from coregulon.study_file.load import find_study

NAME = "study"


def as_document(study: PathLike | None, keywords: Mapping[str, Any]) -> Document:
    if study is None:
        if keywords.keys().isdisjoint(["matrix", "geo", "cel", "expression"]):
            raise InputError("Give read_study a study file, or expression values as `matrix=`.")
        document = Document("read_study", {"name": NAME, "expression": [{"name": NAME}]})
    elif isinstance(study, str | os.PathLike):
        document = read_document(find_study(os.fspath(study)))
    else:
        raise InputError("Give read_study's tables by keyword, as in `read_study(matrix=counts)`.")
    if not keywords or not isinstance(content := document.content, dict):
        return document
    rules, frames = load_schema("study.schema.yaml")["properties"], dict[str, pd.DataFrame]()
    of_source, of_annotation = (
        rules["expression"]["items"]["properties"],
        rules["annotation"]["properties"],
    )
    for key, given in keywords.items():
        if given is None:
            continue
        if key in of_annotation:
            place, rule = content.setdefault("annotation", {}), of_annotation[key]
        elif key in of_source and key != "name":
            place, rule = _only_source(content, key), of_source[key]
        else:
            place, rule = content, {}
        value = _plain(given, key, "file" in rule.get("title", "") and key != "geo", frames)
        is_section = not rule and isinstance(value, dict) and isinstance(place.get(key), dict)
        place[key] = place[key] | value if is_section else value
    return replace(document, frames=frames)


def _only_source(content: dict[str, Any], key: str) -> dict[str, Any]:
    match content.get("expression"):
        case [dict() as source] | (dict() as source):
            return source
    raise InputError(f"The study does not have just one source, so set `{key}` in its file.")


def _plain(value: Any, key: str, is_file: bool, frames: dict[str, pd.DataFrame]) -> Any:
    """Plain types, with each frame replaced by a name under which `frames` holds it."""
    if isinstance(value, pd.DataFrame | pd.Series):
        name = f"the `{key}` frame"
        name += f" {len(frames) + 1}" if name in frames else ""
        frames[name] = _checked(pd.DataFrame(value), key, name)
        return {"path": name, "decimal": "."}
    if isinstance(value, np.ndarray):
        raise InputError(f"`{key}` needs labels. Give it as a DataFrame, not as an array.")
    if isinstance(value, os.PathLike) or (is_file and isinstance(value, str)):
        return str(Path(value).expanduser().absolute())  # not relative to a study file
    if isinstance(value, Mapping):
        return {name: _plain(one, name, name == "path", frames) for name, one in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(one, key, is_file, frames) for one in value]
    return value.item() if isinstance(value, np.generic) else value


def _checked(frame: pd.DataFrame, key: str, name: str) -> pd.DataFrame:
    if frame.empty:
        raise InputError(f"{name} is empty. Give one with rows and columns, or leave it out.")
    if frame.columns.nlevels > 1:
        raise InputError(f"{name} has several levels of headers. Give each column one name.")
    if key != "matrix" or frame.index.names != [None] or frame.index.dtype.kind not in "iu":
        return frame
    if not frame.index.equals(pd.RangeIndex(len(frame))):  # numbers that name genes, as Entrez's do
        return frame.rename_axis("gene")
    if all(dtype.kind in "iuf" for dtype in frame.dtypes):
        raise InputError(f"{name} does not name its genes. Put them in its index.")
    return frame
