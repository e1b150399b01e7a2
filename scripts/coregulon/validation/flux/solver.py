"""A network's steady states as one linear programme, each solve starting from the last basis."""

import highspy
import numpy as np

from coregulon.errors import InputError
from coregulon.metabolism.network import Network
from coregulon.validation.flux.reduction import pathways

LARGEST_FLUX = 1e6  # stands for an infinite bound
GROWTH_ROW = 0
OPTIONS: dict[str, bool | int | float | str] = {
    "output_flag": False,
    "presolve": "off",
    "simplex_strategy": 0,  # primal after a new objective, dual after new bounds
    "threads": 1,
    "primal_feasibility_tolerance": 1e-9,  # well under the flux that counts as zero
    "dual_feasibility_tolerance": 1e-9,
}
_ANSWERS = (highspy.HighsModelStatus.kOptimal, highspy.HighsModelStatus.kInfeasible)


class Solver:
    """Arrays follow the network's reactions. Bounds (reactions × 2) must lie within `widest`."""

    def __init__(self, network: Network, widest: np.ndarray) -> None:
        self.growth = np.array([network.objective.get(name, 0.0) for name in network.bounds])
        self.pathway = np.zeros(len(widest), int)
        self._factors = np.zeros(len(widest))
        self._highs = highspy.Highs()
        for option, value in OPTIONS.items():
            self._highs.setOptionValue(option, value)

        found = pathways([network.stoichiometry[name] for name in network.bounds], widest)
        metabolites = dict.fromkeys(name for pathway in found for name in pathway.amounts)
        row_of = {name: row for row, name in enumerate(metabolites, GROWTH_ROW + 1)}
        for _ in range(len(row_of) + 1):
            self._highs.addRow(0, 0, 0, np.empty(0, np.int32), np.empty(0))
        for column, pathway in enumerate(found):
            members, factors = list(pathway.factors), list(pathway.factors.values())
            self.pathway[members], self._factors[members] = column, factors
            rows = np.array([GROWTH_ROW, *map(row_of.get, pathway.amounts)], np.int32)
            amounts = np.array([self.growth[members] @ factors, *pathway.amounts.values()])
            self._highs.addCol(0, 0, 0, len(rows), rows, amounts)
        self._columns = np.arange(len(found), dtype=np.int32)

    def require_growth(self, least: float) -> None:
        self._highs.changeRowBounds(GROWTH_ROW, least, np.inf)

    def limit(self, bounds: np.ndarray) -> bool:
        """Set the reactions' bounds; False if they plainly allow no steady state."""
        live, count = self._factors != 0, len(self._columns)
        ends = np.sort(bounds[live] / self._factors[live, None], axis=1)
        lower, upper = np.full(count, -LARGEST_FLUX), np.full(count, LARGEST_FLUX)
        np.maximum.at(lower, self.pathway[live], ends[:, 0])
        np.minimum.at(upper, self.pathway[live], ends[:, 1])
        self._highs.changeColsBounds(count, self._columns, lower, upper)
        return bool(count) and not ((bounds[~live, 0] > 0) | (bounds[~live, 1] < 0)).any()

    def maximise(self, weights: np.ndarray) -> np.ndarray | None:
        """The fluxes with the highest weighted sum; None if there is no steady state."""
        costs = -np.bincount(self.pathway, weights * self._factors, len(self._columns))
        self._highs.changeColsCost(len(costs), self._columns, costs / (np.abs(costs).max() or 1))
        self._highs.run()
        if self._highs.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            self._highs.clearSolver()  # a basis that has drifted must not decide
            self._highs.run()
        status = self._highs.getModelStatus()
        if status not in _ANSWERS:
            raise unstable_model()
        if status == highspy.HighsModelStatus.kInfeasible:
            return None
        return np.array(self._highs.getSolution().col_value)[self.pathway] * self._factors


def unstable_model() -> InputError:
    return InputError(
        "The metabolic model is numerically unstable. Check its bounds and its smallest "
        "coefficients, or lower validation.growth_fraction."
    )
