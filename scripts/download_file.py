"""Bring one remote file into the cache, and link to it."""

from _job import Job, run
from coregulon.download.fetch import Cache
from coregulon.download.missed import missing_if


def main(job: Job) -> None:
    request = job.params.request
    with missing_if(job.params.optional, job.output.file):
        Cache(job.params.cache, **request.settings).link(request.origin, job.output.file)


if __name__ == "__main__":
    run(main)
