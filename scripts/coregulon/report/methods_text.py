"""The methods of this run, in paragraphs for a paper, with their references."""

from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import Any

from coregulon.contrasts.tables import TREND, VOOM
from coregulon.report.references import Citations
from coregulon.report.results import Results
from coregulon.report.wording import counted, listed, type_name

_SOFTWARE = {"python": "Python", "numpy": "NumPy", "numba": "Numba", "pandas": "pandas"}
_ANNOTATION = {
    "genes": "genes",
    "operons": "operons",
    "transcription_units": "transcription units",
    "regulation": "the regulatory network",
    "functions": "functional sets",
    "activity_operons": "the operons for gene activity",
}
_VARIANCES = {VOOM: "voom's precision weights for counts", TREND: "a mean-variance trend"}


def methods_text(results: Results) -> tuple[list[str], list[str]]:
    """The paragraphs, and the references."""
    cite = Citations()
    writers = {
        "contrasts": _contrasts,
        "regulators": _regulators,
        "activity": _activity,
        "classifier": _classifier,
        "classification": _gene_sets,
    }
    parts = [_data, *(write for analysis, write in writers.items() if results.has(analysis))]
    paragraphs = [text for write in parts if (text := " ".join(write(results, cite)))]
    return paragraphs, sorted([*cite.references, *results.provenance["references"]])


def _data(results: Results, cite: Citations) -> Iterator[str]:
    run = results.provenance
    versions = run["versions"]
    organism = f" of {run['organism']}" if run["organism"] else ""
    yield (
        f"Expression data{organism} ({counted(len(results.samples), 'sample')}) were analysed with "
        f"Coregulon {versions['coregulon']}, using Snakemake {versions['snakemake']} "
        f"{cite('Mölder et al. 2021')}, "
        f"{listed(f'{name} {versions[key]}' for key, name in _SOFTWARE.items())}, with the random "
        f"seed {run['seed']}."
    )
    if run["credit"]:
        yield f"Data: {run['credit'].rstrip('.')}."
    for note in results.notes:
        if "scale" in note.facts:
            yield f"The input {note.subject} held {note.text}"
    origins = {one["path"]: one.get("origin", {}) for one in run["inputs"]}
    sources = [
        f"{what} from {listed(files)}"
        for kind, what in _ANNOTATION.items()
        if (
            files := [
                _source(one["path"], origins[one["path"]])
                for one in run["annotation"][kind]
                if one["path"] in origins
            ]
        )
    ]
    if sources:
        yield f"The annotation took {'; '.join(sources)}."
    if not run["annotation"]["operons"] and results.row("gene_sets/summary", gene_sets="OPR"):
        yield "Operons were predicted from strand and intergenic distance."


def _source(path: str, origin: Mapping[str, Any]) -> str:
    if "regulondb" in origin:
        return f"RegulonDB's {origin['regulondb']}"
    name = PurePath(path).name
    place = origin.get("archive") or origin.get("package")
    return origin.get("url") or (f"{name} of {place}" if place else name)


def _contrasts(results: Results, cite: Citations) -> Iterator[str]:
    if (summary := results.table("contrasts/summary")).empty:
        return
    yield (
        f"Log2 changes in {counted(len(summary), 'comparison')} were estimated by linear models, "
        "each fitted to the samples of its two conditions."
    )
    if len(columns := summary["adjusted_for"].dropna().unique()):
        yield f"The models allowed for {listed(columns)}."
    if any("is_rescaled" in note.facts for note in results.notes):
        ratios = cite("Anders and Huber 2010")
        yield f"Linear values were first scaled by the median of ratios {ratios}."
    if len(methods := summary["method"][summary["not_tested"].isna()].unique()):
        yield (
            f"Genes were tested by moderated t-tests {cite('Smyth 2004')} with "
            f"{' or '.join(_VARIANCES[method] for method in methods)} {cite('Law et al. 2014')}. "
            "Any operons, regulons and functional sets were tested by moderated t-tests of "
            "each sample's weighted sum over their genes; all but operons also had to stand out "
            "from the bulk of the genes. P-values were adjusted within each comparison and level "
            f"{cite('Benjamini and Hochberg 1995')}."
        )


