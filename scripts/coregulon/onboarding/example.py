"""The tutorial's experiment: a simulated bacterium, with and without its iron repressor."""

from itertools import product
from pathlib import Path
from string import ascii_uppercase

import numpy as np
import pandas as pd

from coregulon.errors import InputError
from coregulon.files import write_text

OPERONS, OTHER_REGULATORS, READS = 1000, 20, 4_000_000
REPRESSOR = "irr"
# The stem of each operon's names, its size and product, and its log2 change in the mutant.
TARGETS = {
    "sid": (5, "siderophore synthesis protein", 6.5),
    "fhu": (4, "siderophore transporter subunit", 5.0),
    "hmu": (3, "haem uptake protein", 4.0),
    "feo": (2, "ferrous iron transporter subunit", 2.5),
    "suf": (4, "iron-sulfur cluster assembly protein", 1.5),
    "ftn": (2, "ferritin subunit", -2.5),
}


def write_example(folder: Path) -> list[Path]:
    """The same files on every call. Nothing is replaced."""
    random = np.random.default_rng(0)
    genes = _genes(random)
    counts = _counts(genes, random)
    sheet = pd.DataFrame({"sample": counts.columns, "condition": counts.columns.str[:-2]})
    texts = {
        folder / "counts.csv": counts.to_csv(),
        folder / "samples.csv": sheet.to_csv(index=False),
        folder / "genome.gff3": _gff(genes),
        folder / "network.csv": _network(genes, random).to_csv(index=False),
    }
    if taken := next((path for path in texts if path.exists()), None):
        raise InputError(f"{taken} is in the way. Name another folder for the example.")
    for path, text in texts.items():
        write_text(text, path)
    return list(texts)


def _genes(random: np.random.Generator) -> pd.DataFrame:
    stems = ["y" + "".join(pair) for pair in product("abcdefghijklmnopqrstuvwxyz", repeat=2)]
    stems += ["z" + stem[1:] for stem in stems]
    plain = {
        stem: (random.geometric(0.5), "protein of unknown function", 0.0)
        for stem in stems[:OPERONS]
    }
    operons = [*plain.items(), *TARGETS.items(), (REPRESSOR, (1, "iron repressor", -12.0))]
    rows, end, strand = [], 0, "+"
    for at in random.permutation(len(operons)):
        stem, (size, made, change) = operons[at]
        before, strand = strand, random.choice(["+", "-"])
        # A repressed operon starts low; any other is off or on.
        level = (
            10 - max(change, 0)
            if change
            else random.normal(random.choice([4, 9], p=[0.4, 0.6]), 1.3)
        )
        letters = list(ascii_uppercase[:size]) if stem != REPRESSOR else [""]
        promoters = (before == "-") + (strand == "+")
        end += int(
            random.integers(60, 120) * (promoters < 2) + promoters * random.integers(80, 200)
        )
        for letter in letters if strand == "+" else reversed(letters):
            start = end + int(random.integers(1, 25))
            end = start + 3 * int(random.integers(150, 450)) - 1
            own = level + random.normal(0, 0.4)
            rows.append((stem, stem + letter, made, start, end, strand, own, change))
    columns = ["operon", "name", "product", "start", "end", "strand", "level", "change"]
    tags = pd.Index([f"SIM_{number + 1:04d}" for number in range(len(rows))], name="locus_tag")
    return pd.DataFrame(rows, tags, columns)


def _counts(genes: pd.DataFrame, random: np.random.Generator) -> pd.DataFrame:
    operon, columns = genes["operon"].factorize()[0], {}
    for (condition, effect), replicate in product([("wild_type", 0), ("irr_mutant", 1)], (1, 2, 3)):
        noise = random.normal(0, 0.15, operon.max() + 1)[operon] + random.normal(
            0, 0.12, len(genes)
        )
        copies = 2 ** (genes["level"] + effect * genes["change"] + noise)
        shares = copies * (genes["end"] - genes["start"])
        reads = READS * random.uniform(0.7, 1.3)
        columns[f"{condition}_{replicate}"] = random.poisson(reads * shares / shares.sum())
    return pd.DataFrame(columns, genes.index)


def _gff(genes: pd.DataFrame) -> str:
    lines = (
        f"chromosome\tsimulated\tCDS\t{gene.start}\t{gene.end}\t.\t{gene.strand}\t0\t"
        f"ID={gene.Index};locus_tag={gene.Index};gene={gene.name};product={gene.product}\n"
        for gene in genes.itertuples()
    )
    return "##gff-version 3\n" + "".join(lines)


def _network(genes: pd.DataFrame, random: np.random.Generator) -> pd.DataFrame:
    links = [(REPRESSOR.title(), stem, "-" if row[2] > 0 else "+") for stem, row in TARGETS.items()]
    stems = genes["operon"].unique()
    for name in random.choice(genes["name"][genes["change"] == 0], OTHER_REGULATORS, replace=False):
        effect = random.choice(["+", "-"])
        targets = random.choice(stems, random.integers(3, 20), replace=False)
        links += [(name[0].upper() + name[1:], stem, effect) for stem in targets]
    table = pd.DataFrame(links, columns=["regulator", "operon", "effect"])
    return table.merge(genes.reset_index())[["regulator", "locus_tag", "effect"]]
