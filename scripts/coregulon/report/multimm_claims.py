"""Did the MultiMM paper's claims hold?"""

from coregulon.report.claims import FAILED, HELD, UNTOLD, Claim, tally
from coregulon.report.parts import Finding
from coregulon.report.results import Results
from coregulon.report.wording import signed

HERE = "#multimm-paper"
CLEAR_LEAD = 0.01  # in agreement with metabolism, which has no interval
NO_INTERVALS = "Raise `validation: repeats` to two or more to test it."


def findings(results: Results) -> list[Finding]:
    return [tally("MultiMM paper", claims(results), HERE)]


def claims(results: Results) -> list[Claim]:
    judges = {
        "figure_3": ("sim_uniform", _changing_genes),
        "figure_4": ("coregulated_confidence", _uncertain_operons),
        "figure_5": ("flux_alignment", _metabolism),
    }
    found = []
    for figure, (table, judge) in judges.items():
        statement = results.published["multimm"][figure]
        if not results.has("validation"):
            found.append(Claim(statement, UNTOLD, results.why_no_levels))
        elif results.table(f"validation/{table}").empty:
            found.append(Claim(statement, UNTOLD, "This test was left out.", "#left-out"))
        else:
            found.append(Claim(statement, *judge(results), f"#{table}"))
    return found


def _changing_genes(results: Results) -> tuple[str, str]:
    scores = results.table("validation/sim_uniform", measure="c", genes="all").set_index("method")
    pairs = [(f"{one}_nbf", f"{one}_{rule}") for one in ("unimm", "multimm") for rule in (12, 0)]
    score, low, high = scores["alignment"], scores["low"], scores["high"]
    reason = " ".join(
        f"On simulated {unit}, the new rule scores {score[f'{key}_nbf']:.3f}, and the two older "
        f"fixed thresholds score {score[f'{key}_12']:.3f} and {score[f'{key}_0']:.3f}."
        for key, unit in (("multimm", "operons"), ("unimm", "single genes"))
    )
    if all(low[new] > high[old] for new, old in pairs):
        return HELD, reason
    if any(high[new] < low[old] for new, old in pairs):
        return FAILED, reason
    doubt = NO_INTERVALS if low.isna().all() else "Their 95% intervals overlap."
    return UNTOLD, f"{reason} {doubt}"


def _uncertain_operons(results: Results) -> tuple[str, str]:
    table = results.table("validation/coregulated_confidence")
    score, low, high = (
        table.pivot(index="share", columns="method", values=one)
        for one in ("alignment", "low", "high")
    )
    rivals = ["unimm_nbf", "multimm_nbf"]
    lead = score["confmm"] - score[rivals].max(axis="columns")
    reason = (
        "In simulations with few to many true operons, its lead over the better of the other two "
        f"runs from {signed(lead.min(), 3)} to {signed(lead.max(), 3)}."
    )
    if high["confmm"].isna().all():
        return UNTOLD, f"{reason} {NO_INTERVALS}"
    if (high["confmm"] < low[rivals].max(axis="columns")).any():
        return FAILED, f"{reason} Where it trails most, the 95% intervals do not overlap."
    return HELD, f"{reason} It never trails by more than the 95% intervals allow."


def _metabolism(results: Results) -> tuple[str, str]:
    table = results.table("validation/flux_alignment", truth="essential", outliers="none")
    score = table.set_index("method")["alignment"]
    reason = (
        f"With the genes that growth needs taken as on, the revised method scores "
        f"{score['multimm_nbf']:.3f}, and the earlier one {score['multimm_12']:.3f}. Coregulon's "
        f"own model scores {score['recommended']:.3f}."
    )
    if not abs(lead := score["multimm_nbf"] - score["multimm_12"]) >= CLEAR_LEAD:
        return UNTOLD, f"{reason} A gap under {CLEAR_LEAD} is too small to count."
    return HELD if lead > 0 else FAILED, reason
