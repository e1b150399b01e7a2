"""Gene sets found in the data: hierarchical clusters, cut to a given number."""

import numpy as np

from coregulon.compiled import kernel
from coregulon.gene_sets.aggregate import Membership

LEAF = 32  # points in a box of the search tree, at most


def cluster_genes(training: np.ndarray, genes: np.ndarray, count: int) -> Membership:
    """At most `count` clusters of the columns `genes`, by Ward's (1963) method.

    Each step joins the two clusters with the least n_a n_b / (n_a + n_b) |c_a - c_b|², for sizes n
    and centres c across the training samples. A k-d tree keeps each search for a partner local.
    """
    from scipy.spatial import KDTree

    points = np.array(training.T[genes], np.float64, order="C")
    # On their principal axes, the points fill the tree's boxes best. Distances stay as they are.
    centred = points - points.mean(axis=0)
    points = centred @ np.linalg.eigh(centred.T @ centred).eigenvectors
    order = KDTree(points, LEAF // 2, compact_nodes=True, balanced_tree=True).indices
    labels = np.empty(len(genes), np.int64)
    labels[order] = order[_ward(points[order], count)]
    sizes = np.bincount(labels)
    starts = np.concatenate(([0], np.cumsum(sizes[sizes > 0])), dtype=np.uint32, casting="unsafe")
    members = genes[np.argsort(labels, kind="stable")].astype(np.uint32)
    return Membership(["cluster"] * (len(starts) - 1), starts, members)


@kernel()
def _ward(centres: np.ndarray, count: int) -> np.ndarray:
    """Each point's cluster, named by one of its points. They come in a k-d tree's order."""
    points = len(centres)
    edges, leaf_of = _leaves(points)
    boxes = np.full((2 * len(edges) - 2, 3, centres.shape[1]), np.inf)
    sizes, costs = np.ones(points), np.full(points, -1.0)
    # A tournament: winners[1] is the cluster that had the cheapest join when last searched.
    winners = np.empty(2 * points, np.int64)
    # A cluster's cheapest partner, that one's size at the time, and what it has been joined to.
    partners, partner_sizes, labels = np.arange(points), np.full(points, -1.0), np.arange(points)
    for point in range(points):
        winners[points + point] = point
    for leaf in range(len(edges) - 1, len(boxes)):
        _fit_boxes(boxes, leaf, edges, centres, sizes)
    for node in range(points - 1, 0, -1):
        winners[node] = winners[2 * node]

    clusters, waiting = points, np.empty(64, np.int64)
    while clusters > count:
        one = winners[1]
        other = partners[one]
        # No join brings a cluster nearer, so an outdated cost is a lower bound.
        if sizes[other] == partner_sizes[one]:
            size = sizes[one] + sizes[other]
            share = sizes[other] / size
            for axis in range(centres.shape[1]):
                centres[one, axis] += share * (centres[other, axis] - centres[one, axis])
            sizes[one], sizes[other], costs[other], labels[other] = size, 0.0, np.inf, one
            for changed in (one, other):
                _fit_boxes(boxes, leaf_of[changed], edges, centres, sizes)
            clusters -= 1

        costs[one], partners[one] = _cheapest(
            one, centres, sizes, boxes, edges, leaf_of[one], waiting
        )
        partner_sizes[one] = sizes[partners[one]]
        for changed in (one, other):
            node = (points + changed) // 2
            while node:
                left, right = winners[2 * node], winners[2 * node + 1]
                winners[node] = left if costs[left] <= costs[right] else right
                node //= 2

    for point in range(points):
        while labels[point] != labels[labels[point]]:
            labels[point] = labels[labels[point]]
    return labels


@kernel()
def _leaves(points: int) -> tuple[np.ndarray, np.ndarray]:
    """Where each leaf's points begin, and each point's leaf. Node k has children 2k and 2k + 1."""
    leaves = 1
    while leaves * LEAF < points:
        leaves *= 2
    edges, leaf_of, step = np.zeros(leaves + 1, np.int64), np.empty(points, np.int64), leaves
    edges[leaves] = points
    while step > 1:
        for first in range(0, leaves, step):
            edges[first + step // 2] = (edges[first] + edges[first + step]) // 2
        step //= 2
    for leaf in range(leaves):
        leaf_of[edges[leaf] : edges[leaf + 1]] = leaves + leaf
    return edges, leaf_of


@kernel()
def _fit_boxes(
    boxes: np.ndarray, leaf: int, edges: np.ndarray, centres: np.ndarray, sizes: np.ndarray
) -> None:
    """Draw a leaf's box around its clusters anew, and those above it. Row 2 has the least size."""
    leaves, axes = len(edges) - 1, centres.shape[1]
    for axis in range(axes):
        low, high, least = np.inf, -np.inf, np.inf
        for near in range(edges[leaf - leaves], edges[leaf - leaves + 1]):
            if sizes[near]:
                low, high = min(low, centres[near, axis]), max(high, centres[near, axis])
                least = min(least, sizes[near])
        boxes[leaf, 0, axis], boxes[leaf, 1, axis], boxes[leaf, 2, axis] = low, -high, least
    node = leaf // 2
    while node:
        for row in range(3):
            for axis in range(axes):
                boxes[node, row, axis] = min(
                    boxes[2 * node, row, axis], boxes[2 * node + 1, row, axis]
                )
        node //= 2


@kernel()
def _cheapest(
    one: int,
    centres: np.ndarray,
    sizes: np.ndarray,
    boxes: np.ndarray,
    edges: np.ndarray,
    leaf: int,
    waiting: np.ndarray,
) -> tuple[float, int]:
    """The search spreads from the cluster's own leaf, past any box that is too far to matter."""
    own, leaves, best, partner = sizes[one], len(edges) - 1, np.inf, one
    start = reached = leaf
    while start:
        waiting[0], depth = start, 1
        while depth:
            depth -= 1
            node, distance = waiting[depth], 0.0
            for axis in range(centres.shape[1]):
                place = centres[one, axis]
                gap = max(boxes[node, 0, axis] - place, place + boxes[node, 1, axis], 0.0)
                distance += gap * gap
            if distance >= best * (1 / own + 1 / boxes[node, 2, 0]):
                continue
            if node < leaves:
                waiting[depth], waiting[depth + 1], depth = 2 * node, 2 * node + 1, depth + 2
                continue
            for near in range(edges[node - leaves], edges[node - leaves + 1]):
                if not sizes[near]:
                    continue
                distance = 0.0
                for axis in range(centres.shape[1]):
                    gap = centres[one, axis] - centres[near, axis]
                    distance += gap * gap
                weight = own * sizes[near]
                if distance * weight < best * (own + sizes[near]) and near != one:
                    best, partner = distance * weight / (own + sizes[near]), near
        start, reached = (reached ^ 1 if reached > 1 else 0), reached // 2
    return best, partner
