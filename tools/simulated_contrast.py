"""A simulated experiment whose noise is shared within operons and within regulons."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

import coregulon
from coregulon.study.data import Study


@dataclass(frozen=True)
class Genome:
    genes: pd.Index
    operon_of: np.ndarray
    effects: np.ndarray  # regulators × genes: +1, −1 or 0
    functions: np.ndarray  # sets × genes
    levels: np.ndarray
    deviations: np.ndarray

    @classmethod
    def draw(cls, random: np.random.Generator, genes: int, regulators: int) -> "Genome":
        operon_of = np.cumsum(random.random(genes) < 0.4)
        operons = operon_of[-1] + 1

        def members(sets: int, typical: float) -> np.ndarray:
            sizes = 1 + random.lognormal(np.log(typical), 1.2, (sets, 1))
            return random.random((sets, operons)) < sizes / operons

        signs = np.where(random.random((regulators, operons)) < 0.7, 1, -1)
        effects = members(regulators, 5) * signs * random.choice([-1, 1], (regulators, 1))
        levels = random.normal(8, 1.5, operons)[operon_of] + random.normal(0, 0.5, genes)
        deviations = 0.25 * 2 ** ((8 - levels) / 8) * np.sqrt(6 / random.chisquare(6, genes))
        names = pd.Index([f"g{number:05d}" for number in range(genes)], name="gene")
        functions = members(regulators, 8)[:, operon_of]
        return cls(names, operon_of, effects[:, operon_of], functions, levels, deviations)

    def values(self, random: np.random.Generator, changes: np.ndarray) -> np.ndarray:
        """Log2 values, from genes × samples of true changes."""
        samples = changes.shape[1]
        by_operon = random.normal(size=(self.operon_of[-1] + 1, samples))[self.operon_of]
        by_regulon = self.effects.T @ random.normal(size=(len(self.effects), samples))
        by_regulon /= np.sqrt(np.maximum(np.abs(self.effects).sum(axis=0), 1))[:, None]
        noise = 0.7 * random.normal(size=changes.shape) + 0.6 * by_operon + 0.4 * by_regulon
        return self.levels[:, None] + changes + self.deviations[:, None] * noise

    def study(self, values: np.ndarray, phenotypes: list[str], **keywords: Any) -> Study:
        samples = [f"s{number}" for number in range(len(phenotypes))]
        (regulators, targets), (sets, members) = self.effects.nonzero(), self.functions.nonzero()
        tables = {
            "samples": {"sample": samples, "phenotype": phenotypes} | keywords.pop("columns", {}),
            "operons": {"operon": [f"op{one}" for one in self.operon_of], "gene": self.genes},
            "regulation": {
                "regulator": [f"R{one}" for one in regulators],
                "gene": self.genes[targets],
                "effect": np.where(self.effects[regulators, targets] > 0, "+", "-"),
            },
            "functions": {"set": [f"F{one}" for one in sets], "gene": self.genes[members]},
        }
        frames = {name: pd.DataFrame(columns) for name, columns in tables.items()}
        matrix = pd.DataFrame(values, self.genes, samples)
        return coregulon.read_study(matrix=matrix, **frames | keywords)
