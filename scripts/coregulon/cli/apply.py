"""Say what new samples are, and which of their genes and regulators are active.

Give a study's folder of results, and counts, TPM or logs; they are brought to the study's scale.
Its activity/model.json.gz alone gives only gene activities and set scores.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pandas as pd

from coregulon import notes, store
from coregulon.apply import Applied, apply_fit
from coregulon.cli.outputs import add_output_arguments, write_outputs
from coregulon.errors import InputError
from coregulon.files import write_text
from coregulon.report.new_samples import render, verdicts

MOST_PRINTED = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("fit", help="a study's folder of results, or its activity/model.json.gz")
    parser.add_argument("samples", nargs="+", help="one or more tables of genes and samples")
    add_output_arguments(parser, "applied")


def run(arguments: argparse.Namespace) -> None:
    is_folder = (fit := Path(arguments.fit)).is_dir()
    if is_folder and arguments.output.resolve() == fit.resolve():
        raise InputError(f"The output would replace the report in {fit}. Choose another --output.")
    with notes.collect() as found:
        applied = apply_fit(fit, arguments.samples)
    said = list(dict.fromkeys(map(str, found)))
    print(*said, *verdicts(applied)[:MOST_PRINTED], sep="\n")
    writers = _tables(applied, with_names=is_folder)
    if is_folder:
        writers["report.html"] = partial(write_text, render(applied, fit.resolve().name, said))
    write_outputs(writers, arguments, [fit, *arguments.samples])


def _tables(applied: Applied, with_names: bool) -> dict[str, Callable[[Path], None]]:
    tables = {
        "set_scores.tsv": applied.set_scores.reset_index(allow_duplicates=True),
        "missing_genes.tsv": pd.DataFrame({"gene": applied.missing_genes}),
        "predictions.tsv": applied.predictions,
    }
    if applied.regulators is not None:
        tables["regulators.tsv"] = applied.regulators.round(4).reset_index(allow_duplicates=True)
    if applied.activity is not None and with_names:
        named = (
            applied.activity.astype(float)
            .round(4)
            .set_index(applied.gene_names.rename("name"), append=True)
        )
        tables["genes.tsv"] = named.reset_index(allow_duplicates=True)
    writers: dict[str, Callable[[Path], None]] = {
        name: partial(store.write_table, table)
        for name, table in tables.items()
        if table is not None
    }
    if applied.activity is not None:
        writers["activity.tsv.gz"] = partial(store.write_probabilities, applied.activity)
    return writers
