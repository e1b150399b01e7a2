"""Which regulators did it?"""

from collections import Counter

from coregulon.report import changes
from coregulon.report.parts import Finding, address, link, regulator_link, rich, rich_list
from coregulon.report.results import Results
from coregulon.report.wording import counted

HERE = "#regulators"


def findings(results: Results) -> list[Finding]:
    if not (scored := len(results.table("regulators/regulators"))):
        remedy = (
            "Give a table with the columns regulator, gene and effect as `regulation` in the study "
            "file. RegulonDB, SubtiWiki and RegPrecise offer such networks."
        )
        return [Finding("No regulator was scored, as the study has no network.", HERE, [remedy])]
    tested = []
    if results.has("contrasts"):
        summary = results.table("contrasts/summary")
        tested = summary[summary["not_tested"].isna()].to_dict("records")
    if not tested:
        headline = f"{counted(scored, 'regulator')} could be scored in each sample, but not tested."
        return [Finding(headline, HERE, ["A test takes a comparison that has replicates."])]
    causes = changes.causes_by_contrast(results)
    if not causes:
        return [Finding(f"Of {counted(scored, 'regulator')}, none stands out as a cause.", HERE)]
    if len(tested) > 1:
        return [_commonest(causes, len(tested))]
    first, *others = causes[changes.key_of(tested[0])]
    name = changes.contrast_name(results, tested[0])
    headline = rich("The likeliest cause of the changes in {} is {}.", name, changes.cause(first))
    details: list[str] = []
    if isinstance(targets := first["leading_targets"], str):
        genes = (link(one, address(gene=one)) for one in targets.split(", "))
        details.append(rich("Its targets that moved most are {}.", rich_list(genes)))
    if others:
        details.append(rich("Other changes point to {}.", rich_list(map(changes.cause, others))))
    evidence = HERE if len(summary) == 1 else changes.contrast_address(tested[0])
    return [Finding(headline, evidence, details)]


def _commonest(causes: dict[object, list[changes.Row]], tested: int) -> Finding:
    firsts = Counter(found[0]["regulator"] for found in causes.values()).most_common(changes.NAMED)
    named = rich_list(rich("{} (in {:,})", regulator_link(name), count) for name, count in firsts)
    headline = rich(
        "A regulator stands out in {:,} of {:,} tested comparisons. Those that most often come "
        "first are {}.",
        len(causes),
        tested,
        named,
    )
    return Finding(headline, HERE)
