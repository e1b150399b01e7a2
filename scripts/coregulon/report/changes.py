"""The report's account of each contrast: what changed, and which regulators did it."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from coregulon.contrasts import tables
from coregulon.contrasts.tables import FDR
from coregulon.report.results import Results
from coregulon.report.wording import DASH, counted, is_missing, listed, p_value, percent, signed

ROWS = 8
NAMED = 3
SET_TITLES = {tables.OPERONS: "Operons", tables.FUNCTIONS: "Functions"}
WHY_UNTESTED = {
    tables.NO_REPLICATES: "there are no replicates",
    tables.CONFOUNDED: "the batches are confounded with the phenotypes",
    tables.TOO_FEW_GENES: "too few genes were measured",
}


@dataclass(frozen=True)
class Listing:
    title: str
    headers: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class Account:
    title: str
    headline: str
    details: list[str]
    listings: list[Listing]


def accounts(results: Results) -> list[Account]:
    summary = results.table("contrasts/summary")
    shown = tables.shown_contrasts(summary).to_dict("records")
    return [_account(results, one, summary["series"].nunique() > 1) for one in shown]


def overview(results: Results) -> Listing:
    """A row for every contrast."""
    found = _own_findings(results.table("contrasts/regulators"))
    leaders = found.groupby(tables.CONTRAST).head(NAMED)
    arrows = leaders["regulator"] + leaders["score"].map(lambda s: " ↑" if s > 0 else " ↓")
    named = arrows.groupby([leaders[key] for key in tables.CONTRAST]).agg(", ".join).to_dict()
    rows = []
    for contrast in results.table("contrasts/summary").to_dict("records"):
        key = tuple(contrast[column] for column in tables.CONTRAST)
        if is_missing(contrast["not_tested"]):
            rows.append([*key, f"{contrast['up']:,}", f"{contrast['down']:,}", named.get(key, "")])
        else:
            rows.append([*key, DASH, DASH, f"Not tested: {contrast['not_tested']}"])
    headers = ["Series", "Reference", "Phenotype", "Genes up", "Genes down", "Likeliest causes"]
    return Listing("Every contrast", headers, rows)


def _account(results: Results, contrast: dict[str, Any], names_series: bool) -> Account:
    names = "work/contrasts/shown_genes", "work/contrasts/shown_sets", "contrasts/regulators"
    genes, sets, regulators = (tables.rows_of(results.table(name), contrast) for name in names)
    series = f", in {contrast['series']}" if names_series else ""
    sides = (
        f"{contrast[side]} ({counted(contrast[f'{side}_samples'], 'sample')})"
        for side in ("phenotype", "reference")
    )
    title = f"What changed in {' against '.join(sides)}{series}?"
    if is_missing(contrast["not_tested"]):
        headline = f"{_changed_genes(contrast)} {_cause(regulators)}".strip()
        details = _details(contrast, genes, sets, _own_findings(regulators))
        genes, sets, regulators = (t[t["q_value"] < FDR] for t in (genes, sets, regulators))
    else:
        headline = f"Nothing can be tested, as {WHY_UNTESTED[contrast['not_tested']]}."
        details = ["The tables give the largest changes. Any of them could be chance."]
    of_sets = (_set_listing(sets[sets["gene_sets"] == kind], t) for kind, t in SET_TITLES.items())
    listings = _regulator_listing(regulators), *of_sets, _gene_listing(genes)
    return Account(title, headline, details, [one for one in listings if one.rows])


def _changed_genes(contrast: dict[str, Any]) -> str:
    tested, up, down = contrast["genes"], contrast["up"], contrast["down"]
    if not up + down:
        return f"None of the {tested:,} tested genes clearly changed."
    return f"Of {tested:,} tested genes, {up:,} went up and {down:,} down."


def _cause(regulators: pd.DataFrame) -> str:
    if regulators.empty:
        return ""
    if not (first := regulators.iloc[0])["q_value"] < FDR:
        return "No regulator stands out."
    if is_missing(first["indistinguishable_from"]):
        return f"The likeliest cause is {first['regulator']} ({_direction(first)})."
    return (
        f"The likeliest cause is {first['regulator']} ({_direction(first)}) or "
        f"{first['indistinguishable_from']}: they share their targets, so the data cannot tell "
        "them apart."
    )


def _details(
    contrast: dict[str, Any], genes: pd.DataFrame, sets: pd.DataFrame, causes: pd.DataFrame
) -> list[str]:
    details = []
    if len(others := causes.iloc[1 : 1 + NAMED]):
        named = (f"{one['regulator']} ({_direction(one)})" for one in others.to_dict("records"))
        details.append(f"Other changes point to {listed(named)}.")
    if len(operons := sets[sets["gene_sets"] == tables.OPERONS]):
        changed = operons["set"][operons["q_value"] < FDR]
        surest = f", most surely {listed(changed.head(NAMED))}" if len(changed) else ""
        details.append(f"{len(changed):,} of {counted(len(operons), 'operon')} changed{surest}.")
    if genes["switched"].notna().any():
        on, off = (int((genes["switched"] == way).sum()) for way in ("on", "off"))
        details.append(f"Of the genes that changed, {on:,} switched on and {off:,} switched off.")
    if not is_missing(contrast["adjusted_for"]):
        details.append(f"The changes allow for {contrast['adjusted_for']}.")
    return details


def _own_findings(regulators: pd.DataFrame) -> pd.DataFrame:
    return regulators[(regulators["q_value"] < FDR) & regulators["explained_by"].isna()]


def _direction(regulator: Any) -> str:
    words = (
        ("less active", "more active") if regulator["signed"] else ("targets down", "targets up")
    )
    return words[bool(regulator["score"] > 0)]


def _regulator_listing(regulators: pd.DataFrame) -> Listing:
    headers = [
        "Regulator",
        "Kind",
        "Direction",
        "Share",
        "q",
        "Own gene",
        "Leading targets",
        "Remark",
    ]
    rows = [
        [
            *(one["regulator"], one["kind"], _direction(one), percent(one["share"])),
            *(p_value(one["q_value"]), signed(one["own_log2_change"])),
            *(_text(one["leading_targets"]), _remark(one)),
        ]
        for one in regulators.head(ROWS).to_dict("records")
    ]
    return Listing("Regulators", headers, rows)


def _remark(regulator: dict[str, Any]) -> str:
    rival, equals = _text(regulator["explained_by"]), _text(regulator["indistinguishable_from"])
    if rival and rival not in equals.split(", "):
        return f"Its changed targets are also {rival}'s."
    return f"The data cannot tell it from {equals}." if equals else ""


def _set_listing(sets: pd.DataFrame, title: str) -> Listing:
    rows = [
        [one["set"], f"{one['genes']:,}", signed(one["log2_change"]), p_value(one["q_value"])]
        for one in sets.head(ROWS).to_dict("records")
    ]
    return Listing(title, ["Set", "Genes", "Log2 change", "q"], rows)


def _gene_listing(genes: pd.DataFrame) -> Listing:
    """Those whose change is surely the largest: by the near end of its interval."""
    size = genes[["low", "high"]].abs().min(axis="columns").fillna(genes["log2_change"].abs())
    rows = [
        [
            *(f"{_text(one['name'])} {one['gene']}".strip(), signed(one["log2_change"])),
            DASH if is_missing(one["low"]) else f"{signed(one['low'])} to {signed(one['high'])}",
            *(p_value(one["q_value"]), _text(one["switched"])),
        ]
        for one in genes.loc[size.astype(float).nlargest(ROWS).index].to_dict("records")
    ]
    return Listing("Genes", ["Gene", "Log2 change", "95% interval", "q", "Switched"], rows)


def _text(cell: Any) -> str:
    return "" if is_missing(cell) else str(cell)
