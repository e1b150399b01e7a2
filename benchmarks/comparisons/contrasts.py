"""Contrasts beside limma with camera and fry, at the size of `precise`."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

import coregulon
from benchmarks.measure import Disagreement, Row, has_r_package, run_r, timed
from coregulon.study.data import Study
from tools.simulated_contrast import Genome

GENES, REGULATORS = 3923, 236
# For each contrast: the table of genes, and both tests of the regulons.
LIMMA = """
library(limma)
folder <- commandArgs(TRUE)[1]
read <- function(name, ...) read.delim(file.path(folder, name), ...)
values <- as.matrix(read("values.tsv", row.names = 1))
sheet <- read("samples.tsv")
links <- read("links.tsv")
sets <- ids2indices(split(links$gene, links$regulator), rownames(values))
sets <- sets[lengths(sets) > 1]
work <- function() lapply(split(sheet, factor(sheet$series, unique(sheet$series))), function(own) {
  phenotypes <- unique(own$phenotype)
  lapply(phenotypes[-1], function(other) {
    pair <- own[own$phenotype %in% c(phenotypes[1], other), ]
    y <- values[, pair$sample]
    design <- cbind(1, pair$phenotype == other)
    camera(y, sets, design, 2, trend.var = TRUE)
    fry(y, sets, design, 2)
    fit <- eBayes(lmFit(y, design), trend = TRUE)
    topTable(fit, 2, Inf, sort.by = "none", confint = TRUE)$P.Value
  })
})
seconds <- replicate(as.integer(commandArgs(TRUE)[2]), system.time(work(), FALSE)[["elapsed"]])
writeBin(unlist(work(), use.names = FALSE), file.path(folder, "p"))
cat(min(seconds))
"""


def rows() -> Iterator[Row]:
    random = np.random.default_rng(0)
    genome = Genome.draw(random, GENES, REGULATORS)
    one = _study(random, genome, series=1, phenotypes=2, replicates=3)
    yield _row(f"One contrast, {GENES:,} genes and their regulators", one, repeats=15)
    many = _study(random, genome, series=17, phenotypes=8, replicates=2)
    yield _row("All 119 contrasts of 17 series, the same", many, repeats=3)


def _study(
    random: np.random.Generator, genome: Genome, series: int, phenotypes: int, replicates: int
) -> Study:
    """About five regulators change in each phenotype."""
    shape = REGULATORS, series * phenotypes
    activities = random.normal(size=shape) * (random.random(shape) < 5 / REGULATORS)
    values = genome.values(random, np.repeat(genome.effects.T @ activities, replicates, axis=1))
    conditions = np.repeat(np.arange(shape[1]), replicates)
    names = [f"p{number}" for number in conditions % phenotypes]
    return genome.study(values, names, columns={"series": conditions // phenotypes})


def _row(work: str, study: Study, repeats: int) -> Row:
    """Neither side's time holds the indexing of the sets, nor ours the fit of the activities."""
    states = study.expression.rank(pct=True)

    def compare() -> tuple[pd.DataFrame, pd.DataFrame]:
        result = coregulon.compare_conditions(study, states=states)
        return result.genes, result.regulators

    ours, seconds, agreement = timed(compare, repeats), None, ""
    if has_r_package("limma") and has_r_package("statmod"):
        with tempfile.TemporaryDirectory() as name:
            study.expression.to_csv(Path(name, "values.tsv"), sep="\t")
            study.samples.to_csv(Path(name, "samples.tsv"), sep="\t", index=False)
            study.annotation["regulation"].to_csv(Path(name, "links.tsv"), sep="\t", index=False)
            seconds = float(run_r(LIMMA, name, repeats))
            gap = np.abs(ours.result[0]["p_value"] / np.fromfile(Path(name, "p")) - 1).max()
        agreement = f"genes' p-values within {gap:.0e} of their size"
        if not gap < 1e-6:
            raise Disagreement(agreement)
    peer = "limma with camera and fry"
    return Row(work, peer, seconds, ours.seconds, None, agreement)
