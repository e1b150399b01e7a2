"""Draw the heatmap of the switching operons, and write its numbers."""

from _job import Job, run
from coregulon import store
from coregulon.activity.heatmap import arrange, heatmap
from coregulon.plotting import save_figure


def main(job: Job) -> None:
    shown = arrange(store.load_matrix(job.input.switching))
    store.write_probabilities(shown, job.output.table, corner="operon")
    save_figure(heatmap(shown), job.output.figure)


if __name__ == "__main__":
    run(main)
