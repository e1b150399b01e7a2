"""Sets from the regulatory network."""

from coregulon.formats.regulator_kinds import FACTOR
from coregulon.gene_sets.collection import GeneSets, NoSets, Settings, Table, group_genes


def factor_links(network: Table) -> Table:
    """The paper's network has transcription factors only."""
    return network[network["kind"] == FACTOR]


def targets(network: Table, settings: Settings) -> GeneSets:
    """TF: the targets of each factor, or of each factor and effect."""
    by_effect = _has_effects(network) and settings["tf_sets"] == "per_effect"
    return group_genes(_labelled(network, by_effect), "label")


def regulons(network: Table, _: Settings) -> GeneSets:
    """REG: genes with exactly the same regulators."""
    return _by_regulators(_labelled(network, with_effect=False))


def strict_regulons(network: Table, _: Settings) -> GeneSets:
    """SREG: genes with exactly the same regulators and effects."""
    if not _has_effects(network):
        raise NoSets("The `regulation` table gives no effects, so they would equal the REG sets.")
    return _by_regulators(_labelled(network, with_effect=True))


def _has_effects(network: Table) -> bool:
    return (factor_links(network)["effect"] != "?").any()


def _by_regulators(links: Table) -> GeneSets:
    labels: dict[str, list[str]] = {}
    for label, gene in links[["label", "gene"]].to_numpy():
        labels.setdefault(gene, []).append(label)
    sets: GeneSets = {}
    for gene, regulators in labels.items():
        sets.setdefault(", ".join(regulators), []).append(gene)
    return dict(sorted(sets.items()))


def _labelled(network: Table, with_effect: bool) -> Table:
    if (network := factor_links(network)).empty:
        raise NoSets("The `regulation` table has no transcription factor.")
    label = network["regulator"]
    if with_effect:
        label = label + "(" + network["effect"] + ")"
    return network.assign(label=label).sort_values(["label", "gene"])
