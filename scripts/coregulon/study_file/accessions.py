"""A source's `geo`, which is an accession or else names files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from coregulon.download.addresses import ACCESSION, geo_url
from coregulon.study_file.document import load_schema
from coregulon.study_file.files import StudyFiles

Source = dict[str, Any]


def locate_geo(sources: Mapping[str, Source], files: StudyFiles) -> dict[str, dict[str, Any]]:
    """Turn each `geo` into files. Returns what each GSE accession needs, by its download's key.

    Those sources gain `raw`: the folder for the series' CEL archive, chip definitions or tables.
    """
    series: dict[str, list[Source]] = {}
    for at, source in enumerate(sources.values()):
        if "geo" not in source:
            continue
        accession = str(source["geo"]).strip().upper()
        is_accession = ACCESSION.fullmatch(accession)
        given = {"url": geo_url(accession)} if is_accession else source["geo"]
        schema, keys = load_schema("files.schema.yaml"), ("expression", at, "geo")
        source["geo"] = files.located(given, schema, keys, source["optional"])
        if is_accession and accession.startswith("GSE"):
            folder = Path(source["geo"][0]["path"]).parent
            source["raw"] = str(folder / f"{accession}_raw")
            series.setdefault(folder.name, []).append(source)
    return {key: _needs(sharing) for key, sharing in series.items()}


def _needs(sources: list[Source]) -> dict[str, Any]:
    return {
        "raw": sources[0]["raw"],
        "wants_cel": any(one["values"] == "auto" and "cel" not in one for one in sources),
        "has_cdf": all("cdf" in one for one in sources),
        "tables": [one["tables"] for one in sources],
    }
