"""Give new samples their gene activities and set scores, from a study's saved fit.

The samples must be measured and processed as the study's were; another scale is refused.
It writes activity.tsv.gz, set_scores.tsv and missing_genes.tsv.
"""

import argparse
from pathlib import Path

import pandas as pd

from coregulon import notes, store
from coregulon.apply import apply_fit
from coregulon.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("fit", help="activity/model.json.gz from a study's results")
    parser.add_argument("samples", nargs="+", help="one or more tables of genes and samples")
    parser.add_argument(
        "--output", metavar="DIR", type=Path, default="applied", help="(default: applied)"
    )


def run(arguments: argparse.Namespace) -> None:
    with notes.collect() as found:
        applied = apply_fit(arguments.fit, arguments.samples)
    for one in found:
        print(one)
    folder = arguments.output
    scores = applied.set_scores.reset_index(allow_duplicates=True)
    try:
        store.write_probabilities(applied.activity, folder / "activity.tsv.gz")
        store.write_table(scores, folder / "set_scores.tsv")
        store.write_table(
            pd.DataFrame({"gene": applied.missing_genes}), folder / "missing_genes.tsv"
        )
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}. Choose another --output.") from error
    print(f"The results are in {folder}")
