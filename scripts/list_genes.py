"""List the study's genes, with every name that they go by."""

from _job import Job, run
from coregulon.annotation.genes import genes_of_matrix, read_genes
from coregulon.formats.input_file import input_files
from coregulon.store import load_matrix, write_table


def main(job: Job) -> None:
    if job.params.files:
        genes = read_genes(input_files(job.params.files), **job.params.identifiers)
    else:
        genes = genes_of_matrix(load_matrix(job.input.matrix[0]))
    write_table(genes, job.output.genes)


if __name__ == "__main__":
    run(main)
