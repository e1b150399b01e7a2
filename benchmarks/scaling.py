"""Time every target at the papers' size and at ten times it: `python -m benchmarks.scaling`."""

import tempfile
from concurrent.futures import ProcessPoolExecutor
from math import comb
from pathlib import Path

import pandas as pd

from benchmarks.page import PAGE, write_section
from benchmarks.targets import CORES, Usage, run_target
from coregulon.plotting import COLOURS, GREY, new_figure, save_figure
from tools.simulated_study import Size, write_study

BASE = "The papers' size"
SIZES = {
    BASE: Size(genes=4_329, series=16, phenotypes=19),
    "10× genes": Size(genes=43_290, series=16, phenotypes=19),
    "10× samples": Size(genes=4_329, series=1_013, phenotypes=3),
    "10× pairs": Size(genes=4_329, series=2, phenotypes=166),
}
# In this order, each finds the ones that it needs already built.
TARGETS = (
    "expression", "gene_sets", "classification", "robustness", "activity", "regulators",
    "contrasts", "classifier", "validation", "all",
)  # fmt: skip
UNTOUCHED_BY_PAIRS = "validation", "all"
LABELS = {"all": "report"}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:  # compiles the kernels
        run_target(Path(folder), write_study(Path(folder)), ["all"], CORES)
    usages = {name: measure(name, size) for name, size in SIZES.items()}
    write_section("scaling", table(usages))
    plot(usages)


def measure(name: str, size: Size) -> dict[str, Usage]:
    usages = {}
    with tempfile.TemporaryDirectory() as folder:
        # Apart, because a child's peak memory starts at its parent's.
        with ProcessPoolExecutor(1) as apart:
            study = apart.submit(write_study, Path(folder), size).result()
        for target in TARGETS:
            if "pairs" not in name or target not in UNTOUCHED_BY_PAIRS:
                usage = run_target(Path(folder), study, [target], CORES)
                usages[LABELS.get(target, target)] = usage
                print(name, target, usage, flush=True)
    return usages


def table(usages: dict[str, dict[str, Usage]]) -> list[str]:
    def shape(size: Size) -> str:
        samples = size.series * size.phenotypes * size.replicates
        return f"{size.genes:,}; {samples:,}; {size.series * comb(size.phenotypes, 2):,}"

    def cell(usage: Usage | None) -> str:
        return f"{usage.seconds:.0f} s, {usage.gigabytes:.1f} GB" if usage else ""

    rows = [["", *SIZES], ["---", *["--:"] * len(SIZES)]]
    rows.append(["Genes; samples; pairs", *map(shape, SIZES.values())])
    rows += [
        [target, *(cell(one.get(target)) for one in usages.values())] for target in usages[BASE]
    ]
    return [f"| {' | '.join(row)} |" for row in rows]


def plot(usages: dict[str, dict[str, Usage]]) -> None:
    figure, (times, memory) = new_figure(1, 2, height=4.2, sharey=True)
    cells = pd.DataFrame(usages).reindex(list(usages[BASE]))
    seconds = cells.map(lambda usage: usage.seconds, na_action="ignore")
    gigabytes = cells.map(lambda usage: usage.gigabytes, na_action="ignore")
    for name, marker, colour in zip(SIZES, "os^D", COLOURS, strict=False):
        times.plot(seconds[name], cells.index, marker, color=colour, label=name)
        memory.plot(gigabytes[name], cells.index, marker, color=colour)
    times.plot(
        10 * seconds[BASE], cells.index, "|", color=GREY, markersize=14, label="10× the time"
    )
    times.set(xscale="log", xlabel=f"Seconds on {CORES} cores")
    times.xaxis.set_major_formatter("{x:g}")
    times.invert_yaxis()
    memory.set(xlabel="Largest job's memory (GB)", xlim=(0, None))
    figure.legend(loc="outside upper center", ncols=5)
    save_figure(figure, [PAGE.with_name("scaling.svg")])


if __name__ == "__main__":
    main()
