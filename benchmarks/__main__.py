"""Run the comparisons: `python -m benchmarks [name ...]`. A whole run rewrites the page."""

import importlib
import pkgutil
import sys

from threadpoolctl import threadpool_limits

from benchmarks import comparisons
from benchmarks.measure import Row
from benchmarks.page import write_section

HEADER = (
    "| Work | Peer | Peer's time | One core | All cores | Ratio | Agreement |\n"
    "|---|---|--:|--:|--:|--:|---|"
)


def main(names: list[str]) -> None:
    lines = [HEADER]
    print(HEADER)
    for name in names or [module.name for module in pkgutil.iter_modules(comparisons.__path__)]:
        module = importlib.import_module(f"{comparisons.__name__}.{name}")
        with threadpool_limits(1):
            for row in module.rows():
                lines.append(table_line(row))
                print(lines[-1], flush=True)
    if not names:
        write_section("peers", lines)


def table_line(row: Row) -> str:
    peer, ratio = "not installed" if row.peer else "", ""
    if row.peer_seconds is not None:
        peer = duration(row.peer_seconds)
        ratio = f"{row.ratio:,.1f}×"
    ours = (duration(one) if one else "" for one in (row.one_core_seconds, row.all_cores_seconds))
    cells = (
        row.work,
        row.peer,
        peer,
        *ours,
        ratio,
        row.agreement,
    )
    return f"| {' | '.join(cells)} |"


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


if __name__ == "__main__":
    main(sys.argv[1:])
