"""Draw the heatmap of the switching operons, and write its numbers."""

from _job import Job, run
from coregulon import store
from coregulon.activity.heatmap import arrange, heatmap, readable
from coregulon.plotting import save_figure


def main(job: Job) -> None:
    shown = arrange(store.load_matrix(job.input.switching))
    store.write_probabilities(shown, job.output.table, corner="operon")
    members, genes = store.load_table(job.input.levels), store.load_table(job.input.genes)
    save_figure(heatmap(readable(shown, members, genes)), job.output.figure)


if __name__ == "__main__":
    run(main)
