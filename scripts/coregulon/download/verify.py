"""Tell data from a web page, a cut file or a damaged archive."""

import gzip
import re
import tarfile
import zipfile
import zlib
from pathlib import Path

from coregulon.download.addresses import Origin
from coregulon.download.archive import GZIP_MAGIC, MAX_MEMBER_BYTES
from coregulon.download.failures import Failure, PassingFailure
from coregulon.files import digest

_WEB_PAGE = re.compile(
    # What follows any declaration and comments tells a page from other XML, such as SBML.
    rb"(\xef\xbb\xbf)?\s*+(<\?.*?\?>\s*+|<!--.*?-->\s*+)*+"
    rb"<(!doctype\s+html|html|head|body|meta|script|title|div|center|h1|error)\b",
    re.IGNORECASE | re.DOTALL,
)
_START, _BLOCK = 2**14, 2**20


def verify(path: Path, origin: Origin) -> None:
    """Raise a `Failure` unless the file is whole, is what its name says, and has its checksum."""
    try:
        _check_content(path)
    except (EOFError, gzip.BadGzipFile, zlib.error, tarfile.TarError, zipfile.BadZipFile) as error:
        raise PassingFailure(f"the file is cut short or damaged ({error})") from error
    for algorithm in ("sha256", "md5"):
        if algorithm in origin and (found := digest(path, algorithm)) != origin[algorithm].lower():
            raise Failure(
                f"its {algorithm} is {found}, but the study file expects {origin[algorithm]}; if "
                "the file has changed at its source, correct the checksum"
            )


def is_gzip_name(path: Path) -> bool:
    return path.suffix.lower() in (".gz", ".tgz")


def _check_content(path: Path) -> None:
    with path.open("rb") as file:
        start = file.read(_START)
    _check_start(start)
    if is_gzip_name(path) or start.startswith(GZIP_MAGIC):
        _check_gzip(path)
    elif path.suffix.lower() == ".tar":
        _check_tar(path)
    elif path.suffix.lower() in (".zip", ".whl", ".xlsx"):
        zipfile.ZipFile(path).close()  # its directory comes last; members have their own checksums


def _check_start(start: bytes) -> None:
    if not start:
        raise PassingFailure("the file is empty")
    if _WEB_PAGE.match(start):
        raise PassingFailure("it is a web page, such as a CAPTCHA or a login form, and not data")


def _check_gzip(path: Path) -> None:
    with gzip.open(path) as file:
        _check_start(file.read(_START))
        while file.read(_BLOCK):
            if file.tell() > MAX_MEMBER_BYTES:
                raise Failure(f"it unpacks to over {MAX_MEMBER_BYTES // 2**30} GiB")


def _check_tar(path: Path) -> None:
    with tarfile.open(path, "r:") as archive:
        archive.getmembers()
        # A file that is cut between two members lists without an error.
        if path.stat().st_size < archive.offset + tarfile.BLOCKSIZE:
            raise EOFError("the archive's closing block is missing")
