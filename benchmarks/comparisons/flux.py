"""Gene calls on iJO1366 beside those from COBRApy's flux_variability_analysis."""

import os
from collections.abc import Iterator
from functools import partial

import pandas as pd

from benchmarks.cobra_calls import cobra_calls
from benchmarks.measure import Disagreement, Row, timed
from coregulon.identifiers import Resolver
from coregulon.metabolism.network import Medium
from coregulon.metabolism.sbml import as_network, packaged_model, read_model
from coregulon.validation.flux.variability import MEDIA_PER_SOLVER, call_genes

GROWTH_FRACTION = 0.99
# Changes to the model's own medium, which is glucose with oxygen, and deleted genes.
MEDIA: list[tuple[dict[str, float], set[str]]] = [
    ({}, set()),
    ({"EX_o2_e": 0}, set()),
    ({"EX_glc__D_e": 0, "EX_ac_e": 10}, set()),
    ({"EX_met__L_e": 10}, {"b4025"}),
]


def rows() -> Iterator[Row]:
    model = read_model(packaged_model("iJO1366"))
    network = as_network(model, Resolver(pd.DataFrame()), model.id)
    media = [Medium(tuple((model.medium | more).items()), frozenset(lost)) for more, lost in MEDIA]
    peer = timed(lambda: [cobra_calls(model, medium, GROWTH_FRACTION) for medium in media], 1)
    ours = timed(partial(call_genes, network, media, GROWTH_FRACTION))
    cores = os.cpu_count() or 1
    many = media * (cores * MEDIA_PER_SOLVER // len(media))
    all_cores = timed(partial(call_genes, network, many, GROWTH_FRACTION, cores), 1)
    differing = set().union(
        *(
            (own.on ^ other.on) | (own.off ^ other.off)
            for own, other in zip(ours.result, peer.result, strict=True)
        )
    )
    if differing:
        raise Disagreement(f"The calls differ for {', '.join(sorted(differing))}.")
    yield Row(
        "Gene calls by flux variability on iJO1366, a medium",
        "COBRApy with GLPK, on the reactions that have genes",
        peer.seconds / len(media),
        ours.seconds / len(media),
        all_cores.seconds / len(many),
        f"Equal calls for all {len(network.genes):,} genes in {len(media)} media",
    )
