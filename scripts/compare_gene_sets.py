"""Select each family's best gene-set type, and test it against its controls."""

from pathlib import Path

from _job import Job, run
from coregulon.classification.evaluation import evaluate_gene_sets
from coregulon.classification.published import note_other_counts
from coregulon.store import load_table
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    study, shards = SavedStudy(job.input, job.params.settings), map(load_table, job.input.counts)
    evaluation = evaluate_gene_sets(study, shards=shards)
    evaluation.save(Path(job.output.datasets).parent)
    series = dict.fromkeys(name for sheet in study.sheets.values() for name in sheet["series"])
    note_other_counts(evaluation.datasets, series, job.params.table_2)


if __name__ == "__main__":
    run(main)
