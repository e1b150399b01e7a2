"""The methods under another treatment of outliers, refitting only the sets that it changes."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from coregulon.activity.inputs import activity_input
from coregulon.activity.methods import Calls
from coregulon.activity.multimm.fits import Fits, fit_mixtures, load_fits, sets_to_fit
from coregulon.activity.outliers import Outliers
from coregulon.activity.sampler import Chain
from coregulon.activity.sets import Partition
from coregulon.files import PathLike
from coregulon.study.data import Study

GENES_AT_ONCE = 256  # bounds the memory


@dataclass(frozen=True)
class FittedStudy:
    """The activity stage's fits, and what they were made from."""

    matrix: pd.DataFrame
    sets: Partition
    fits: Fits
    chain: Chain
    outliers: Outliers
    seed: int

    def fits_valid_under(self, outliers: Outliers) -> Fits:
        """A fit depends only on its own genes, so it stands if neither treatment touches them."""
        if outliers == self.outliers:
            return self.fits
        touched = set(np.flatnonzero(self._touches(outliers) | self._touches(self.outliers)))
        return {members: fit for members, fit in self.fits.items() if touched.isdisjoint(members)}

    def calls_under(self, outliers: Outliers, threads: int = 1) -> Calls:
        valid = self.fits_valid_under(outliers)
        lacking = [members for members in sets_to_fit(self.sets) if members not in valid]
        fresh = fit_mixtures(self.matrix, lacking, self.chain, outliers, self.seed, threads)
        return Calls(self.matrix, self.sets, valid | fresh, outliers, threads)

    def _touches(self, outliers: Outliers) -> np.ndarray:
        values = np.ascontiguousarray(self.matrix, float)
        blocks = (values[at : at + GENES_AT_ONCE] for at in range(0, len(values), GENES_AT_ONCE))
        changed = ((outliers.clip(own) != own) | outliers.dropped(own[:, None]) for own in blocks)
        return np.concatenate([block.any(axis=1) for block in changed])


def fitted_study(study: Study, shards: Iterable[PathLike]) -> FittedStudy:
    """`shards` are the files of the study's fits."""
    settings = study.settings["activity"]
    chain, outliers = Chain.of(settings), Outliers.of(settings)
    return FittedStudy(
        *activity_input(study), load_fits(shards), chain, outliers, study.settings["seed"]
    )
