"""Rank and test regulators as causes of a contrast. docs/methods/regulators.md has the formulas."""

import numpy as np
from scipy.sparse import csr_array
from scipy.special import rel_entr

from coregulon.contrasts.gene_tests import GeneTests
from coregulon.contrasts.set_tests import SetTests
from coregulon.contrasts.significance import q_values
from coregulon.contrasts.tables import FDR, IS_KEPT
from coregulon.regulators.network import Network
from coregulon.regulators.signed_sets import indicator, summed_spread, weighted_sums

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
    targets, own, names = network.targets, network.own_genes, network.names
    if not targets.signs.nnz:
        return {}
    tests = SetTests(targets, genes)
    direction, share, surprise = _shares(network, genes, tests.counts.unit_sizes)
    p = tests.between_samples_and_genes()
    # The test is of the targets' sum, so it cannot vouch for the opposite direction.
    p[(direction * tests.effects < 0) & np.isfinite(p)] = 1
    q = q_values(p)
    order = np.lexsort((-surprise, ~(q < FDR), ~tests.is_kept))
    of_regulator = {"regulator": names, "kind": network.kinds, "signed": network.is_signed}
    of_contrast = {
        IS_KEPT: tests.is_kept,
        "targets": tests.counts.sizes,
        "score": direction * np.sqrt(2 * np.maximum(surprise, 0)),
        "p_value": p,
        "q_value": q,
        "share": share,
        "own_log2_change": np.where(own >= 0, genes.change[:, own], np.nan),
    }
    columns = {name: values[order] for name, values in of_regulator.items()}
    columns |= {name: np.take_along_axis(values, order, 1) for name, values in of_contrast.items()}
    columns |= {name: np.full(order.shape, np.nan, object) for name in WORDED}
    for at, findings in enumerate((q < FDR).sum(axis=1)):
        top = order[at, : max(findings, ALWAYS_WORDED)]
        if not len(top := top[tests.is_kept[at, top]]):
            continue
        links = targets.signs[top]
        links.data *= np.repeat(direction[at, top], targets.sizes[top])
        links.data = np.square(np.maximum(links.data * genes.evidence[at, links.indices], 0))
        rivals = _rivals(links, names[top], np.abs(columns["score"][at, : len(top)]))
        worded = _leading_targets(links, labels), *rivals
        for name, cells in zip(WORDED, worded, strict=True):
            columns[name][at, : len(top)] = [cell or np.nan for cell in cells]
    return columns


def _shares(
    network: Network, genes: GeneTests, unit_sizes: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each regulator's direction, its share of the squared change, and how surprising that is.

    The unit is the operon. The regulator's own gene adds to its share whichever way it moves,
    as a deletion shows there first.
    """
    targets, own, evidence = network.targets, network.own_genes, genes.evidence
    operons = indicator(network.operons, network.operons.max() + 1)
    sizes = weighted_sums(operons, genes.modelled)
    total = np.square(_moves(operons, evidence, sizes)).sum(axis=1, keepdims=True)
    moves = _moves(targets.units, evidence, unit_sizes)
    up, down = (
        weighted_sums(targets.owners, np.square(side(moves, 0)))
        for side in (np.maximum, np.minimum)
    )
    carried = np.maximum(up, down) + np.where(own >= 0, np.square(evidence[:, own]), 0)
    share = np.minimum(carried / np.maximum(total, 1e-300), 1)
    count = np.maximum(np.count_nonzero(sizes, axis=1, keepdims=True), 1)
    # By chance, half of its operons move each way.
    expected = weighted_sums(targets.owners, unit_sizes > 0) / count / 2
    divergence = rel_entr(share, expected) + rel_entr(1 - share, 1 - expected)
    return np.where(up < down, -1, 1), share, np.sign(share - expected) * divergence * count


def _moves(groups: csr_array, evidence: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """The sums over groups of genes that each lie in one operon, on the scale of one gene."""
    return weighted_sums(groups, evidence) / np.maximum(summed_spread(sizes, sizes * sizes), 1)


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
