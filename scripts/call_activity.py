"""Write each method's activities, and the table of fits."""

from _job import Job, run
from coregulon import store
from coregulon.activity.inputs import activity_input
from coregulon.activity.methods import Calls
from coregulon.activity.multimm.fit_table import fit_table
from coregulon.activity.multimm.fits import load_fits
from coregulon.activity.multimm.names import METHODS
from coregulon.activity.outliers import Outliers
from coregulon.parallel import parallel_map
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    matrix, sets = activity_input(SavedStudy(job.input))
    outliers = Outliers.of(job.params.settings["activity"])
    calls = Calls(matrix, sets, load_fits(job.input.fits), outliers, job.threads)
    store.write_table(fit_table(calls), job.output.table)
    paths = dict(zip(METHODS, job.output.methods, strict=True))

    def write(method: str) -> None:
        store.write_probabilities(calls.activity(method), paths[method])

    parallel_map(write, METHODS, job.threads, "Writing activities")


if __name__ == "__main__":
    run(main)
