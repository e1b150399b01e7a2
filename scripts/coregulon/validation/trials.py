"""Score every method on the repeats of the simulations."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from coregulon.activity.methods import Calls, run_methods
from coregulon.activity.multimm.fits import Fits, fit_mixtures, sets_to_fit
from coregulon.activity.multimm.names import METHODS
from coregulon.activity.outliers import Outliers
from coregulon.activity.recommended import estimate_states
from coregulon.activity.sampler import Chain
from coregulon.parallel import parallel_map
from coregulon.seeds import stream
from coregulon.validation.alignment import alignment, alignment_of, squared_errors
from coregulon.validation.names import RECOMMENDED
from coregulon.validation.refit import FittedStudy
from coregulon.validation.scores import COREGULATED, SIM_UNIFORM, Score
from coregulon.validation.simulate import (
    Simulation,
    Templates,
    coregulated_confidence,
    fit_templates,
    sim_uniform,
)

SHARES = [tenths / 10 for tenths in range(11)]
FIGURE_4_METHODS = ("confmm", "multimm_nbf", "unimm_nbf")
# Each repeat holds several copies of the study. Past this size, they run one after another.
MOST_VALUES_SIDE_BY_SIDE = 5_000_000

Trial = Callable[..., list[Score]]


def plan_trials(
    study: FittedStudy, repeats: int, coregulated_samples: int | None, threads: int
) -> list[Trial]:
    """Each repeat of each simulation. Sim-Uniform needs a set that changes state."""
    chain, seed, samples = study.chain, study.seed, study.matrix.shape[1]
    known = study.fits_valid_under(Outliers())
    templates = fit_templates(study.matrix, study.sets, chain, seed, threads, known)
    simulations = [partial(score_sim_uniform, templates, samples)] if templates.fits else []
    simulations.append(partial(score_coregulated, coregulated_samples or samples))
    return [
        partial(simulation, chain, seed, repeat)
        for simulation in simulations
        for repeat in range(1, repeats + 1)
    ]


def run_trials(trials: Sequence[Trial], study_values: int, threads: int) -> pd.DataFrame:
    """The trials' scores, for a study whose matrix has `study_values` cells."""
    across, within = (threads, 1) if study_values <= MOST_VALUES_SIDE_BY_SIDE else (1, threads)
    parts = parallel_map(lambda trial: trial(threads=within), trials, across, "Simulating")
    return pd.DataFrame([score for part in parts for score in part], columns=Score._fields)


def score_sim_uniform(
    templates: Templates, samples: int, chain: Chain, seed: int, repeat: int, threads: int = 1
) -> list[Score]:
    """The alignment of each method's activities and C: for all genes, and for each kind."""
    drawn = sim_uniform(templates, samples, stream(seed, SIM_UNIFORM, repeat))
    every = np.ones_like(drawn.changing)
    groups = {"all": every, "changing": drawn.changing, "constant": ~drawn.changing}

    def score(measure: str, method: str, of_genes: np.ndarray) -> list[Score]:
        return [
            Score(SIM_UNIFORM, None, measure, name, method, repeat, alignment_of(of_genes[rows]))
            for name, rows in groups.items()
        ]

    def score_activity(method: str, activity: np.ndarray | pd.DataFrame) -> list[Score]:
        return score("activity", method, squared_errors(activity, drawn.states).mean(axis=1))

    scores = score_activity(RECOMMENDED, _recommended(drawn))
    calls = run_methods(drawn.matrix, drawn.sets, chain, Outliers(), seed, threads)
    for method in METHODS:
        scores += score_activity(method, calls.activity(method))
    for method in calls.changing:
        scores += score("c", method, squared_errors(calls.changing_by_gene(method), drawn.changing))
    return scores


def score_coregulated(
    samples: int, chain: Chain, seed: int, repeat: int, threads: int = 1
) -> list[Score]:
    """The alignment of the activities at each share of true operons.

    Every share draws the same random numbers, so a set is as at share 0 or as at share 1, and
    is fitted twice instead of eleven times.
    """
    chain = replace(chain, prior_inactive=8, prior_active=9)  # the paper's, for its own scale

    def draw(share: float) -> Simulation:
        return coregulated_confidence(share, stream(seed, COREGULATED, repeat), samples=samples)

    def fit(drawn: Simulation) -> Fits:
        return fit_mixtures(drawn.matrix, sets_to_fit(drawn.sets), chain, Outliers(), seed, threads)

    operons = draw(1)
    together, apart = fit(operons), fit(draw(0))
    scores = []
    for share in SHARES:
        drawn = draw(share)
        as_operon = (drawn.states == operons.states).all(axis=1).tolist()
        fits = {
            rows: (together if all(as_operon[row] for row in rows) else apart)[rows]
            for rows in apart
        }
        calls = Calls(drawn.matrix, drawn.sets, fits, Outliers())
        papers = {method: calls.activity(method) for method in FIGURE_4_METHODS}
        for method, activity in {RECOMMENDED: _recommended(drawn), **papers}.items():
            found = alignment(activity, drawn.states)
            scores.append(Score(COREGULATED, share, "activity", "all", method, repeat, found))
    return scores


def _recommended(drawn: Simulation) -> np.ndarray:
    """The recommended model is not told the sets' confidence."""
    untold = replace(drawn.sets, confidence=np.ones(len(drawn.sets.names)))
    return estimate_states(drawn.matrix, untold)
