"""Every regulator of a study, with its kind and its signed targets."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from coregulon.errors import examples
from coregulon.notes import note
from coregulon.regulators.signed_sets import SignedSets, operon_numbers
from coregulon.study.data import Study


@dataclass(frozen=True, eq=False)
class Network:
    names: np.ndarray
    kinds: np.ndarray
    is_signed: np.ndarray  # whether any link has a known effect
    own_genes: np.ndarray  # the place of the gene that encodes each regulator, or −1
    targets: SignedSets
    operons: np.ndarray  # each gene's, as a number

    @classmethod
    def of(cls, study: Study, genes: pd.Index) -> Self:
        """A link of unknown or dual effect takes the commoner sign of its regulator's links."""
        links = study.annotation["regulation"]
        regulators, names = pd.factorize(links["regulator"].to_numpy(), sort=True)
        places, effects = genes.get_indexer(links["gene"]), links["effect"].to_numpy()
        signs = (effects == "+").astype(float) - (effects == "-")
        is_signed = np.bincount(regulators, np.abs(signs)) > 0
        usual = np.where(np.bincount(regulators, signs) < 0, -1.0, 1.0)
        signs = np.where(signs == 0, usual[regulators], signs)
        own_genes = _own_genes(names, study.genes, genes)
        # Else a deleted repressor of its own gene would seem to repress it all the more.
        places[places == own_genes[regulators]] = -1
        places[pd.Index(regulators * (len(genes) + 1) + places).duplicated()] = -1
        operons = operon_numbers(study.annotation["operons"], genes)
        kinds = links["kind"].to_numpy()[np.unique(regulators, return_index=True)[1]]
        kinds = _with_stated_kinds(kinds, names, study.settings["regulators"]["kinds"])
        targets = SignedSets.of(regulators, places, signs, operons)
        return cls(names, kinds, is_signed, own_genes, targets, operons)

    def table(self) -> pd.DataFrame:
        """The regulators that have a measured target."""
        columns = {"regulator": self.names, "kind": self.kinds, "targets": self.targets.sizes}
        return pd.DataFrame(columns | {"signed": self.is_signed})[self.targets.sizes > 0]

    def note_gaps(self) -> None:
        if not self.targets.signs.nnz:
            text = "Give a network as `regulation`, with the columns regulator, gene and effect."
            note("skipped", "Regulators", f"No measured gene has a known regulator. {text}")
        elif not self.is_signed.all():
            note(
                "input",
                "Regulators",
                f"The network gives no effects for {(~self.is_signed).sum():,} of its "
                f"{len(self.names):,} regulators. Their scores say how their targets moved, which "
                "for a repressor is the opposite of its activity.",
            )


def _own_genes(regulators: np.ndarray, table: pd.DataFrame, genes: pd.Index) -> np.ndarray:
    """A regulator is known by its gene's name or identifier, in any case."""
    wanted = {name.casefold(): at for at, name in enumerate(regulators)}
    own, identifiers = np.full(len(regulators), "", object), table["gene"].tolist()
    for labels in (table["name"].tolist(), identifiers):
        for label, gene in zip(labels, identifiers, strict=True):
            if isinstance(label, str) and (at := wanted.get(label.casefold())) is not None:
                own[at] = gene
    return genes.get_indexer(own)


def _with_stated_kinds(
    kinds: np.ndarray, names: np.ndarray, stated: dict[str, list[str]]
) -> np.ndarray:
    kind_of = {name.casefold(): kind for kind, listed in stated.items() for name in listed}
    folded = [name.casefold() for name in names]
    if len(names) and (unknown := sorted(kind_of.keys() - set(folded))):
        text = f"`regulators: kinds` lists {examples(unknown)}, which the network lacks."
        note("skipped", "Regulators", text)
    return np.array([kind_of.get(*pair) for pair in zip(folded, kinds, strict=True)], object)
