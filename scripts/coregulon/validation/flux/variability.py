"""Gene calls from flux variability, with far fewer solves than each flux's whole range takes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from coregulon.metabolism.gene_rules import needed_genes
from coregulon.metabolism.network import Medium, Network
from coregulon.parallel import parallel_map
from coregulon.validation.flux.solver import Solver, unstable_model

ZERO_FLUX = 1e-7
LEAST_GROWTH = 1e-6
PROBE_FLUX = 1e-3
MEDIA_PER_SOLVER = 8  # fixed, so that the number of threads changes no result


class FluxCalls(NamedTuple):
    """One medium's answer. With no growth, no gene is called."""

    growth: float
    on: frozenset[str] = frozenset()
    off: frozenset[str] = frozenset()


def call_genes(
    network: Network, media: Sequence[Medium], growth_fraction: float, threads: int = 1
) -> list[FluxCalls]:
    """Call each gene in each medium, while growth stays at `growth_fraction` of its maximum.

    On: a reaction that must carry flux needs the gene. Off: the gene is deleted, or none of its
    reactions can carry flux. Flux variability is from Mahadevan and Schilling (2003).
    """

    def call_batch(batch: Sequence[Medium]) -> list[FluxCalls]:
        bounds = np.array([medium_bounds(network, medium) for medium in batch])
        widest = np.column_stack([bounds[..., 0].min(axis=0), bounds[..., 1].max(axis=0)])
        solver = Solver(network, widest)
        return [
            _call(network, solver, limits, medium.deleted, growth_fraction)
            for medium, limits in zip(batch, bounds, strict=True)
        ]

    batches = [media[at : at + MEDIA_PER_SOLVER] for at in range(0, len(media), MEDIA_PER_SOLVER)]
    parts = parallel_map(call_batch, batches, threads, "Solving media")
    return [calls for part in parts for calls in part]


def medium_bounds(network: Network, medium: Medium) -> np.ndarray:
    """Reactions × 2, as COBRApy's `model.medium` and `gene.knock_out()` would leave them."""
    bounds, uptakes = dict(network.bounds), dict(medium.uptakes)
    for exchange, sign in network.uptake_signs.items():
        (lower, upper), uptake = bounds[exchange], uptakes.get(exchange, 0)
        bounds[exchange] = (-uptake, max(upper, 0)) if sign < 0 else (min(lower, 0), uptake)
    for reaction, rule in network.rules.items():
        hit = not medium.deleted.isdisjoint(network.reaction_genes[reaction])
        if hit and needed_genes(rule, medium.deleted) is None:
            bounds[reaction] = (0, 0)
    return np.array(list(bounds.values()), float)


class _Seen:
    """The lowest and highest flux that any solution so far gave each reaction."""

    def __init__(self, solver: Solver, fluxes: np.ndarray) -> None:
        self._solver, self.lowest, self.highest = solver, fluxes, fluxes

    def explore(self, weights: np.ndarray) -> None:
        fluxes = self._solver.maximise(weights)
        if fluxes is None:
            raise unstable_model()
        self.lowest = np.minimum(self.lowest, fluxes)
        self.highest = np.maximum(self.highest, fluxes)

    def always_zero(self) -> np.ndarray:
        return np.maximum(self.highest, -self.lowest) < ZERO_FLUX

    def never_zero(self, at: int) -> bool:
        return max(self.lowest[at], -self.highest[at]) >= ZERO_FLUX


def _call(
    network: Network, solver: Solver, bounds: np.ndarray, deleted: frozenset[str], fraction: float
) -> FluxCalls:
    solver.require_growth(-np.inf)
    best = solver.maximise(solver.growth) if solver.limit(bounds) else None
    if best is None or (growth := float(solver.growth @ best)) < LEAST_GROWTH:
        return FluxCalls(0.0)
    solver.require_growth(fraction * growth)
    seen = _Seen(solver, best)
    with_genes = {at: name for at, name in enumerate(network.bounds) if name in network.rules}
    _find_possible_fluxes(solver, seen, bounds, np.isin(np.arange(len(bounds)), list(with_genes)))
    blocked = seen.always_zero()
    usable = set().union(
        *(network.reaction_genes[name] for at, name in with_genes.items() if not blocked[at])
    )

    solver.limit(bounds)
    on: set[str] = set()
    lowered = set()
    for at, name in with_genes.items():
        if not seen.never_zero(at):
            continue
        needed = (needed_genes(network.rules[name], deleted) or set()) - on
        if needed and solver.pathway[at] not in lowered:
            lowered.add(solver.pathway[at])
            seen.explore(-np.sign(best) * (np.arange(len(best)) == at))
        if seen.never_zero(at):
            on |= needed
    return FluxCalls(growth, frozenset(on), frozenset(network.genes) - (usable - deleted))


def _find_possible_fluxes(
    solver: Solver, seen: _Seen, bounds: np.ndarray, wanted: np.ndarray
) -> None:
    """Push all the fluxes that were always zero at once, until neither direction moves any.

    A low cap on each spreads the spare growth over many, as in FASTCC (Vlassis et al. 2014).
    Irregular weights keep reversible fluxes from cancelling in the sum.
    """
    weights = np.random.default_rng(0).uniform(1, 2, len(bounds))
    one_way = (bounds[:, 1] > 0).astype(int) - (bounds[:, 0] < 0)
    idle, direction, fruitless = wanted & seen.always_zero(), 1, 0
    while fruitless < 2:
        solver.limit(np.where(idle[:, None], bounds.clip(-PROBE_FLUX, PROBE_FLUX), bounds))
        seen.explore(idle * weights * np.where(one_way, one_way, direction))
        before, idle = idle, wanted & seen.always_zero()
        fruitless = fruitless + 1 if np.array_equal(before, idle) else 0
        direction = -direction
