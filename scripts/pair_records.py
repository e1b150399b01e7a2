"""Mark the results and Snakemake's records of them as belonging together."""

import uuid

from _job import Job, run
from coregulon.files import write_text


def main(job: Job) -> None:
    token = uuid.uuid4().hex
    for path in job.output.token, job.params.twin:
        write_text(token, path)


if __name__ == "__main__":
    run(main)
