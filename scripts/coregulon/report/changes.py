"""What changed in each comparison of two conditions?"""

from typing import Any

import pandas as pd
from markupsafe import Markup

from coregulon.contrasts import tables
from coregulon.contrasts.tables import CONTRAST, FDR
from coregulon.report.parts import (
    Finding,
    Table,
    address,
    link,
    regulator_link,
    rich,
    rich_list,
    table_of,
)
from coregulon.report.results import Results
from coregulon.report.wording import agreeing, counted, is_missing, number, text

MOST_HEADLINES = 4
NAMED = 3
WHY_UNTESTED = {
    tables.NO_REPLICATES: "there are no replicates",
    tables.CONFOUNDED: "the batches cannot be told from the conditions",
    tables.TOO_FEW_GENES: "too few genes were measured",
}
Row = dict[str, Any]


def findings(results: Results) -> list[Finding]:
    """The first few comparisons; before them, where there are many, a sentence on them all."""
    summary = results.table("contrasts/summary")
    if summary.empty:
        remedy = "Give a sample sheet that names each sample's condition."
        headline = "Nothing was compared, as no series has two conditions."
        return [Finding(headline, "#changes", [remedy])]
    causes = causes_by_contrast(results)
    shown = [
        Finding(
            headline_of(results, one, causes if len(summary) > 1 else {}),
            contrast_address(one) if len(summary) > 1 else "#changes",
            _details(results, one),
        )
        for one in tables.shown_contrasts(summary).to_dict("records")
    ]
    return [_overall(summary), *shown] if len(summary) > MOST_HEADLINES else shown


def headline_of(results: Results, contrast: Row, causes: dict[Any, list[Row]]) -> Markup:
    name = contrast_name(results, contrast)
    if not is_missing(why := contrast["not_tested"]):
        return rich("The changes in {} could not be tested, as {}.", name, WHY_UNTESTED[why])
    tested, up, down = contrast["genes"], contrast["up"], contrast["down"]
    if up + down:
        said = rich("In {}, {:,} of {:,} genes went up and {:,} went down.", name, up, tested, down)
    else:
        said = rich("In {}, none of {:,} genes clearly changed.", name, tested)
    if found := causes.get(key_of(contrast)):
        said += rich(" The likeliest cause is {}.", cause(found[0]))
    return said


def overview(results: Results) -> Table:
    causes = causes_by_contrast(results)
    rows = results.table("contrasts/summary").to_dict("records")

    def count(row: Row, column: str) -> str:
        return number(row[column] if is_missing(row["not_tested"]) else None)

    columns = {
        "Comparison": (link(_sides(one), contrast_address(one)) for one in rows),
        "Series": (one["series"] if results.has_several_series else "" for one in rows),
        "Samples": (f"{one['phenotype_samples']} and {one['reference_samples']}" for one in rows),
        "Genes up": (count(one, "up") for one in rows),
        "Genes down": (count(one, "down") for one in rows),
        "Likeliest causes": (
            Markup(", ").join(map(_directed, causes.get(key_of(one), [])[:NAMED])) for one in rows
        ),
        "Not tested, as": (WHY_UNTESTED.get(one["not_tested"], "") for one in rows),
    }
    return table_of("Comparisons", columns, file="contrasts/summary.tsv")


def causes_by_contrast(results: Results) -> dict[Any, list[Row]]:
    """The regulators that stand out by targets of their own, the likeliest first."""
    table = results.table("contrasts/regulators")
    own = table[(table["q_value"] < FDR) & table["explained_by"].isna()]
    found: dict[Any, list[Row]] = {}
    for row in own.groupby(CONTRAST).head(1 + NAMED).to_dict("records"):
        found.setdefault(key_of(row), []).append(row)
    return found


def cause(regulator: Row) -> Markup:
    if not (equals := text(regulator["indistinguishable_from"])):
        return _directed(regulator)
    others = rich_list(map(regulator_link, equals.split(", ")), "or")
    return rich("{} or {}, which the data cannot tell apart", _directed(regulator), others)


def key_of(contrast: Row) -> tuple[str, ...]:
    return tuple(contrast[column] for column in CONTRAST)


def contrast_address(contrast: Row) -> str:
    series, reference, condition = key_of(contrast)
    return address(compare=condition, against=reference, series=series)


def contrast_name(results: Results, contrast: Row) -> str:
    return _sides(contrast) + f" ({contrast['series']})" * results.has_several_series


def _sides(contrast: Row) -> str:
    return f"{contrast['phenotype']} against {contrast['reference']}"


def _directed(regulator: Row) -> Markup:
    words = (
        ("less active", "more active") if regulator["signed"] else ("targets down", "targets up")
    )
    return rich("{} ({})", regulator_link(regulator["regulator"]), words[regulator["score"] > 0])


def _overall(summary: pd.DataFrame) -> Finding:
    tested = summary[summary["not_tested"].isna()]
    if tested.empty:
        return Finding(f"None of the {len(summary):,} comparisons could be tested.", "#changes")
    changed = int((tested["up"] + tested["down"] > 0).sum())
    headline = f"Genes clearly changed in {changed:,} of {counted(len(tested), 'comparison')}."
    if untested := len(summary) - len(tested):
        headline += f" Another {untested:,} could not be tested."
    return Finding(headline, "#changes")


def _details(results: Results, contrast: Row) -> list[str]:
    sides = (
        f"{counted(contrast[f'{side}_samples'], 'sample')} of {contrast[side]}"
        for side in ("phenotype", "reference")
    )
    details: list[str] = [
        f"This compares {' with '.join(sides)}. Up means higher in {contrast['phenotype']}."
    ]
    if not is_missing(contrast["not_tested"]):
        return [*details, "The tables give the largest changes. Any of them could be chance."]
    genes = tables.rows_of(results.table("work/contrasts/shown_genes"), contrast)
    sets = results.table("work/contrasts/shown_sets")
    sets = tables.rows_of(sets, contrast)
    if len(operons := sets[sets["gene_sets"] == tables.OPERONS]):
        changed = operons[operons["q_value"] < FDR]
        said = rich("Of {}, {:,} changed", counted(len(operons), "operon"), len(changed))
        if len(surest := changed.head(NAMED)):
            places = (address(set=one, type=tables.OPERONS) for one in surest["id"])
            said += rich(", most surely {}", rich_list(map(link, surest["set"], places)))
        details.append(said + ".")
    if genes["switched"].notna().any():
        on, off = (int((genes["switched"] == way).sum()) for way in ("on", "off"))
        details.append(
            f"Of the genes that changed, {agreeing(on, 'was', 'were')} switched on and {off:,} off."
        )
    if not is_missing(contrast["adjusted_for"]):
        details.append(f"The changes allow for {contrast['adjusted_for']}.")
    return details
