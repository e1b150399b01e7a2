"""Give new samples all that a study's saved fits can say of them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from coregulon.activity.model.model import Model
from coregulon.activity.model.saved import SavedFit, load_fit
from coregulon.activity.model.tables import note_failed
from coregulon.classifier.predictor import Predictor
from coregulon.download.missed import why_missed
from coregulon.errors import InputError
from coregulon.files import PathLike
from coregulon.gene_sets.aggregate import Membership, measured_means
from coregulon.new_samples.archive import load_archive
from coregulon.new_samples.reading import Converted, Samples, convert_samples
from coregulon.new_samples.reference import Reference
from coregulon.notes import note
from coregulon.regulators.scores import RegulatorScorer

SAVED_FITS = {
    "activity": "activity/model.json.gz",
    "classifier": "classifier/classifier.npz",
    "regulators": "regulators/scorer.npz",
}


@dataclass(frozen=True)
class Applied:
    """Each matrix has a column for each sample, and NaN where the sample lacks the values.

    A part is None where the study has no fit for it.
    """

    activity: pd.DataFrame | None  # P(active), for each of the fit's genes
    set_scores: pd.DataFrame  # the mean log2 value, for each type and set
    missing_genes: list[str]  # the fit's genes that some sample lacks
    unknown_genes: list[str]  # the samples' genes that the fit lacks
    gene_names: pd.Series  # by identifier
    predictions: pd.DataFrame | None  # a row for each sample
    regulators: pd.DataFrame | None  # each regulator's activity


def apply_fit(fit: PathLike | SavedFit, samples: Samples) -> Applied:
    """Score genes × samples of counts, TPM or logs. No sample affects another's result.

    `fit` is a study's folder of results; or its activity/model.json.gz, for activity alone.
    `samples` is a table, or the paths of tables in any format that a study's `matrix` takes.
    """
    paths = {} if isinstance(fit, SavedFit) else _saved_fits(Path(fit))
    used: list[tuple[Reference, Converted]] = []

    def converted(reference: Reference) -> Converted:
        used.append((reference, convert_samples(reference, samples)))
        return used[-1][1]

    activity = predictions = regulators = None
    if isinstance(fit, SavedFit) or "activity" in paths:
        fit = fit if isinstance(fit, SavedFit) else load_fit(paths["activity"])
        activity = _activity(fit, converted(fit))
    if path := paths.get("classifier"):
        predictor, reference = load_archive(
            "classifier", Predictor, path, lambda one: one.predict(_blank())
        )
        predictions = predictor.predict(converted(reference).logs)
    if path := paths.get("regulators"):
        scorer, reference = load_archive(
            "regulators", RegulatorScorer, path, lambda one: one.score(_blank())
        )
        regulators = scorer.score(converted(reference).logs)
    reference, (logs, missing, unknown, _) = used[0]
    names = pd.Series(reference.names.get("name"), reference.names.get("gene"), object)
    scores = _set_scores(logs, reference)
    return Applied(
        activity, scores, missing, unknown, names.reindex(logs.index), predictions, regulators
    )


def _saved_fits(given: Path) -> dict[str, Path]:
    if not given.is_dir():
        if given.suffix == ".npz":
            raise InputError(f"{given}: give the study's folder of results in place of this file.")
        return {"activity": given}
    # Each is also found on its own in the folder, where a result's `save` puts it.
    places = {kind: (given / name, given / Path(name).name) for kind, name in SAVED_FITS.items()}
    found = {kind: path for kind, both in places.items() for path in both[::-1] if path.is_file()}
    for kind in SAVED_FITS:
        reason = why_missed(found[kind]) if kind in found else "The study has no fit for it."
        if reason:
            note("skipped", kind.capitalize(), reason)
            found.pop(kind, None)
    if not found:
        raise InputError(
            f"{given}: it holds no saved fit. Give a study's own folder, such as results/my-study, "
            "after its `activity`, `classifier` or `regulators` has run."
        )
    return found


def _blank() -> pd.DataFrame:
    return pd.DataFrame(columns=["sample"], dtype=float)


def _activity(fit: SavedFit, samples: Converted) -> pd.DataFrame:
    logs = samples.logs
    if isinstance(fit.model, Model):
        note_failed(logs.columns[fit.model.footing.failed(logs.to_numpy())], samples.subject)
    return pd.DataFrame(fit.model.activity(logs.to_numpy()), logs.index, logs.columns)


def _set_scores(logs: pd.DataFrame, fit: Reference) -> pd.DataFrame:
    """The mean over those of a set's genes that the sample has."""
    values, measured = logs.fillna(0).to_numpy().T, logs.notna().to_numpy().T
    labels, blocks = [], [np.empty((len(values), 0))]
    for kind, collection in fit.gene_sets.items():
        sets = Membership.among(collection, fit.genes)
        labels += [(kind, name) for name in sets.names]
        blocks.append(measured_means(values, measured, sets))
    index = pd.MultiIndex.from_tuples(labels, names=["gene_sets", "set"])
    return pd.DataFrame(np.hstack(blocks).T, index, logs.columns)
