"""Bring one source's values to a log2 matrix of the study's genes."""

from _job import Job, run
from coregulon.download.missed import leave_placeholder
from coregulon.expression.sources import read_source
from coregulon.identifiers import load_resolver
from coregulon.store import save_matrix, write_matrix, write_table


def main(job: Job) -> None:
    resolver = load_resolver(job.input.genes, **job.params.identifiers)
    if (found := read_source(job.params.source, resolver, job.threads)) is None:
        for path in job.output.matrix, job.output.table, job.output.scaling, job.output.described:
            leave_placeholder(path, "The report says why its source was missed.")
        return
    matrix, scaling, described = found
    save_matrix(matrix, job.output.matrix)
    write_matrix(matrix, job.output.table)
    scaling.save(job.output.scaling)
    write_table(described, job.output.described)


if __name__ == "__main__":
    run(main)
