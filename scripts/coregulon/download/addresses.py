"""Where a file comes from, and where it lies in the cache."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

# One of `url`, `package` and `regulondb`, and perhaps `sha256` or `md5`.
Origin = Mapping[str, Any]

GEO = "https://ftp.ncbi.nlm.nih.gov/geo"
REGULONDB = "https://regulondb.ccg.unam.mx/graphql"
CDF_PACKAGES = "https://www.bioconductor.org/packages/3.18/data/annotation/src/contrib"
ACCESSION = re.compile(r"(GSE|GDS)\d+", re.IGNORECASE)
HIDDEN = "..."
_QUERY = re.compile(r"(?<=[\w/])\?(\S*[^\s,:;)'\"])")
_GEO_FILES = {"GSE": "soft/{}_family.soft.gz", "GDS": "soft/{}_full.soft.gz"}
_GEO_FOLDERS = {"GSE": "series", "GDS": "datasets"}


def geo_url(accession: str, file: str | None = None) -> str:
    """The address of a record's main file, or of `file` in its folder."""
    kind, number = accession[:3], accession[3:]
    file = file or _GEO_FILES[kind].format(accession)
    return f"{GEO}/{_GEO_FOLDERS[kind]}/{kind}{number[:-3]}nnn/{accession}/{file}"


def cdf_package_url(package: str) -> str:
    return f"{CDF_PACKAGES}/{package}_2.18.0.tar.gz"


def address_of(origin: Origin) -> str:
    return origin.get("url") or origin.get("package") or REGULONDB


def mirrored(url: str, mirrors: Mapping[str, str]) -> str:
    """The address with its longest listed start replaced by that start's mirror."""
    starts = {start.rstrip("/"): mirror.rstrip("/") for start, mirror in mirrors.items()}
    start = max((one for one in starts if f"{url}/".startswith(f"{one}/")), key=len, default=None)
    return url if start is None else starts[start] + url.removeprefix(start)


def without_secrets(text: str) -> str:
    """Text with no password in its addresses, and nothing of their queries but the keys.

    Any value of a query may be a token, whatever its key is called.
    """
    text = re.sub(r"(?<=://)[^/\s]*@", "", text)
    return _QUERY.sub(lambda query: "?" + "&".join(map(_hidden, query[1].split("&"))), text)


def _hidden(parameter: str) -> str:
    key, _, value = parameter.partition("=")
    return f"{key}={HIDDEN}" if value.strip("=") else HIDDEN


def place_of(origin: Origin, name: str | None = None) -> PurePosixPath:
    """`<key>/<file>`. The key follows the origin, so a mirror never changes it."""
    key = hashlib.sha256(json.dumps(origin, sort_keys=True).encode()).hexdigest()[:12]
    safe = re.sub(r"[^\w.-]+", "-", name or _file_name(origin)).strip(".")
    return PurePosixPath(key, safe or "file")


def local_name(url: str) -> str:
    return place_of({"url": url}).name


def _file_name(origin: Origin) -> str:
    if "package" in origin:
        return f"{origin['package']}.whl"
    if "regulondb" in origin:
        return f"{origin['regulondb']}.tsv"
    return PurePosixPath(unquote(urlsplit(origin["url"]).path)).name