def _regulators(results: Results, cite: Citations) -> Iterator[str]:
    if results.table("regulators/regulators").empty:
        return
    yield (
        "A regulator's activity in a sample was scored as the signed sum of its targets' "
        "deviations from their means, scaled for the correlation of genes within operons."
    )
    if results.has("contrasts") and len(results.table("contrasts/regulators")):
        yield (
            "Regulators were ranked by the share of the squared change, over operons, that their "
            "targets carry in the expected direction, against the share expected from their number."
        )


def _activity(results: Results, cite: Citations) -> Iterator[str]:
    settings = results.provenance["settings"]
    yield (
        "Each gene's probability of being active in each sample was estimated with Coregulon's "
        "threshold model, which aligns the samples by the median of ratios "
        f"{cite('Anders and Huber 2010')} and judges each gene's level against the genome's "
        "median, its operon and its own range."
    )
    if results.has("multimm"):
        chain, outliers = settings["activity"], "no handling of outliers"
        if chain["outliers"] != "none":
            outliers = f"outliers handled by {chain['outliers']}({chain['outlier_deviations']:g})"
        yield (
            f"For comparison, MultiMM, UniMM and ConfMM {cite('Disselkoen et al. 2017')} were "
            f"fitted by Gibbs sampling ({chain['sweeps']} sweeps, the first {chain['burn_in']} "
            f"discarded; prior means {chain['prior_inactive']:g} and {chain['prior_active']:g}; "
            f"{outliers})."
        )
    if results.has("validation") and len(results.table("validation/flux_alignment")):
        model = settings["validation"]["cobra_model"] or "the study's metabolic model"
        growth = f"{settings['validation']['growth_fraction']:.0%} of maximal growth"
        yield f"Activities were compared with flux variability in {model} at {growth}."


def _classifier(results: Results, cite: Citations) -> Iterator[str]:
    if len(units := results.table("classifier/performance")["held_out"].unique()):
        held_out = {"replicates": "one replicate of each class", "series": "whole series"}
        yield (
            "Samples were classified by their cosine with each class's centroid, after pooling any "
            "co-regulated genes and whitening. Accuracy was measured by cross-validation "
            f"that held out {listed(held_out[unit] for unit in units)}."
        )


def _gene_sets(results: Results, cite: Citations) -> Iterator[str]:
    kinds = results.table("gene_sets/summary")["gene_sets"]
    pairs = results.table("classification/datasets")
    if kinds.empty or pairs.empty:
        return
    settings, roles = results.provenance["settings"], pairs["role"].value_counts()
    yield (
        f"For set-level classification {cite('Holec et al. 2015')}, log2 expression was averaged "
        f"over {listed(map(type_name, kinds))}. Within each series, every pair of conditions with "
        f"at least {settings['classification']['min_replicates']} replicates "
        f"({counted(len(pairs), 'pair')}) was classified by support vector machines (C = 1), "
        f"under leave-one-out ({settings['classification']['kernel']} kernel, features "
        "standardised within each training fold) and leave-pair-out cross-validation (linear "
        "kernel, unscaled features); conclusions rest on the latter. One type of each family was "
        f"chosen by rank sums on {counted(roles.get('selection', 0), 'selection pair')}, and "
        "compared with its single genes and with randomised sets on "
        f"{counted(roles.get('testing', 0), 'disjoint testing pair')} by one-sided Wilcoxon "
        "signed-rank tests."
    )
    if results.has("robustness"):
        yield (
            f"The p-values were adjusted by Holm's method {cite('Holm 1979')}, and sensitivity to "
            f"the choice of pairs was measured over {settings['robustness']['draws']:,} redraws."
        )
