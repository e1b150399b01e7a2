"""A paper's claim, and what this study makes of it."""

from collections import Counter
from dataclasses import dataclass

from coregulon.report.parts import Finding
from coregulon.report.wording import listed

HELD, FAILED, UNTOLD = "held", "did not hold", "could not be told"


@dataclass(frozen=True)
class Claim:
    statement: str
    outcome: str
    reason: str
    evidence: str = ""  # the address of the table or figure behind it


def tally(paper: str, claims: list[Claim], evidence: str) -> Finding:
    counts = Counter(claim.outcome for claim in claims)
    if len(counts) == 1:
        return Finding(f"All {len(claims)} claims of the {paper} {claims[0].outcome}.", evidence)
    parts = (f"{counts[one]} {one}" for one in (HELD, FAILED, UNTOLD) if counts[one])
    return Finding(f"Of the {paper}'s {len(claims)} claims, {listed(parts)}.", evidence)
