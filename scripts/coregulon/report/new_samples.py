"""The small report of `coregulon apply`."""

from typing import Any

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from coregulon.apply import Applied
from coregulon.layout import TEMPLATES

LISTED_REGULATORS = 5


def verdicts(applied: Applied) -> list[str]:
    """A sentence for each sample, if the study has a classifier."""
    rows = [] if applied.predictions is None else applied.predictions.to_dict("records")
    return [f"{row['sample']} {_verdict(row)}" for row in rows]


def render(applied: Applied, study: str, notes: list[str]) -> str:
    loader = FileSystemLoader(TEMPLATES)
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    samples = {name: _findings(applied, name) for name in applied.set_scores.columns}
    return environment.get_template("new_samples.html").render(
        study=study, samples=samples, notes=notes
    )


def _verdict(row: dict[Any, Any]) -> str:
    if row["unlike_all"]:
        return (
            f"is unlike every sample of the study. The least distant class is {row['runner_up']}."
        )
    return (
        f"is {'most likely' if row['probability'] >= 0.5 else 'hard to place, but nearest to'} "
        f"{row['phenotype']}, with a probability of {row['probability']:.2f}. Next comes "
        f"{row['runner_up']}, with {row['runner_up_probability']:.2f}."
    )


def _findings(applied: Applied, sample: str) -> list[str]:
    found = []
    if applied.predictions is not None:
        row = applied.predictions.loc[sample].to_dict()
        found += [
            f"It {_verdict(row)}",
            f"The study's nearest samples are {row['nearest_samples']}.",
        ]
    if applied.regulators is not None:
        scores = applied.regulators[sample]
        for word, sign in ("more", 1), ("less", -1):
            if names := _leading(sign * scores):
                found.append(
                    f"These regulators are {word} active than on average in the study: {names}."
                )
    if applied.activity is not None:
        activity = applied.activity[sample].dropna()
        found.append(
            f"Of {len(activity):,} genes, {(activity > 0.5).sum():,} are more likely on than off."
        )
    return found


def _leading(scores: pd.Series) -> str:
    return ", ".join(scores[scores > 0].nlargest(LISTED_REGULATORS).index)
