"""Bring a GEO series into the cache, with the files that go with it."""

from _job import Job, run
from coregulon.download.fetch import Cache
from coregulon.expression.arrays.raw_files import fetch_series


def main(job: Job) -> None:
    cache = Cache(**job.params.cache)
    fetch_series(job.params.origin, job.output.family, cache, **job.params.needs)


if __name__ == "__main__":
    run(main)
