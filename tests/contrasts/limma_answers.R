# Simulates three phenotypes in two batches, and writes the data with limma's answers for b against a:
#   Rscript tests/contrasts/limma_answers.R tests/contrasts/limma_answers.tsv
library(limma)
set.seed(1)
genes <- 200
phenotype <- factor(rep(c("a", "b", "c"), c(4, 3, 2)))
batch <- factor(c(1, 1, 1, 2, 1, 2, 2, 1, 2))
level <- rnorm(genes, 6.5, 2.2)
logs <- level + outer(rnorm(genes) * (runif(genes) < 0.2), phenotype == "b") +
  outer(rnorm(genes, 0, 0.3), batch == 2) +
  rnorm(genes * 9) * 0.3 * 2^((6 - level) / 6) * sqrt(5 / rchisq(genes, 5))
logs <- round(logs, 3)
counts <- matrix(rpois(genes * 9, t(t(2^logs) * runif(9, 0.5, 2))), genes)

seen <- log(counts[rowSums(counts > 0) == 9, ])
depths <- exp(apply(seen - rowMeans(seen), 2, median))
table <- data.frame(gene = sprintf("g%03d", 1:genes), log2 = logs, counts = counts)

pair <- phenotype != "c"
logs <- logs[, pair]
counts <- counts[, pair]
depths <- depths[pair]
phenotype <- droplevels(phenotype[pair])
batch <- batch[pair]
sizes <- depths * exp(mean(log(colSums(counts) / depths)))
kept <- rowSums(t(t(counts) / depths) * median(depths) >= 10) >= 3
designs <- list(plain = model.matrix(~phenotype), batch = model.matrix(~ phenotype + batch))
for (name in names(designs)) {
  design <- designs[[name]]
  fits <- list(
    log2 = eBayes(lmFit(logs, design), trend = TRUE),
    counts = eBayes(lmFit(voom(counts[kept, ], design, lib.size = sizes), design))
  )
  for (scale in names(fits)) {
    top <- topTable(fits[[scale]], 2, Inf, sort.by = "none", confint = TRUE)
    columns <- paste(scale, name, c("low", "high", "p_value", "q_value"), sep = "/")
    table[columns] <- NA
    rows <- if (scale == "counts") kept else TRUE
    table[rows, columns] <- signif(top[c("CI.L", "CI.R", "P.Value", "adj.P.Val")], 9)
  }
}
write.table(table, commandArgs(TRUE)[1], sep = "\t", quote = FALSE, row.names = FALSE, na = "")
