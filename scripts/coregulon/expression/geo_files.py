"""Fetch a GEO series with its CEL archive and chip definitions, or with its tables."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from coregulon.download.addresses import Origin, cdf_package_url, geo_url, local_name
from coregulon.download.fetch import Cache, NotOffered
from coregulon.errors import InputError
from coregulon.formats.affymetrix.chip import package_name
from coregulon.formats.geo.deposit import Deposit, is_sequenced
from coregulon.formats.geo.read import read_geo
from coregulon.formats.geo.supplementary import is_transcriptome, sample_tables, series_tables

# GEO titles Affymetrix's platforms "[E_coli_2] Affymetrix E. coli Genome 2.0 Array".
_CHIP_IN_TITLE = re.compile(r"\[([\w -]+)\]")


def fetch_series(
    origin: Origin,
    family: str,
    cache: Cache,
    raw: str,
    wants_cel: bool,
    has_cdf: bool,
    tables: Sequence[Sequence[str]],
) -> None:
    """Link to the series' SOFT file as `family`, and to what goes with it in the folder `raw`.

    `tables` has the patterns of each source that uses the series.
    """
    Path(raw).mkdir()
    cache.link(origin, family)
    deposits = read_geo(family)
    if is_sequenced(deposits):
        for address in _table_addresses(deposits, tables):
            _link(address, cache, Path(raw))
    elif wants_cel:
        link_raw_files(Path(family).name.partition("_")[0], deposits, has_cdf, cache, Path(raw))


def _table_addresses(deposits: Sequence[Deposit], choices: Sequence[Sequence[str]]) -> list[str]:
    samples = [one for deposit in deposits for one in deposit.samples if is_transcriptome(one)]
    addresses = []
    for patterns in choices:
        addresses += series_tables(deposits, patterns)
        addresses += [one for kind in sample_tables(samples, patterns) for one in kind.values()]
    return list(dict.fromkeys(addresses))


def link_raw_files(
    accession: str, deposits: Sequence[Deposit], has_cdf: bool, cache: Cache, folder: Path
) -> None:
    """Fetch the CEL files and their definitions. CEL files with no definition are not fetched."""
    scanned = [one for one in deposits if any(sample.has_cel_file for sample in one.samples)]
    chips = (_CHIP_IN_TITLE.match(deposit.title) for deposit in scanned if not has_cdf)
    try:
        for package in sorted({package_name(chip[1]) for chip in chips if chip}):
            with suppress(NotOffered):
                _link(cdf_package_url(package), cache, folder)
        if scanned and (has_cdf or any(folder.iterdir())):
            _link(geo_url(accession, f"suppl/{accession}_RAW.tar"), cache, folder)
    except InputError as error:
        remedy = f"To do without CEL files, set `values: deposited` for {accession}."
        raise InputError(f"{error}\n{remedy}") from error


def _link(url: str, cache: Cache, folder: Path) -> None:
    cache.link({"url": url}, folder / local_name(url))
