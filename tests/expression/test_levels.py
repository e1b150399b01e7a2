"""Which tables have a level, and which mix scales."""

import numpy as np
import pandas as pd
import pytest

from coregulon.errors import InputError
from coregulon.expression.normalise import normalise
from tests.activity.model.planted import planted, sequenced

GENOME = sequenced([1e6] * 8)
TPM, LOGS = GENOME.tpm, np.log2(GENOME.tpm + 1)
RATIOS = LOGS.iloc[:, 5:].sub(LOGS.iloc[:, :2].mean(axis="columns"), axis="index")
LOWEST, HIGHEST = LOGS.min(axis="columns"), LOGS.max(axis="columns")
ARRAYS = 7 + 0.7 * planted(8).clip(lower=2).add(np.linspace(0, 0.1, len(TPM)), axis="index")


@pytest.mark.parametrize(
    ("values", "scale"),
    [
        (RATIOS, "centred"),
        (RATIOS.iloc[:, :1] + 0.8, "centred"),
        (2**RATIOS, "ratio"),
        ((2**RATIOS).mask(RATIOS < -3, 0), "ratio"),
        (LOGS.sub(LOWEST, axis="index").div(HIGHEST - LOWEST, axis="index"), "relative"),
        (100 * TPM.div(TPM.max(axis="columns"), axis="index"), "ratio"),
        (np.log2((GENOME.counts + 0.5) / 10), "log2"),
        (np.log2(pd.concat([TPM + 0.1, TPM.sum().to_frame().T * 99]) / 100), "log2"),
        (np.log2(TPM + 0.01), "log2"),
        (np.log10(TPM + 1), "log2"),
        (TPM / 100, "linear"),
        (TPM / 1e4, "fractions"),
        (TPM / 1e6, "fractions"),
    ],
)
def test_values_with_no_level_are_told_from_those_with_one(values, scale):
    assert normalise(values, "m")[1].scale == scale


def test_fractions_become_log_tpm():
    np.testing.assert_allclose(normalise(TPM / 1e6, "m")[0], LOGS)


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        (GENOME.counts, TPM, "counts, but column s4 like normalised"),
        (LOGS, LOGS * np.log(2), "another base"),
        (LOGS, LOGS / np.log2(10), "another base"),
        (LOGS, ARRAYS + 2, "RNA-seq, but column s4 like an array"),
        (TPM, 4 * 2**ARRAYS, "RNA-seq, but column s4 like an array"),
    ],
)
def test_a_mixed_table_stops_with_its_cause(first, second, cause):
    with pytest.raises(InputError, match=cause):
        normalise(first.iloc[:, :4].join(second.iloc[:, 4:]), "m")


def test_a_gene_is_filled_in_only_if_none_of_its_probes_has_a_value():
    probes = LOGS.iloc[:60].rename(index={"g1": "g0"})
    probes.iloc[[0, 2], 3] = np.nan
    assert normalise(probes, "m")[1].filled == {"s3": ["g2"]}
