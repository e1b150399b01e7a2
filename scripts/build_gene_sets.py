"""Build each type of gene set, and the paper's Table 1."""

from pathlib import Path

from _job import Job, run
from coregulon.gene_sets.build import build_collections, summarise
from coregulon.gene_sets.files import save_collections, write_gmt
from coregulon.store import write_table
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    collections = build_collections(SavedStudy(job.input).annotation, job.params.settings)
    save_collections(collections, job.output.sets)
    write_table(summarise(collections), job.output.summary)
    for path in map(Path, job.output.gmt):
        write_gmt(collections.get(path.stem, {}), path.stem, path)


if __name__ == "__main__":
    run(main)
