"""Rank and test regulators as causes of a contrast. docs/methods/regulators.md has the formulas."""

import numpy as np
from scipy.sparse import csr_array
from scipy.special import rel_entr

from coregulon.contrasts import set_tests
from coregulon.contrasts.genes import GeneTests
from coregulon.contrasts.significance import q_values
from coregulon.contrasts.tables import FDR
from coregulon.regulators.network import Network
from coregulon.regulators.signed_sets import SignedSets, indicator, summed_spread

WORDED = "leading_targets", "explained_by", "indistinguishable_from"
COLUMNS = (
    "regulator", "targets", "score", "p_value", "q_value", "kind", "signed", "share",
    "own_log2_change", *WORDED,
)  # fmt: skip
ALWAYS_WORDED = 10  # besides the findings
LEADING_TARGETS = 5
MOST = 0.75


def rank_regulators(
    network: Network, genes: GeneTests, labels: np.ndarray
) -> dict[str, np.ndarray]:
    """`COLUMNS`, as contrasts × regulators, the likeliest cause first. `labels` name the genes."""
    targets = network.targets.among(genes.modelled, set_tests.FEWEST_GENES)
    if not len(rows := targets.rows):
        return {column: np.empty((len(genes.change), 0), object) for column in COLUMNS}
    own = network.own_genes[rows]
    places = np.where((own >= 0) & genes.modelled[own], np.cumsum(genes.modelled)[own] - 1, -1)
    direction, share, surprise = _shares(targets, places, genes.evidence)
    p = set_tests.between_samples_and_genes(targets, genes)
    # The test is of the targets' sum, so it cannot vouch for the opposite direction.
    p[(direction * set_tests.sums(targets, genes.effects) < 0) & np.isfinite(p)] = 1
    q = q_values(p)
    order = np.lexsort((-surprise, ~(q < FDR)))
    names, labels = network.names[rows], labels[genes.modelled]
    of_regulator = {
        "regulator": names,
        "targets": targets.sizes,
        "kind": network.kinds[rows],
        "signed": network.is_signed[rows],
    }
    of_contrast = {
        "score": direction * np.sqrt(2 * np.maximum(surprise, 0)),
        "p_value": p,
        "q_value": q,
        "share": share,
        "own_log2_change": np.where(own >= 0, genes.every_change[:, own], np.nan),
    }
    columns = {name: values[order] for name, values in of_regulator.items()}
    columns |= {name: np.take_along_axis(values, order, 1) for name, values in of_contrast.items()}
    columns |= {name: np.full(order.shape, np.nan, object) for name in WORDED}
    for at, findings in enumerate((q < FDR).sum(axis=1)):
        top = order[at, : max(findings, ALWAYS_WORDED)]
        links = targets.signs[top]
        links.data *= np.repeat(direction[at, top], targets.sizes[top])
        links.data = np.square(np.maximum(links.data * genes.evidence[at, links.indices], 0))
        rivals = _rivals(links, names[top], np.abs(columns["score"][at, : len(top)]))
        worded = _leading_targets(links, labels), *rivals
        for name, cells in zip(WORDED, worded, strict=True):
            columns[name][at, : len(top)] = [cell or np.nan for cell in cells]
    return {name: columns[name] for name in COLUMNS}


def _shares(
    targets: SignedSets, own: np.ndarray, evidence: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each regulator's direction, its share of the squared change, and how surprising that is.

    The unit is the operon. The regulator's own gene adds to its share whichever way it moves,
    as a deletion shows there first.
    """
    sizes = np.bincount(targets.operons)
    sizes, by_operon = sizes[sizes > 0], (evidence @ indicator(targets.operons))[:, sizes > 0]
    total = np.square(by_operon / summed_spread(sizes, sizes**2)).sum(axis=1, keepdims=True)
    units, starts = _operon_units(targets)
    moves = (units @ evidence.T).T
    up, down = (
        np.add.reduceat(np.square(side(moves, 0)), starts, axis=1)
        for side in (np.maximum, np.minimum)
    )
    carried = np.maximum(up, down) + np.where(own >= 0, np.square(evidence[:, own]), 0)
    share = np.minimum(carried / np.maximum(total, 1e-300), 1)
    # By chance, half of its operons move each way.
    expected = np.diff(starts, append=units.shape[0]) / len(sizes) / 2
    divergence = rel_entr(share, expected) + rel_entr(1 - share, 1 - expected)
    return np.where(up < down, -1, 1), share, np.sign(share - expected) * divergence * len(sizes)


def _operon_units(targets: SignedSets) -> tuple[csr_array, np.ndarray]:
    """A row of weights for each regulator's targets in each operon; each regulator's first row."""
    links, operons = targets.signs.tocoo(), targets.operons.max() + 1
    keys = links.row.astype(np.int64) * operons + targets.operons[links.col]
    distinct, unit, sizes = np.unique(keys, return_inverse=True, return_counts=True)
    weights = links.data / summed_spread(sizes, sizes**2)[unit]
    units = csr_array((weights, (unit, links.col)), (len(distinct), links.shape[1]))
    return units, np.searchsorted(distinct // operons, np.arange(links.shape[0]))


def _leading_targets(signal: csr_array, labels: np.ndarray) -> list[str]:
    """`signal` is regulators × genes: the squared change of the targets that move as expected."""
    owners = _owners(signal)
    order = np.argsort(owners - signal.data / (2 * signal.data.max() or 1), kind="stable")
    moving = np.minimum(np.bincount(owners, signal.data > 0).astype(int), LEADING_TARGETS)
    names = labels[signal.indices[order]].tolist()
    spans = zip(signal.indptr.tolist(), moving.tolist(), strict=False)
    return [", ".join(names[start : start + count]) for start, count in spans]


def _rivals(
    signal: csr_array, names: np.ndarray, strengths: np.ndarray
) -> tuple[list[str], list[str]]:
    """The first regulator above each whose targets carry most of its signal; and its equals.

    Equals carry most of each other's signal, and neither has many more targets that stay still.
    """
    moves = np.zeros(signal.shape[::-1])
    moves[signal.indices, _owners(signal)] = signal.data > 0
    shared = signal @ moves
    covers = shared > MOST * shared.diagonal()[:, None]
    np.fill_diagonal(covers, False)
    above, rivals = np.tril(covers), covers & (strengths > MOST * strengths[:, None])
    equals = [list[str]() for _ in names]
    for one, other in np.argwhere(rivals & rivals.T).tolist():
        equals[one].append(names[other])
    explained = np.where(above.any(axis=1), names[above.argmax(axis=1)], "")
    return explained.tolist(), list(map(", ".join, equals))


def _owners(links: csr_array) -> np.ndarray:
    return np.repeat(np.arange(links.shape[0]), np.diff(links.indptr))
