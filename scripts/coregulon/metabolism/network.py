"""A metabolic model as plain data, which later steps open without COBRApy's slow import."""

import json
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from coregulon.files import PathLike, write_text
from coregulon.metabolism.gene_rules import Rule, genes_of


class Medium(NamedTuple):
    """The most that each exchange may take up (the rest take up nothing), and deleted genes."""

    uptakes: tuple[tuple[str, float], ...]
    deleted: frozenset[str]


@dataclass(frozen=True)
class Network:
    """Each field is keyed by reaction. Genes have the study's identifiers where it knows them."""

    stoichiometry: dict[str, dict[str, float]]
    bounds: dict[str, tuple[float, float]]
    objective: dict[str, float]
    uptake_signs: dict[str, int]  # for each exchange, the sign of a flux that takes up
    rules: dict[str, Rule]

    @cached_property
    def reaction_genes(self) -> dict[str, set[str]]:
        return {reaction: genes_of(rule) for reaction, rule in self.rules.items()}

    @cached_property
    def genes(self) -> list[str]:
        return sorted(set().union(*self.reaction_genes.values()))


def save_network(network: Network, path: PathLike) -> None:
    write_text(json.dumps(asdict(network)), path)


def load_network(path: PathLike) -> Network:
    return Network(**json.loads(Path(path).read_bytes()))
