"""The recommended activity call. docs/methods/activity.md describes its model."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from coregulon import store
from coregulon.activity.inputs import activity_input, require_levels
from coregulon.activity.model import tables
from coregulon.activity.model.fit import fit_model
from coregulon.activity.model.saved import SavedFit, save_fit
from coregulon.activity.sets import Partition, check_matrix
from coregulon.files import PathLike
from coregulon.lazy import imported
from coregulon.new_samples.profile import Profile
from coregulon.notes import Note, collect
from coregulon.parallel import ALL_CORES, one_blas_thread
from coregulon.study.data import Study, checked_study


@dataclass(frozen=True, eq=False)
class Activity:
    states: pd.DataFrame  # genes × samples: the probability of being on
    genes: pd.DataFrame = field(repr=False)
    operons: pd.DataFrame = field(repr=False)
    switching: pd.DataFrame = field(repr=False)  # operons that switch × samples
    notes: list[Note] = field(repr=False)
    bare_fit: SavedFit = field(repr=False)  # without the genes' other names and the gene sets
    study: Study = field(repr=False)

    @property
    def fit(self) -> SavedFit:
        """What `apply_fit` needs for new samples."""
        return self.bare_fit.annotated(self.study)

    def save(self, folder: PathLike) -> None:
        """Write states.tsv.gz, genes.tsv, operons.tsv and model.json.gz."""
        self.save_tables(folder)
        save_fit(self.fit, Path(folder, "model.json.gz"))

    def save_tables(self, folder: PathLike) -> None:
        store.write_probabilities(self.states, Path(folder, "states.tsv.gz"))
        store.write_table(self.genes, Path(folder, "genes.tsv"))
        store.write_table(self.operons, Path(folder, "operons.tsv"))

    def plot(self) -> Any:
        """A Matplotlib heatmap of the operons that switch."""
        shown = imported("activity.heatmap.arrange")(self.switching)
        shown = imported("activity.heatmap.readable")(shown, self.genes, self.study.genes)
        return imported("activity.heatmap.heatmap")(shown)


def fit_activity(study: Study, threads: int = ALL_CORES) -> Activity:
    """Each gene's probability of being on in each sample of the study's source for activity.

    A value that was filled in gives NaN. The fit needs only one of the `threads`.
    """
    with collect() as notes, one_blas_thread():
        require_levels(checked_study(study))
        matrix, sets = activity_input(study)
        scaling = study.scalings[study.activity_source]
        values = scaling.measured(matrix).to_numpy()
        model, levels = fit_model(values, sets, scaling.pseudocount)
        tables.note_fit(model, matrix.columns[levels.failed])
        profile = Profile.of(matrix, scaling)
    states = pd.DataFrame(model.thresholds.activity(levels), matrix.index, matrix.columns)
    sound = states.loc[:, ~levels.failed]
    return Activity(
        states=states,
        genes=tables.gene_table(matrix[sound.columns], sound, sets),
        operons=tables.operon_table(levels, sound, sets, model),
        switching=tables.switching_operons(sound, sets),
        notes=notes,
        bare_fit=SavedFit(matrix.index.tolist(), scaling, profile, model=model),
        study=study,
    )


def estimate_states(matrix: pd.DataFrame, sets: Partition, threads: int = 1) -> np.ndarray:
    """The model alone: P(active) for a log2 matrix of genes × samples with no missing values."""
    check_matrix(matrix, sets)
    model, levels = fit_model(matrix.to_numpy(float), sets)
    return model.thresholds.activity(levels)
