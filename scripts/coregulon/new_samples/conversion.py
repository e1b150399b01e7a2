"""Bring a new sample of counts, linear values or logs to a study's log2 values, or say why not."""

from dataclasses import dataclass
from functools import cached_property
from typing import NoReturn

import numpy as np
import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.expression.detection import amounts, has_zeros
from coregulon.expression.scale import (
    DESCRIPTIONS,
    HIGHEST_LOG,
    LOG_FACTORS,
    Scaling,
    recognise_scale,
)
from coregulon.new_samples.profile import Profile, mostly_whole
from coregulon.notes import note

FEWEST_GENES = 200  # that show a sample's scale, and whether it resembles the study's
LENGTH_SLOPE = 0.6  # reads grow with gene length at a slope of 1, and levels at about 0
SPREADS = 0.85, 1.5  # of log2 values, against the study's; a natural log has 0.69
TAILS = 1.35  # an array's background cuts short the low values that RNA-seq has
COMPRESSED = 0.9  # and its signal is compressed both below and above its median
ROW_SLIP = 0.1  # by which a correlation is better if the values are moved by a row


def to_study_log2(
    given: pd.DataFrame,
    profile: Profile,
    scaling: Scaling,
    lengths: np.ndarray | None,
    subject: str,
) -> pd.DataFrame:
    """`given` and `lengths` have the study's genes. NaN is a missing value, and stays so."""
    logs, converted = np.empty(given.shape), dict[str, list[object]]()
    for at, (name, values) in enumerate(given.items()):
        sample = _Sample(values, profile, scaling, lengths, f"{subject}: sample {name}")
        if (found := sample.by_recipe()) is None:
            scale, found = sample.converted()
            converted.setdefault(scale, []).append(name)
        logs[:, at] = found
    for scale, names in converted.items():
        text = f"These are {_named(scale)}, and were brought to the study's scale"
        note("input", subject, f"{text}: {examples(names)}.", scale=scale)
    return pd.DataFrame(logs, given.index, given.columns)


