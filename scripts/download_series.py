"""Bring a GEO series into the cache, with the files that go with it."""

from _job import Job, run
from coregulon.download.fetch import Cache
from coregulon.download.missed import missing_if
from coregulon.expression.geo_files import fetch_series


def main(job: Job) -> None:
    request = job.params.request
    cache = Cache(job.params.cache, **request.settings)
    with missing_if(job.params.optional, job.output.family):
        fetch_series(request.origin, job.output.family, cache, **job.params.needs)


if __name__ == "__main__":
    run(main)
