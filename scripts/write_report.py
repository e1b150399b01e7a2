"""Gather the results into one page, and its main findings into a few lines."""

from pathlib import Path

from _job import Job, run
from coregulon.analyses import Levels
from coregulon.files import write_text
from coregulon.report.outline import main_findings, outline
from coregulon.report.page import render
from coregulon.report.results import Results
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    folder, levels = Path(job.output.page).parent, Levels.load(job.input.levels)
    paths = [*job.input.common, *job.input.sure, *job.input.allowed]
    results = Results(folder, paths, job.params.analyses, levels, job.params.published)
    sections = outline(results)
    write_text(render(results, SavedStudy(job.input), sections), job.output.page)
    write_text("".join(f"{one.plain}\n" for one in main_findings(sections)), job.output.findings)


if __name__ == "__main__":
    run(main)
