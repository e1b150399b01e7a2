"""Give new samples their gene activities and set scores, from a study's saved fit.

Counts, TPM and logs are converted to the study's scale; another platform is refused.
It writes activity.tsv.gz, set_scores.tsv and missing_genes.tsv.
"""

import argparse
from functools import partial

import pandas as pd

from coregulon import notes, store
from coregulon.apply import apply_fit
from coregulon.cli.outputs import add_output_arguments, write_outputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("fit", help="activity/model.json.gz from a study's results")
    parser.add_argument("samples", nargs="+", help="one or more tables of genes and samples")
    add_output_arguments(parser, "applied")


def run(arguments: argparse.Namespace) -> None:
    with notes.collect() as found:
        applied = apply_fit(arguments.fit, arguments.samples)
    for one in found:
        print(one)
    scores = applied.set_scores.reset_index(allow_duplicates=True)
    missing = pd.DataFrame({"gene": applied.missing_genes})
    writers = {
        "activity.tsv.gz": partial(store.write_probabilities, applied.activity),
        "set_scores.tsv": partial(store.write_table, scores),
        "missing_genes.tsv": partial(store.write_table, missing),
    }
    write_outputs(writers, arguments, [arguments.fit, *arguments.samples])
