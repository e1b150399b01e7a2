"""Fit and cross-validate the recommended classifier."""

from pathlib import Path

import pandas as pd

from _job import Job, run
from coregulon.classifier import markers, performance
from coregulon.classifier.plots import performance_figure
from coregulon.classifier.recommended import fit_classifier
from coregulon.classifier.training import NothingToLearn
from coregulon.download.missed import leave_placeholder
from coregulon.notes import note
from coregulon.plotting import save_figure
from coregulon.store import write_table
from coregulon.study.saved import SavedStudy

HEADERS = {
    "performance": performance.COLUMNS,
    "held_out": performance.HELD_OUT_COLUMNS,
    "markers": markers.COLUMNS,
}


def main(job: Job) -> None:
    try:
        classifier = fit_classifier(SavedStudy(job.input, job.params.settings), threads=job.threads)
    except NothingToLearn as lack:
        note("skipped", "Classifier", str(lack))
        leave_placeholder(job.output.saved, str(lack))
        for name, columns in HEADERS.items():
            write_table(pd.DataFrame(columns=columns), getattr(job.output, name))
        save_figure(performance_figure(pd.DataFrame()), job.output.figure)
        return
    classifier.save(Path(job.output.performance).parent)
    save_figure(performance_figure(classifier.performance), job.output.figure)


if __name__ == "__main__":
    run(main)
