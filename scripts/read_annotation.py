"""Turn the files of one kind of annotation into its plain table."""

from _job import Job, run
from coregulon.annotation.read import read_annotation
from coregulon.formats.input_file import input_files
from coregulon.identifiers import load_resolver
from coregulon.store import write_table


def main(job: Job) -> None:
    resolver = load_resolver(job.input.genes, **job.params.identifiers)
    files = input_files(job.params.files)
    table = read_annotation(job.wildcards.kind, files, resolver, job.params.excluded)
    write_table(table, job.output.table)


if __name__ == "__main__":
    run(main)
