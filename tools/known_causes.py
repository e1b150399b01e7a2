"""Score the regulators' ranking where the cause is known: `python -m tools.known_causes [TABLE]`.

A row has a `change` (deleted, stimulus or none), the `regulators` of which any counts, the samples
of `reference` and `samples`, and a shipped `study` unless it is precise. The table beside this file
is model-labelled, from textbook regulation.
"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import coregulon
from coregulon.study.data import Study


def scores(cases: pd.DataFrame, **reading: Any) -> pd.DataFrame:
    """A row for each case. Its own samples alone are used, without a deleted regulator's gene."""
    cases = pd.DataFrame({"study": "precise", **cases.fillna("")})
    studies = {name: coregulon.read_study(name, **reading) for name in cases["study"].unique()}
    found = [_score(studies[case["study"]], case) for case in cases.to_dict("records")]
    return cases[["study", "change"]].join(pd.DataFrame(found))


def _score(study: Study, case: dict[str, str]) -> dict[str, float]:
    causes, source = case["regulators"].lower().split("|"), study.activity_source
    sides = [(one, side) for side in ("reference", "samples") for one in case[side].split(",")]
    sheet = pd.DataFrame(sides, columns=["sample", "phenotype"]).assign(series="case")
    matrix = study.expression[sheet["sample"]]
    if case["change"] == "deleted":
        deleted = study.genes["gene"][study.genes["name"].str.lower().isin(causes)]
        matrix = matrix.drop(deleted, errors="ignore")
    own = replace(study, matrices={source: matrix}, sheets={source: sheet})
    result = coregulon.compare_conditions(own, "reference", "samples", states=pd.DataFrame())
    ranked = result.regulators
    findings = ranked["regulator"][ranked["q_value"] < 0.05]
    return {
        "reciprocal_rank": _reciprocal_rank(ranked["regulator"], causes),
        "ulm_reciprocal_rank": _reciprocal_rank(_by_ulm(result.genes, study), causes),
        "found": findings.str.lower().isin(causes).any(),
        "findings": len(findings),
    }


def _reciprocal_rank(ranked: Any, causes: list[str]) -> float:
    return next((1 / rank for rank, name in enumerate(ranked, 1) if name.lower() in causes), 0)


def _by_ulm(genes: pd.DataFrame, study: Study) -> pd.Index:
    """decoupler's ULM on moderated t ranks by the correlation of t with a regulator's signs."""
    t = (genes["log2_change"] / (genes["high"] - genes["low"])).set_axis(genes["gene"]).dropna()
    links = study.annotation["regulation"]
    links = links.assign(sign=np.where(links["effect"] == "-", -1, 1))
    signs = links.pivot_table("sign", "gene", "regulator").reindex(t.index)
    signs = signs.loc[:, signs.count() > 1].fillna(0)
    return signs.corrwith(t).abs().sort_values(ascending=False).index


if __name__ == "__main__":
    path = sys.argv[1] if sys.argv[1:] else Path(__file__).with_suffix(".tsv")
    table = scores(pd.read_table(path))
    groups = table.groupby(["study", table["change"].ne("none").rename("has_cause")])
    summary = groups.agg(
        cases=("found", "size"),
        reciprocal_rank=("reciprocal_rank", "mean"),
        ulm=("ulm_reciprocal_rank", "mean"),
        found=("found", "sum"),
        with_findings=("findings", np.count_nonzero),
        median_findings=("findings", "median"),
    )
    print(summary.round(3).to_string())
