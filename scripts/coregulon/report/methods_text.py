"""A methods paragraph for this run, with its references."""

from coregulon.report.methods_for_changes import changes_text
from coregulon.report.results import Results
from coregulon.report.wording import counted, listed, type_name

HOLEC = (
    "Holec M, et al. (2015) Novel gene sets improve set-level classification of prokaryotic gene "
    "expression data. BMC Bioinformatics 16:348. doi:10.1186/s12859-015-0786-7"
)
DISSELKOEN = (
    "Disselkoen C, et al. (2017) Improvements to Bayesian gene activity state estimation from "
    "genome-wide transcriptomics data. bioRxiv. doi:10.1101/241000"
)
_SOFTWARE = {
    "python": "Python",
    "snakemake": "Snakemake",
    "numpy": "NumPy",
    "numba": "Numba",
    "pandas": "pandas",
}


def methods_text(results: Results) -> tuple[str, list[str]]:
    run = results.provenance
    software = listed(f"{name} {run['versions'][key]}" for key, name in _SOFTWARE.items())
    organism = f" of {run['organism']}" if run["organism"] else ""
    samples = counted(len(results.table("expression/quality")), "sample")
    sentences = [
        f"Expression data{organism} ({samples}) were analysed with Coregulon "
        f"{run['versions']['coregulon']} ({software}), with the random seed {run['seed']}."
    ]
    if run["credit"]:
        sentences.append(f"Data: {run['credit'].rstrip('.')}.")
    scales = (note for note in results.notes if "scale" in note.facts)
    sentences += [f"The input {note.subject} held {note.text}" for note in scales]
    if not run["annotation"]["operons"] and results.row("gene_sets/summary", gene_sets="OPR"):
        sentences.append("Operons were predicted from strand and intergenic distance.")
    gene_sets = _gene_sets(results) if results.has("classification") else []
    activity = _activity(results) if results.has("activity") else []
    changes, references = changes_text(results)
    references += [HOLEC] * bool(gene_sets) + [DISSELKOEN] * results.has("multimm")
    return " ".join(sentences + changes + gene_sets + activity), references


def _gene_sets(results: Results) -> list[str]:
    kinds, pairs = (
        results.table("gene_sets/summary")["gene_sets"],
        results.table("classification/datasets"),
    )
    if kinds.empty or pairs.empty:
        return []
    settings, roles = results.provenance["settings"], pairs["role"].value_counts()
    sentences = [
        "Following Holec et al. (2015), log2 expression was averaged over "
        f"{listed(map(type_name, kinds))}.",
        "Within each series, every pair of phenotypes with at least "
        f"{settings['classification']['min_replicates']} replicates "
        f"({counted(len(pairs), 'pair')}) was classified by support vector machines (C = 1), "
        f"under leave-one-out ({settings['classification']['kernel']} kernel, features "
        "standardised within each training fold) and leave-pair-out cross-validation (linear "
        "kernel, unscaled features); conclusions rest on the latter.",
        "One type of each family was chosen by rank sums on "
        f"{counted(roles.get('selection', 0), 'selection pair')}, and compared with its single "
        "genes and with randomised sets on "
        f"{counted(roles.get('testing', 0), 'disjoint testing pair')} by one-sided Wilcoxon "
        "signed-rank tests.",
    ]
    if results.has("robustness"):
        sentences.append(
            "The p-values were adjusted by Holm's method, and sensitivity to the choice of pairs "
            f"was measured over {settings['robustness']['draws']:,} redraws."
        )
    return sentences


def _activity(results: Results) -> list[str]:
    chain = results.provenance["settings"]["activity"]
    outliers = "no handling of outliers"
    if chain["outliers"] != "none":
        outliers = f"outliers handled by {chain['outliers']}({chain['outlier_deviations']:g})"
    sentences = [
        "Each gene's probability of being active in each sample was estimated with Coregulon's "
        "threshold model, which aligns the samples by the median of ratios and judges each gene's "
        "level against the genome's median, its operon and its own range.",
    ]
    if results.has("multimm"):
        sentences.append(
            "For comparison, MultiMM, UniMM and ConfMM (Disselkoen et al. 2017) were fitted by "
            f"Gibbs sampling ({chain['sweeps']} sweeps, the first {chain['burn_in']} discarded; "
            f"prior means {chain['prior_inactive']:g} and {chain['prior_active']:g}; {outliers})."
        )
    if results.has("validation") and len(results.table("validation/flux_alignment")):
        validation = results.provenance["settings"]["validation"]
        model = validation["cobra_model"] or "the study's metabolic model"
        growth = f"{validation['growth_fraction']:.0%} of maximal growth"
        sentences.append(f"Activities were compared with flux variability in {model} at {growth}.")
    return sentences
