"""The methods paragraph's sentences on contrasts and regulators, with their references."""

from coregulon.contrasts.tables import TREND, VOOM
from coregulon.report.results import Results
from coregulon.report.wording import counted, listed

SMYTH = (
    "Smyth GK (2004) Linear models and empirical Bayes methods for assessing differential "
    "expression in microarray experiments. Statistical Applications in Genetics and Molecular "
    "Biology 3:3. doi:10.2202/1544-6115.1027"
)
LAW = (
    "Law CW, et al. (2014) voom: precision weights unlock linear model analysis tools for RNA-seq "
    "read counts. Genome Biology 15:R29. doi:10.1186/gb-2014-15-2-r29"
)
BENJAMINI = (
    "Benjamini Y, Hochberg Y (1995) Controlling the false discovery rate: a practical and powerful "
    "approach to multiple testing. Journal of the Royal Statistical Society B 57:289–300."
)
_VARIANCES = {VOOM: "voom's precision weights for counts", TREND: "a mean-variance trend"}


def changes_text(results: Results) -> tuple[list[str], list[str]]:
    sentences, references = list[str](), list[str]()
    has_network = results.has("regulators") and len(results.table("regulators/regulators")) > 0
    if has_network:
        sentences.append(
            "A regulator's activity in a sample was scored as the signed sum of its targets' "
            "deviations from their means, scaled for the correlation of genes within operons."
        )
    if not results.has("contrasts") or (summary := results.table("contrasts/summary")).empty:
        return sentences, references
    sentences.append(
        f"Log2 changes in {counted(len(summary), 'contrast')} were estimated by linear models, "
        "each fitted to the samples of its two phenotypes."
    )
    if len(columns := summary["adjusted_for"].dropna().unique()):
        sentences.append(f"The models allowed for {listed(columns)}.")
    if any("is_rescaled" in note.facts for note in results.notes):
        sentences.append("Linear values were first scaled by the median of ratios.")
    if len(methods := summary["method"][summary["not_tested"].isna()].unique()):
        sentences.append(
            "Genes were tested by moderated t-tests (Smyth 2004) with "
            f"{' or '.join(_VARIANCES[method] for method in methods)} (Law et al. 2014), as in "
            "limma. Any operons, regulons and functional sets were tested by moderated t-tests of "
            "each sample's weighted sum over their genes; all but operons also had to stand out "
            "from the bulk of the genes. P-values were adjusted within each contrast and level "
            "(Benjamini and Hochberg 1995)."
        )
        references += [SMYTH, LAW, BENJAMINI]
    if has_network:
        sentences.append(
            "Regulators were ranked by the share of the squared change, over operons, that their "
            "targets carry in the expected direction, against the share expected from their number."
        )
    return sentences, references
