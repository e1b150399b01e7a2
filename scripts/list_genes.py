"""List the study's genes, with every name that they go by."""

from functools import partial

from _job import Job, run
from coregulon.annotation.genes import genes_of_matrix, read_genes
from coregulon.annotation.optional import read_usable
from coregulon.download.missed import why_missed
from coregulon.store import load_matrix, write_table


def main(job: Job) -> None:
    if job.params.files:
        genes = read_usable(job.params.files, partial(read_genes, **job.params.identifiers))
    elif why_missed(job.input.matrix[0]):
        genes = read_genes([])
    else:
        genes = genes_of_matrix(load_matrix(job.input.matrix[0]))
    write_table(genes, job.output.genes)


if __name__ == "__main__":
    run(main)
