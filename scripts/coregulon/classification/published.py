"""Set a study's series beside those of the gene-set paper's Table 2."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from coregulon.notes import note


def is_published_series(name: str, published: Mapping[str, Any]) -> bool:
    accession, *parts = name.split("-")
    platforms = [part for part in parts if part.startswith("GPL")]
    return accession == published["series"] and platforms in ([], [published["platform"]])


def note_other_counts(
    pool: pd.DataFrame, series: Iterable[str], table_2: Iterable[Mapping[str, Any]]
) -> None:
    """Phenotypes are inferred from GEO's titles, so another count may mean wrong replicates."""
    sides = pool.melt("series", ["phenotype_a", "phenotype_b"])
    counts, names = sides.groupby("series")["value"].nunique(), list(series)
    differences = []
    for row in table_2:
        if ours := [name for name in names if is_published_series(name, row)]:
            found = sum(counts.get(name, 0) for name in ours)
            if found != row["phenotypes"]:
                differences.append(f"{' with '.join(ours)} has {found}, not {row['phenotypes']}")
    if differences:
        note(
            "warning",
            "Conditions",
            f"The numbers of conditions that can be compared differ from the gene-set paper's "
            f"Table 2: {'; '.join(differences)}. Replicates were inferred from GEO's descriptions, "
            "so check each series' expression/<source>.samples.tsv.",
        )
