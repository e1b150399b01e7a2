"""Gather the results into one page."""

from pathlib import Path

from _job import Job, run
from coregulon.analyses import Levels
from coregulon.files import write_text
from coregulon.report.page import render
from coregulon.report.results import Results
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    folder, levels = Path(job.output.page).parent, Levels.load(job.input.levels)
    paths = [*job.input.common, *job.input.sure, *job.input.allowed]
    results = Results(folder, paths, job.params.analyses, levels)
    write_text(render(results, SavedStudy(job.input), job.params.published), job.output.page)


if __name__ == "__main__":
    run(main)
