"""A study as the workflow's first steps saved it."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import pandas as pd

from coregulon.download.missed import why_missed
from coregulon.errors import InputError
from coregulon.expression.scale import Scaling
from coregulon.files import PathLike
from coregulon.gene_sets.collection import GeneSets
from coregulon.gene_sets.files import load_collections
from coregulon.store import load_matrix, load_table, load_text_table
from coregulon.study.data import NO_SOURCE, Study

Part = TypeVar("Part")


class SavedStudy(Study):
    """Each part is opened on first use, from the rule's input of that name.

    A rule gives only the parts and settings that it needs, so that no other change reruns it. To
    use one that it does not give is an error.
    """

    def __init__(self, inputs: Any, settings: Mapping[str, Any] | None = None) -> None:
        self._inputs = inputs
        vars(self).update(settings=settings or {}, notes=[])

    @cached_property
    def genes(self) -> pd.DataFrame:
        return load_table(self._inputs.genes)

    @cached_property
    def matrices(self) -> Mapping[str, pd.DataFrame]:
        return _by_name(self._inputs.matrices, load_matrix)

    @cached_property
    def sheets(self) -> Mapping[str, pd.DataFrame]:
        if not (sheets := _by_name(self._inputs.sheets, load_text_table)):
            raise InputError(NO_SOURCE)
        return sheets

    @cached_property
    def scalings(self) -> Mapping[str, Scaling]:
        return _by_name(self._inputs.scalings, Scaling.load)

    @cached_property
    def activity_source(self) -> str:
        return _name(self._inputs.scalings[0])

    @cached_property
    def annotation(self) -> Mapping[str, pd.DataFrame]:
        return _by_name(self._inputs.annotation, load_table)

    @cached_property
    def gene_sets(self) -> Mapping[str, GeneSets]:
        return load_collections(self._inputs.gene_sets)


def _by_name(paths: Iterable[PathLike], load: Callable[[PathLike], Part]) -> dict[str, Part]:
    return {_name(path): load(path) for path in paths if not why_missed(path)}


def _name(path: PathLike) -> str:
    return Path(path).name.partition(".")[0]
