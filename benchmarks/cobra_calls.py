"""Gene calls from COBRApy's own flux variability, for the benchmark and the tests."""

import cobra
from cobra.flux_analysis import flux_variability_analysis

from coregulon.metabolism.network import Medium
from coregulon.validation.flux.variability import LEAST_GROWTH, ZERO_FLUX, FluxCalls


def cobra_calls(model: cobra.Model, medium: Medium, growth_fraction: float) -> FluxCalls:
    """COBRApy is asked only for the reactions that have genes, as no others bear on a call."""
    with model:
        model.medium = dict(medium.uptakes)
        for gene in medium.deleted:
            model.genes.get_by_id(gene).knock_out()
        growth = model.slim_optimize(error_value=0)
        if growth < LEAST_GROWTH:
            return FluxCalls(0.0)
        ranges = flux_variability_analysis(
            model,
            [reaction for reaction in model.reactions if reaction.genes],
            fraction_of_optimum=growth_fraction,
            processes=1,
        )
    required = (ranges["minimum"] >= ZERO_FLUX) | (ranges["maximum"] <= -ZERO_FLUX)
    possible = ranges.abs().max(axis="columns") >= ZERO_FLUX
    on = {
        gene.id
        for gene in model.genes
        for reaction in gene.reactions
        if required[reaction.id] and not reaction.gpr.eval({gene.id, *medium.deleted})
    }
    off = {gene.id for gene in model.genes if not any(possible[one.id] for one in gene.reactions)}
    return FluxCalls(growth, frozenset(on), frozenset(off | medium.deleted))
