"""Every comparison on the study's own testing pairs: effects, tests and the verdict."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import pandas as pd

from coregulon.classification.comparisons import MIN_TESTING_PAIRS
from coregulon.classification.counts import CONTROLS, trials_column
from coregulon.classification.folds import LEAVE_PAIR_OUT, PROTOCOLS
from coregulon.classification.rank_tests import holm
from coregulon.classification.selection import compared_types
from coregulon.gene_sets.types import BASELINE
from coregulon.robustness.bootstrap import mean_with_interval
from coregulon.robustness.claims import LEVEL, OTHER_SERIES, Scoreboard, p_values
from coregulon.robustness.scores import FACTORS, Scores, gains
from coregulon.robustness.verdicts import NO_DIFFERENCE, TOO_FEW

OUTCOMES = ["wins", "ties", "losses"]
EFFECT_COLUMNS = [
    "protocol", "question", "gene_sets", "control", *OUTCOMES,
    "effect_size", "effect_low", "effect_high", "p_value", "p_worse",
]  # fmt: skip


def testing_scores(counts: pd.DataFrame, pool: pd.DataFrame) -> Scores:
    """The classification's counts on the testing pairs, as `join_scores` would give them."""
    testing = counts[counts["pair"].isin(pool.index[pool["role"] == "testing"])].set_index("pair")
    return {
        (protocol, set_type, features): own[[trials_column(protocol), protocol]]
        for protocol in PROTOCOLS
        for (set_type, features), own in testing.groupby(["gene_sets", "features"], observed=True)
    }


def effect_table(
    scores: Scores, counts: pd.DataFrame, pool: pd.DataFrame, selection: pd.DataFrame, seed: int
) -> pd.DataFrame:
    """Holm's adjustment covers one question's rows in one protocol, each direction apart."""
    testing, selecting = (np.flatnonzero(pool["role"] == role) for role in ("testing", "selection"))
    rows = []
    for protocol in PROTOCOLS:
        board = Scoreboard.of(counts, pool, protocol)
        types, found = compared_types(selection, protocol, board.types), []
        for question, set_type, control, key in _questions(types):
            if (rival := scores.get((protocol, *key))) is not None:
                gain = gains(scores[protocol, set_type, "sets"], rival)[:, 0]
                found.append((question, set_type, control, gain))
        for claim in board.claims(testing, selecting, board.correct["random"]):
            if claim.chosen_on == OTHER_SERIES:
                found.append((OTHER_SERIES, claim.gene_sets, claim.control, claim.differences))
        for *names, gain in found:
            if len(gain):
                figures = *mean_with_interval(gain, seed), *p_values(gain, protocol)
                rows.append((protocol, *names, *_outcomes(gain), *figures))
    table = pd.DataFrame(rows, columns=EFFECT_COLUMNS)
    for raw, adjusted in ("p_value", "p_holm"), ("p_worse", "p_worse_holm"):
        by_question = table.groupby(["protocol", "question"])[raw]
        found_p = by_question.transform(lambda own: holm(own.to_numpy(float)))
        table.insert(table.columns.get_loc(raw) + 1, adjusted, found_p)
    return table


def verdict_table(effects: pd.DataFrame) -> pd.DataFrame:
    """Leave-pair-out's rows, each with its conclusion in words."""
    table = effects[effects["protocol"] == LEAVE_PAIR_OUT].drop(columns="protocol")
    reasons = {
        TOO_FEW: table["wins"] + table["losses"] < MIN_TESTING_PAIRS,
        "better": table["p_holm"] < LEVEL,
        "worse": table["p_worse_holm"] < LEVEL,
    }
    return table.assign(verdict=np.select(list(reasons.values()), list(reasons), NO_DIFFERENCE))


def win_table(scores: Scores) -> pd.DataFrame:
    """Wins, ties and losses of each representation against each later one."""
    rows = [
        (*one, *other[1:], *_outcomes(gains(scores[one], scores[other])))
        for one, other in combinations(scores, 2)
        if one[0] == other[0]
    ]
    names = ["protocol", "gene_sets", "features", "other_gene_sets", "other_features"]
    table = pd.DataFrame(rows, columns=[*names, *OUTCOMES])
    return table.sort_values("protocol", kind="stable")


def _questions(types: list[str]) -> Iterator[tuple[str, str, str, tuple[str, str]]]:
    """The question, the type whose means are tested, and the control's name and key."""
    for question, controls in ("table_4", CONTROLS), ("aggregation", ("median", "pca", "setsig")):
        yield from ((question, one, name, (one, name)) for one in types for name in controls)
    regulatory = [one for one in types if one != BASELINE]
    yield from (("baseline", one, BASELINE, (BASELINE, "sets")) for one in regulatory)
    yield from ((FACTORS, one, FACTORS, (FACTORS, "genes")) for one in regulatory)
    yield from (("clusters", one, "clusters", (one, "clusters")) for one in regulatory)


def _outcomes(gain: np.ndarray) -> tuple[int, int, int]:
    return int((gain > 0).sum()), int((gain == 0).sum()), int((gain < 0).sum())
