"""Write each regulator's activity in each sample, and draw it by condition."""

from _job import Job, run
from coregulon.new_samples.archive import save_archive
from coregulon.new_samples.reference import Reference
from coregulon.plotting import save_figure
from coregulon.regulators.heatmap import regulator_heatmap
from coregulon.regulators.network import Network
from coregulon.regulators.scores import RegulatorScorer, score_regulators
from coregulon.store import write_matrix, write_table
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    study = SavedStudy(job.input, job.params.settings)
    scores = score_regulators(study)
    write_matrix(scores, job.output.activity, corner="regulator")
    write_table(Network.of(study, study.expression.index).table(), job.output.regulators)
    source = (
        job.params.source if job.params.source in study.matrices else next(iter(study.matrices))
    )
    scorer, reference = RegulatorScorer.fit(study, source), Reference.of(study, source)
    save_archive("regulators", scorer, reference, job.output.scorer)
    save_figure(regulator_heatmap(scores, study.samples), job.output.figure)


if __name__ == "__main__":
    run(main)
