"""Bytes and text from a file, gzipped or not, up to a limit."""

import codecs
import gzip
import zlib
from pathlib import Path

from bs4.dammit import UnicodeDammit

from coregulon.errors import InputError
from coregulon.files import PathLike

MIB = 2**20
MAX_BYTES = 256 * MIB
MAX_LINES = 5_000_000


def read_bytes(path: PathLike, limit: int = MAX_BYTES) -> bytes:
    """The file's content, unpacked if it is gzip. `limit` applies to the unpacked size."""
    content = read_start(path, limit + 1)
    if len(content) > limit:
        raise too_large(path, f"{limit // MIB:,} MiB unpacked")
    return content


def read_start(path: PathLike, size: int = 4096) -> bytes:
    try:
        with Path(path).open("rb") as file:
            packed = file.peek(2).startswith(b"\x1f\x8b")
            return (gzip.GzipFile(fileobj=file) if packed else file).read(size)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path}: the gzip data is damaged ({error}). Copy it again.") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from error


def read_text(path: PathLike, limit: int = MAX_BYTES, most_lines: int = MAX_LINES) -> str:
    return decode(read_bytes(path, limit), path, most_lines)


def decode(content: bytes, path: PathLike, most_lines: int = MAX_LINES) -> str:
    """Text from UTF-8, UTF-16 or Windows bytes, with every line ending in a plain newline."""
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if b"\0" in content and not is_utf16:
        raise InputError(f"{path}: this is not a text file. Save it as UTF-8 text or as .xlsx.")
    encodings = ["utf-8", "windows-1252"]
    text = UnicodeDammit(content, user_encodings=encodings).unicode_markup if content else ""
    if not text or text.isspace():
        raise InputError(f"{path}: the file is empty. Save or copy it again.")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > most_lines:
        raise too_large(path, f"{most_lines:,} lines")
    return text


def too_large(path: PathLike, limit: str) -> InputError:
    return InputError(f"{path}: past the limit of {limit}. Check that it is the right file.")
