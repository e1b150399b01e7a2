"""Turn the files of one kind of annotation into its plain table."""

from _job import Job, run
from coregulon.annotation.optional import read_usable
from coregulon.annotation.read import read_annotation
from coregulon.identifiers import load_resolver
from coregulon.store import write_table


def main(job: Job) -> None:
    resolver = load_resolver(job.input.genes, **job.params.identifiers)
    kind, excluded = job.wildcards.kind, job.params.excluded
    table = read_usable(
        job.params.files, lambda files: read_annotation(kind, files, resolver, excluded)
    )
    write_table(table, job.output.table)


if __name__ == "__main__":
    run(main)
