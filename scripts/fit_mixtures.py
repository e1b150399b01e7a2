"""Screen and sample one shard of the genes and operons."""

from _job import Job, run
from coregulon.activity.inputs import activity_input
from coregulon.activity.multimm.fits import fit_mixtures, save_fits, sets_to_fit
from coregulon.activity.outliers import Outliers
from coregulon.activity.sampler import Chain
from coregulon.parallel import shard_of
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    settings = job.params.settings
    chain, outliers = Chain.of(settings["activity"]), Outliers.of(settings["activity"])
    matrix, sets = activity_input(SavedStudy(job.input))
    chosen = shard_of(sets_to_fit(sets), int(job.wildcards.shard), job.params.shards)
    fits = fit_mixtures(matrix, chosen, chain, outliers, settings["seed"], job.threads)
    save_fits(fits, job.output.fits)


if __name__ == "__main__":
    run(main)
