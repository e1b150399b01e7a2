"""Hash what Snakemake and Numba cannot see change.

Neither notices an edit to an imported module. Snakemake also misses an input that was replaced by
one with an older date, or edited inside a folder.
"""

import ast
import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from coregulon.files import files_at

LIBRARY = Path(__file__).parent
LARGEST_HASHED = 32 * 2**20


def fingerprint(file: Path, inputs: Iterable[Path] = ()) -> str:
    """A hash of the file, of the library code that it imports, and of the inputs that it reads."""
    digests = sorted(map(_digest, files_behind(file))) + list(map(_digest, inputs))
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16]


def files_behind(file: Path) -> set[Path]:
    """The file and every library module that it imports, directly or not."""
    found, waiting = {file}, [file]
    while waiting:
        for module in imported_modules(waiting.pop()):
            path = _library_file(module)
            if path and path not in found:
                found.add(path)
                waiting.append(path)
    return found


@cache
def imported_modules(file: Path) -> frozenset[str]:
    """Dotted names that the file imports. For `from a import b`, both `a` and `a.b`."""
    names: set[str] = set()
    for node in _statements(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = file.parents[node.level - 1].relative_to(LIBRARY.parent) if node.level else ""
            module = ".".join(filter(None, [*Path(package).parts, node.module]))
            names.update([module, *(f"{module}.{one.name}" for one in node.names)])
    return frozenset(names)


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Expressions hold no imports, and are most of what `ast.walk` would visit."""
    for block in ("body", "orelse", "handlers", "finalbody", "cases"):
        for child in getattr(node, block, ()):
            yield child
            yield from _statements(child)


@cache
def _library_file(module: str) -> Path | None:
    """The library's own `__init__` does not count: it refers to everything, and runs nothing."""
    package, *parts = module.split(".")
    if package != LIBRARY.name or not parts:
        return None
    path = LIBRARY.joinpath(*parts)
    return next(filter(Path.is_file, [path.with_suffix(".py"), path / "__init__.py"]), None)


@cache
def _digest(path: Path) -> bytes:
    """Small files are hashed. For large ones and for folders, sizes and dates have to do."""
    if path.is_file() and path.stat().st_size <= LARGEST_HASHED:
        return hashlib.sha256(path.read_bytes()).digest()
    files = {str(file.relative_to(path)): file.stat() for file in files_at(path)}
    listing = sorted((name, stat.st_size, stat.st_mtime_ns) for name, stat in files.items())
    return hashlib.sha256(repr(listing).encode()).digest()
