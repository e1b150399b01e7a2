"""Join what a source says of its samples with what the user's sheet says."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from coregulon.download.missed import present
from coregulon.expression.samples import read_samples
from coregulon.formats.input_file import InputFile
from coregulon.notes import note


def final_sheet(
    described: pd.DataFrame, given: Mapping[str, Any] | None, source: str
) -> pd.DataFrame:
    """The user's sheet, or else the inferred one. Platforms stay apart unless it joins them."""
    given = next(iter(present([given] if given else [])), None)
    if given is None and "title" in described:
        for series, own in described.groupby("series", sort=False):
            replicates = own["phenotype"][own["phenotype"] != ""].value_counts()
            note(
                "input",
                series,
                f"{len(own):,} samples in {len(replicates):,} conditions, "
                f"{(replicates > 2).sum():,} of them with three or more replicates, as inferred "
                "from GEO's descriptions. To correct them, edit a copy of "
                f"expression/{source}.samples.tsv and give it as `samples`.",
            )
        return described
    sheet = read_samples(InputFile(**given) if given else None, list(described["sample"]), source)
    sheet["series"] = sheet["series"].mask(
        sheet["series"] == source, described["series"].to_numpy()
    )
    return sheet.assign(**{key: described[key].to_numpy() for key in described if key not in sheet})
