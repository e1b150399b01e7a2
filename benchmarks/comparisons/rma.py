"""RMA at GSE6836's size beside affy's: the arithmetic alone, and from gzipped CEL files."""

import os
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.affy import affy
from benchmarks.measure import Disagreement, Row, has_r_package, timed
from coregulon.expression.rma.summarise import rma
from coregulon.formats.affymetrix.cdf import read_cdf
from coregulon.formats.affymetrix.cel_files import find_cel_files
from coregulon.formats.affymetrix.chip import ChipLayout
from coregulon.parallel import parallel_map
from tools import simulated_chips as chips

ARRAYS, SETS, PROBES_PER_SET, SIDE = 266, 7312, 19, 544
CORES = os.cpu_count() or 1


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        cdf, files = _simulate(Path(folder))
        layout, has_affy = read_cdf(cdf), has_r_package("affy") and has_r_package("makecdfenv")
        probes = [array.intensities()[layout.cells] for array in find_cel_files(files)]
        arithmetic = partial(rma, probes.__getitem__, [file.name for file in files], layout.starts)
        size = f"{ARRAYS} simulated arrays × {len(layout.cells):,} probes"
        for work, peer, run in (
            (f"RMA's arithmetic, {size}", "rma", arithmetic),
            (
                "RMA of the same, from gzipped binary CEL files",
                "justRMA",
                partial(_from_files, layout, files),
            ),
        ):
            ours, all_cores = timed(partial(run, 1), 2), timed(partial(run, CORES), 1)
            seconds, remark = None, f"{_peak_megabytes(partial(run, CORES))} MB allocated at most"
            if has_affy:
                theirs = affy(peer, cdf, files)
                gap = np.abs(theirs.result.loc[layout.names].to_numpy() - ours.result).max()
                seconds, remark = theirs.seconds, f"largest difference {gap:.0e}; {remark}"
                if not gap < 1e-6:
                    raise Disagreement(remark)
            yield Row(work, f"affy::{peer}", seconds, ours.seconds, all_cores.seconds, remark)


def _from_files(layout: ChipLayout, files: list[Path], threads: int) -> np.ndarray:
    arrays = list(find_cel_files(files))
    names = [array.name for array in arrays]
    return rma(lambda at: arrays[at].intensities()[layout.cells], names, layout.starts, threads)


def _simulate(folder: Path) -> tuple[Path, list[Path]]:
    names = [f"set{number}_at" for number in range(SETS)]
    design = chips.design_chip("Simulated", SIDE, SIDE, names, [PROBES_PER_SET])
    levels = np.random.default_rng(0).normal(7, 2, SETS)

    def write(number: int) -> Path:
        rng, path = np.random.default_rng(number), folder / f"array{number:03d}.CEL.gz"
        values = chips.scan(design, levels + rng.normal(0, 0.5, SETS), rng)
        path.write_bytes(chips.packed(chips.binary_cel(design, values)))
        return path

    (cdf := folder / "Simulated.CDF").write_bytes(chips.binary_cdf(design))
    return cdf, parallel_map(write, range(ARRAYS), CORES, "Simulating arrays")


def _peak_megabytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak // 10**6