@dataclass(frozen=True)
class _Sample:
    values: pd.Series
    profile: Profile
    scaling: Scaling
    lengths: np.ndarray | None
    subject: str

    def by_recipe(self) -> np.ndarray | None:
        """Converted as the study's own values were, if it then looks like them."""
        values, scale = self.values.to_numpy(), self.scaling.scale
        if scale in ("linear", "tpm", "counts", "fractions"):
            is_large = np.nanmax(values) > HIGHEST_LOG
            if is_large and mostly_whole(values) != self.profile.whole_numbers:
                return None
            if scale == "counts" and (
                np.nanmin(values) < 0 or not (is_large or mostly_whole(values))
            ):
                return None
        logs = self.scaling.to_log2(self.values.to_frame()).to_numpy()[:, 0]
        logs = np.where(logs == -np.inf, self.profile.lowest, logs)
        if not self.profile.is_in_range(logs):
            return None
        if self._is_telling():
            self._refuse_unrelated(logs)
            are_counts = scale == "counts" and self.profile.whole_numbers
            if self.profile.pseudocount and not are_counts and self._length_power(logs):
                return None
        return logs

    def converted(self) -> tuple[str, np.ndarray]:
        """Its scale, and its values at the study's depth, length correction and pseudocount."""
        scale = recognise_scale(self.values[np.isfinite(self.values)].to_frame())
        if not self.scaling.is_absolute:
            self._refuse(
                f"The study's values are {self.scaling.describe()}, so nothing can be converted to "
                "them. Give values that were centred on the same reference."
            )
        if not Scaling(scale).is_absolute:
            self._refuse(f"Its values look like {DESCRIPTIONS[scale]}. Give the values themselves.")
        if not self._is_telling():
            self._refuse(
                f"Under {FEWEST_GENES} of the fit's genes are too few to convert. Give all genes, "
                f"or values like the study's: {self.scaling.describe()}."
            )
        values = self.values.to_numpy()
        factor = _factor_to_log2(values) if scale == "log2" else 1.0
        if scale == "log2":
            values = amounts(values[:, None] * (factor or 1))[:, 0]
        linear = np.maximum(values, 0)
        self._refuse_unrelated(self._aligned(linear))
        if self.lengths is None:
            self._refuse_other_length_correction(scale)
        else:
            linear = linear / self.lengths ** self._length_power(self._aligned(linear))
        logs = self._aligned(linear)
        self._refuse_other_shape(logs, scale, (linear == 0).mean(), is_base_known=bool(factor))
        return scale, logs

    def _is_telling(self) -> bool:
        return bool(np.isfinite(self.values).sum() >= FEWEST_GENES)

    @cached_property
    def _well_expressed(self) -> np.ndarray:
        """The study's upper half, or fewer genes if the sample is too shallow to detect those."""
        undetected = (self.values == self.values.min()).sum() / self.values.count()
        least = np.quantile(self.profile.typical, np.clip(undetected + 0.3, 0.5, 0.95))
        return self.profile.typical >= least

    def _aligned(self, linear: np.ndarray) -> np.ndarray:
        """Scaled by the median of ratios, over the study's better-expressed genes."""
        typical, used = np.exp2(self.profile.typical), self._well_expressed & (linear > 0)
        if not used.any():
            self._refuse("It has no signal in any gene that the study expresses.")
        ratio = np.median((typical - self.profile.pseudocount)[used] / linear[used])
        amount = linear * ratio + self.profile.pseudocount
        return np.log2(np.where(amount == 0, np.exp2(self.profile.lowest), amount))

    def _length_power(self, logs: np.ndarray) -> int:
        """1 if it has a factor of gene length that the study's values lack, and -1 if they do."""
        used = self._well_expressed & (logs > np.nanmin(logs))
        if self.lengths is None or used.sum() < FEWEST_GENES / 4:
            return 0
        excess = (logs - self.profile.typical)[used]
        slope = np.polyfit(np.log2(self.lengths[used]), excess, 1)[0]
        return int(np.sign(slope)) if abs(slope) > LENGTH_SLOPE else 0

    def _refuse_other_length_correction(self, scale: str) -> None:
        """Fractional counts cannot be told from other linear values without lengths."""
        of_counts = self.scaling.scale == "counts"
        may_be_counts = scale == "linear" and not self.profile.whole_numbers
        if (scale == "counts") != of_counts and not (of_counts and may_be_counts):
            self._refuse(
                f"Its values look like {_named(scale)}, and the study's were "
                f"{_named(self.scaling.scale)}. To convert them takes gene lengths, which the fit "
                "lacks. Rerun the study's `activity` with a genome under `genes`."
            )

    def _refuse_other_shape(
        self, logs: np.ndarray, scale: str, share_zero: float, is_base_known: bool
    ) -> None:
        measured = ~np.isnan(logs)
        own, typical = (
            np.quantile(one[measured], [0.002, 0.02, 0.9]) - np.median(one[measured])
            for one in (logs, self.profile.typical)
        )
        far_tail, tail, spread = np.abs(own) / np.maximum(np.abs(typical), 1e-9)
        remedy = "Their levels cannot be compared. Run a study on the new samples."
        if not self.profile.pseudocount and (
            share_zero > 0.02 or far_tail > TAILS * min(spread, 1)
        ):
            self._refuse(f"It looks like RNA-seq, but the study's samples like arrays. {remedy}")
        has_none = not has_zeros(logs[:, None])[0] and scale not in ("counts", "tpm")
        if self.profile.pseudocount and has_none and tail * spread < COMPRESSED:
            self._refuse(f"It looks like an array, but the study's samples like RNA-seq. {remedy}")
        if not is_base_known and not SPREADS[0] < spread < SPREADS[1]:
            self._refuse(
                f"Its values spread {spread:.2f} times as widely as the study's, as logs to "
                "another base or from another platform would. Give counts, TPM or log2 values."
            )

    def _refuse_unrelated(self, logs: np.ndarray) -> None:
        found, least = self.profile.correlation(logs), self.profile.least_correlation
        slipped = max(self.profile.correlation(np.roll(logs, by)) for by in (1, -1))
        if found < least or (least > 0 and slipped > max(found, 0.5) + ROW_SLIP):
            raise InputError(
                f"{self.subject} does not match the study's genes (correlation {found:.2f}). "
                "Check that its column was not sorted apart from its genes or moved by a row, "
                "and that its library has not failed. If all is right, add it to the study."
            )

    def _refuse(self, cause: str) -> NoReturn:
        raise InputError(f"{self.subject} is on another scale than the fit. {cause}")


def _factor_to_log2(logs: np.ndarray) -> float | None:
    """Logs of TPM or CPM show their base, as only that one makes them sum to a million."""
    for factor in 1.0, LOG_FACTORS["ln"], LOG_FACTORS["log10"]:
        if 0.8 < np.nansum(np.exp2(np.minimum(logs * factor, HIGHEST_LOG))) / 1e6 < 1.05:
            return factor
    return None


def _named(scale: str) -> str:
    return DESCRIPTIONS[scale].partition(",")[0]
