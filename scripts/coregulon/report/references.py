"""The works that the methods text can cite."""

REFERENCES = {
    "Anders and Huber 2010": "Anders S, Huber W (2010) Differential expression analysis for "
    "sequence count data. Genome Biology 11:R106. doi:10.1186/gb-2010-11-10-r106",
    "Benjamini and Hochberg 1995": "Benjamini Y, Hochberg Y (1995) Controlling the false discovery "
    "rate: a practical and powerful approach to multiple testing. Journal of the Royal Statistical "
    "Society B 57:289–300.",
    "Disselkoen et al. 2017": "Disselkoen C, et al. (2017) Improvements to Bayesian gene activity "
    "state estimation from genome-wide transcriptomics data. bioRxiv. doi:10.1101/241000",
    "Holec et al. 2015": "Holec M, et al. (2015) Novel gene sets improve set-level classification "
    "of prokaryotic gene expression data. BMC Bioinformatics 16:348. "
    "doi:10.1186/s12859-015-0786-7",
    "Holm 1979": "Holm S (1979) A simple sequentially rejective multiple test procedure. "
    "Scandinavian Journal of Statistics 6:65–70.",
    "Law et al. 2014": "Law CW, et al. (2014) voom: precision weights unlock linear model analysis "
    "tools for RNA-seq read counts. Genome Biology 15:R29. doi:10.1186/gb-2014-15-2-r29",
    "Mölder et al. 2021": "Mölder F, et al. (2021) Sustainable data analysis with Snakemake. "
    "F1000Research 10:33. doi:10.12688/f1000research.29032.2",
    "Smyth 2004": "Smyth GK (2004) Linear models and empirical Bayes methods for assessing "
    "differential expression in microarray experiments. Statistical Applications in Genetics and "
    "Molecular Biology 3:3. doi:10.2202/1544-6115.1027",
}


class Citations:
    """A text cites through this, so that its list has all that it cites, and no more."""

    def __init__(self) -> None:
        self._cited: set[str] = set()

    def __call__(self, work: str) -> str:
        self._cited.add(REFERENCES[work])
        return f"({work})"

    @property
    def references(self) -> list[str]:
        return sorted(self._cited)
