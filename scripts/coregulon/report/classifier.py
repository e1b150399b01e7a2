"""Can a sample's condition be told from its expression?"""

from coregulon.contrasts.tables import OPERONS
from coregulon.gene_sets.names import operon_names
from coregulon.report.parts import Finding, Table, address, link, regulator_link, table_of
from coregulon.report.results import Results
from coregulon.report.wording import TYPE_NAMES, counted, number, percent, sentence, signed, text
from coregulon.study.data import Study

HERE = "#classifier"
HELD_OUT = {"replicates": "One replicate of each", "series": "A whole series"}
METHODS = {"recommended": "Coregulon's classifier", "svm": "The gene-set paper's classifier"}


def findings(results: Results) -> list[Finding]:
    own = results.table("classifier/performance", method="recommended").set_index("held_out")
    if own.empty:
        notes = (one for one in results.notes if one.kind == "skipped")
        why = [one.text for one in notes if one.subject == "Classifier"]
        return [Finding("No classifier could be trained.", HERE, why)]
    label = results.provenance["settings"]["classifier"]["label"]
    what = "condition" if label == "phenotype" else label
    first, *others = (
        f"named the right {what} for {row.samples - row.errors:,} of "
        f"{counted(row.samples, 'sample')} ({percent(row.accuracy)}) "
        f"{'from a series ' * (row.Index == 'series')}that it had not seen."
        for row in own.itertuples()
    )
    details = [f"It {one}" for one in others]
    details.append("`coregulon apply` classifies new samples with it.")
    return [Finding(f"The classifier {first}", HERE, details)]


def performance(results: Results) -> Table:
    table = results.table("classifier/performance")
    columns = {
        "Method": table["method"].map(METHODS),
        "Works on": (sentence(TYPE_NAMES.get(one, "single genes")) for one in table["features"]),
        "Held out": table["held_out"].map(HELD_OUT),
        "Samples": map(number, table["samples"]),
        "Errors": map(number, table["errors"]),
        "Accuracy": map(percent, table["accuracy"]),
    }
    return table_of("Accuracy on held-out samples", columns, file="classifier/performance.tsv")


def mistakes(results: Results) -> Table:
    table = results.table("classifier/held_out")
    table = table[table["phenotype"] != table["label"]]
    columns = {
        "Sample": (link(one, address(sample=one)) for one in table["sample"]),
        "Is": table["label"],
        "Was taken for": (text(one) or "none: it is unlike them all" for one in table["phenotype"]),
        "Probability": (number(one, 2) for one in table["probability"]),
        "Held out": table["held_out"].map(HELD_OUT),
    }
    return table_of(
        "Samples that were mistaken or unplaced", columns, file="classifier/held_out.tsv"
    )


def markers(results: Results, study: Study) -> Table:
    table = results.table("classifier/markers")
    table = table[table["rank"] <= 3]
    kinds, operons = table["kind"], study.gene_sets.get(OPERONS, {})
    readable = dict(zip(operons, operon_names(operons, study.genes), strict=True))
    names = table["name"].mask(kinds == "operon", table["marker"].map(readable))
    columns = {
        "Marker": map(_marker_link, kinds, table["marker"], names),
        "Locus tag": table["marker"].where(kinds == "gene", ""),
        "Kind": kinds,
        "Marks": table["phenotype"],
        "Log2 change against the rest": map(signed, table["log2_change"]),
    }
    return table_of("The three best markers of each kind", columns, file="classifier/markers.tsv")


def _marker_link(kind: str, marker: str, name: str) -> str:
    if kind == "regulator":
        return regulator_link(marker)
    return link(name, address(gene=marker) if kind == "gene" else address(set=marker, type=OPERONS))
