"""A GEO source's samples, apart by platform and by subseries."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import pandas as pd

from coregulon.errors import InputError
from coregulon.expression.arrays.batch import check_ignored
from coregulon.expression.geo_phenotypes import infer_phenotypes
from coregulon.formats.geo.deposit import Deposit
from coregulon.formats.geo.read import read_geo


def read_series(source: Mapping[str, Any]) -> dict[str, Deposit]:
    """Each is named after the source, and after whatever tells it from the others."""
    deposits = [deposit for file in source["geo"] for deposit in read_geo(file["path"])]
    accessions = pd.Index([one.accession for deposit in deposits for one in deposit.samples])
    parts = pd.Index([f"{deposit.platform} {deposit.subseries}" for deposit in deposits])
    if accessions.empty or accessions.has_duplicates or parts.has_duplicates:
        raise InputError(
            f"{source['name']}: `geo` must give one series, with each sample and platform once. "
            "Give each series a source of its own."
        )
    check_ignored(source["ignore_columns"], list(accessions), source["name"])
    platforms = Counter(deposit.platform for deposit in deposits)

    def name(deposit: Deposit) -> str:
        platform = deposit.platform if len(platforms) > 1 else ""
        subseries = deposit.subseries if platforms[deposit.platform] > 1 else ""
        return "-".join(filter(None, [source["name"], platform, subseries]))

    return {name(deposit): deposit for deposit in deposits}


def describe_samples(deposit: Deposit, series: str) -> pd.DataFrame:
    return pd.DataFrame({
        "sample": [sample.accession for sample in deposit.samples],
        "series": series,
        "phenotype": infer_phenotypes(deposit.samples),
        "platform": deposit.platform,
        "title": [sample.title for sample in deposit.samples],
        "characteristics": ["; ".join(sample.characteristics) for sample in deposit.samples],
    })  # fmt: skip
