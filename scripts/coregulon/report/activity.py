"""Which genes are on?"""

from coregulon.report.parts import Finding
from coregulon.report.results import Results
from coregulon.report.wording import agreeing, counted, percent

HERE = "#activity"


def findings(results: Results) -> list[Finding]:
    if not results.has("activity"):
        return [Finding("Genes could not be called on or off.", HERE, [results.why_no_levels])]
    genes = results.table("activity/genes")
    kinds = "always_on", "always_off", "switching", "uncertain"
    on, off, switching, uncertain = (int((genes["class"] == kind).sum()) for kind in kinds)
    headline = (
        f"Of {counted(len(genes), 'gene')}, {agreeing(on, 'is', 'are')} always on, "
        f"{agreeing(off, 'is', 'are')} always off and {agreeing(switching, 'switches', 'switch')}."
    )
    details = [
        f"In the average sample, {percent(genes['active_share'].mean(), 0)} of the genes are on.",
        "“Always” speaks of these samples only: a gene may switch in a condition that they lack. "
        "One sample is enough to count as switching.",
    ]
    if uncertain:
        headline += f" The other {agreeing(uncertain, 'is', 'are')} uncertain."
        details.append(
            "An uncertain gene lies near the middle of the genome's levels, where expression alone "
            "does not tell on from off."
        )
    if len(operons := results.table("activity/operons")):
        details.append(
            f"In {(operons['confidence'] < 0.5).sum():,} of the {counted(len(operons), 'operon')} "
            "with several measured genes, the genes do not move together. The table of operons "
            "shows this as a support under 0.5."
        )
    return [Finding(headline, HERE, details)]
