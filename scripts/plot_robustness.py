"""Draw the robustness figures."""

from _job import Job, run
from coregulon.plotting import save_figure
from coregulon.robustness import plots
from coregulon.store import load_table

FIGURES = {
    "gene_correlations": plots.correlation_figure,
    "verdict": plots.verdict_figure,
    "replication": plots.replication_figure,
    "accuracy_under_noise": plots.noise_figure,
    "shuffled_labels": plots.shuffled_label_figure,
    "fewer_reads": plots.depth_figure,
}


def main(job: Job) -> None:
    for name, draw in FIGURES.items():
        save_figure(draw(load_table(getattr(job.input, name))), getattr(job.output, name))


if __name__ == "__main__":
    run(main)
