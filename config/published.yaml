# What the two papers published, for the report to set beside a study's own results.
gene_sets:  # Holec et al. 2015, on E. coli arrays with RegulonDB 8.2
  table_1:
    OPR: {sets: 2649, genes: 4524, median: 1, mean: 1.708, max: 16}
    TU: {sets: 3213, genes: 4524, median: 1, mean: 1.685, max: 16}
    COPR: {sets: 3164, genes: 4524, median: 1, mean: 1.430, max: 12}
    TF: {sets: 186, genes: 1685, median: 7, mean: 24.720, max: 534}
    REG: {sets: 459, genes: 1685, median: 2, mean: 3.671, max: 61}
    SREG: {sets: 541, genes: 1685, median: 2, mean: 3.115, max: 51}
    GO_KEGG: {sets: 260, genes: 2734, median: 12, mean: 31.830, max: 847}
  table_2:  # the series that the paper kept
    - {series: GSE6836, platform: GPL199, phenotypes: 62}
    - {series: GSE33147, platform: GPL199, phenotypes: 30}
    - {series: GSE10160, platform: GPL199, phenotypes: 9}
    - {series: GSE10160, platform: GPL3154, phenotypes: 4}
    - {series: GSE35371, platform: GPL3154, phenotypes: 20}
    - {series: GSE21869, platform: GPL199, phenotypes: 5}
    - {series: GSE17505, platform: GPL199, phenotypes: 10}
    - {series: GSE4778, platform: GPL199, phenotypes: 4}
  table_3:
    OPR: {mean_accuracy: 0.8150, rank_sum: 196.0, selected: false}
    TU: {mean_accuracy: 0.8217, rank_sum: 198.5, selected: false}
    COPR: {mean_accuracy: 0.8300, rank_sum: 205.5, selected: true}
    TF: {mean_accuracy: 0.7869, rank_sum: 179.0, selected: false}
    REG: {mean_accuracy: 0.8267, rank_sum: 211.5, selected: true}
    SREG: {mean_accuracy: 0.8250, rank_sum: 209.5, selected: false}
  table_4:
    - {gene_sets: COPR, control: random, finding: better, p_value: 0.02950}
    - {gene_sets: COPR, control: genes, finding: better, p_value: 0.01776}
    - {gene_sets: REG, control: random, finding: better, p_value: 0.0186}
    - {gene_sets: REG, control: genes, finding: better, p_value: 0.03809}
    - {gene_sets: GO_KEGG, control: random, finding: same, p_value: 1}
    - {gene_sets: GO_KEGG, control: genes, finding: worse, p_value: 0.00254}
  figure_3: The genes of an operon are the most correlated, then those of a regulon, then those of a GO or KEGG set.

multimm:  # Disselkoen et al. 2017, on 907 E. coli arrays; its text gives findings, not numbers
  figure_3: The paper's new rule (the normalised Bayes factor, NBF) tells best which genes switch between on and off.
  figure_4: Weighing how sure each operon is (ConfMM) does at least as well as ignoring operons (UniMM) or trusting them all (MultiMM).
  figure_5: The revised method, MultiMM(NBF), agrees better with a metabolic model than the earlier MultiMM(12).
