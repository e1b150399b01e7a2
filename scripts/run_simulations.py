"""Run one shard of the simulations' repeats."""

from _job import Job, run
from coregulon import store
from coregulon.parallel import shard_of
from coregulon.study.saved import SavedStudy
from coregulon.validation.refit import fitted_study
from coregulon.validation.trials import plan_trials, run_trials


def main(job: Job) -> None:
    study = fitted_study(SavedStudy(job.input, job.params.fitting), job.input.fits)
    trials = plan_trials(study, **job.params.settings, threads=job.threads)
    own = shard_of(trials, int(job.wildcards.shard), job.params.shards)
    store.write_table(run_trials(own, study.matrix.size, job.threads), job.output.scores)


if __name__ == "__main__":
    run(main)
