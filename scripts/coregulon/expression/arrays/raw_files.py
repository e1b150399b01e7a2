"""The CEL archive and chip definitions that go with a GEO series."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from coregulon.download.addresses import Origin, cdf_package_url, geo_url, place_of
from coregulon.download.fetch import Cache, NotOffered
from coregulon.errors import InputError
from coregulon.formats.affymetrix.chip import package_name
from coregulon.formats.geo.deposit import Deposit
from coregulon.formats.geo.read import read_geo

# GEO titles Affymetrix's platforms "[E_coli_2] Affymetrix E. coli Genome 2.0 Array".
_CHIP_IN_TITLE = re.compile(r"\[([\w -]+)\]")
_CEL_FILE = re.compile(r"\.cel(\.gz)?$", re.IGNORECASE)


def fetch_series(
    origin: Origin, family: str, cache: Cache, raw: str, wants_cel: bool, has_cdf: bool
) -> None:
    """Link to the series' SOFT file as `family`, and to what goes with it in the folder `raw`."""
    cache.link(origin, family)
    Path(raw).mkdir()
    if wants_cel:
        link_raw_files(
            Path(family).name.partition("_")[0], read_geo(family), has_cdf, cache, Path(raw)
        )


def link_raw_files(
    accession: str, deposits: Sequence[Deposit], has_cdf: bool, cache: Cache, folder: Path
) -> None:
    """Fetch them and link to them in `folder`. CEL files with no definition are not fetched."""

    def link(url: str) -> None:
        cache.link({"url": url}, folder / place_of({"url": url}).name)

    scanned = [
        deposit
        for deposit in deposits
        if any(_CEL_FILE.search(file) for sample in deposit.samples for file in sample.files)
    ]
    chips = (_CHIP_IN_TITLE.match(deposit.title) for deposit in scanned if not has_cdf)
    try:
        for package in sorted({package_name(chip[1]) for chip in chips if chip}):
            with suppress(NotOffered):
                link(cdf_package_url(package))
        if scanned and (has_cdf or any(folder.iterdir())):
            link(geo_url(accession, f"suppl/{accession}_RAW.tar"))
    except InputError as error:
        remedy = f"To do without CEL files, set `values: deposited` for {accession}."
        raise InputError(f"{error}\n{remedy}") from error
