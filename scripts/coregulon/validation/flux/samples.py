"""The model's calls for a study's samples, as tables."""

from collections import Counter
from collections.abc import Sequence

import pandas as pd

from coregulon.metabolism.network import Medium, Network
from coregulon.notes import note
from coregulon.validation.flux.variability import call_genes

MEDIA_COLUMNS = ["sample", "medium", "growth", "uptakes", "knockouts", "left_out"]


def solve_samples(
    network: Network,
    samples: Sequence[str],
    media: Sequence[Medium | str],
    growth_fraction: float,
    threads: int = 1,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A table of the samples' media, and one of each gene's call in each medium that grows.

    In `media`, text is the reason why a sample has none. Each distinct medium is solved once.
    """
    distinct = list(dict.fromkeys(medium for medium in media if isinstance(medium, Medium)))
    solved = call_genes(network, distinct, growth_fraction, threads)
    calls = {"gene": (genes := network.genes)}
    rows: dict[Medium | str, dict[str, object]] = {}
    for number, (medium, found) in enumerate(zip(distinct, solved, strict=True), 1):
        name = f"medium_{number}"
        rows[medium] = {
            "medium": name,
            "growth": round(found.growth, 6),
            "uptakes": " ".join(f"{exchange}={most:g}" for exchange, most in medium.uptakes),
            "knockouts": " ".join(sorted(medium.deleted)),
            "left_out": None if found.growth else "the model does not grow",
        }
        if found.growth:
            words = dict.fromkeys(found.on, "on") | dict.fromkeys(found.off, "off")
            calls[name] = [words.get(gene, "unknown") for gene in genes]
    described = [rows.get(medium, {"left_out": medium}) for medium in media]
    table = pd.DataFrame(described, columns=MEDIA_COLUMNS).assign(sample=list(samples))
    reasons = Counter(table["left_out"].dropna())
    for reason, count in reasons.most_common():
        note(
            "skipped",
            "Flux variability",
            f"{count:,} of {len(table):,} samples are left out, as {reason}.",
            samples=count,
        )
    if reasons:
        text = "To bring a medium in, give each ingredient's exchange in `validation: compounds`."
        note("skipped", "Flux variability", text)
    kept = len(table) - reasons.total()
    note("input", "Flux variability", f"{kept:,} samples grow, in {len(calls) - 1:,} media.")
    return table, pd.DataFrame(calls)
