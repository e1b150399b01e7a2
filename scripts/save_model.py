"""Add the genes' other names and the gene sets to the fit, for new samples."""

from _job import Job, run
from coregulon.activity.model.saved import load_fit, save_fit
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    save_fit(load_fit(job.input.fit).annotated(SavedStudy(job.input)), job.output.fit)


if __name__ == "__main__":
    run(main)
