DATASETS = OUT / "classification/datasets.tsv"
COUNTS = WORK / "classification/counts/{shard}.tsv"
COMPARISON_TABLES = {
    name: OUT / f"classification/{name}.tsv"
    for name in ("accuracy", "selection", "friedman", "comparisons")
}
RESULTS["classification"] = [
    DATASETS,
    *COMPARISON_TABLES.values(),
    NOTES / "compare_gene_sets.json",
]
PAIRING = "min_replicates", "selection_pairs"


rule evaluate_classifiers:
    input:
        matrices=per_source(MATRIX),
        sheets=per_source(SAMPLES),
        gene_sets=GENE_SETS,
    output:
        counts=COUNTS,
    log:
        LOGS / "evaluate_classifiers/{shard}.log",
    benchmark:
        BENCHMARKS / "evaluate_classifiers/{shard}.tsv"
    conda:
        "../../envs/evaluate_classifiers.yaml"
    threads: ALL_CORES
    resources:
        **sized(mem_mb=2000, mem_per_mb=10, minutes=30, minutes_per_mb=0.5),
    params:
        settings=settings_of(classification=[*PAIRING, "kernel"]),
        shards=SHARDS,
        fingerprint=fingerprint_of("evaluate_classifiers"),
    script:
        "../../scripts/evaluate_classifiers.py"


rule compare_gene_sets:
    input:
        sheets=per_source(SAMPLES),
        counts=per_shard(COUNTS),
    output:
        **COMPARISON_TABLES,
        datasets=DATASETS,
        notes=NOTES / "compare_gene_sets.json",
    log:
        LOGS / "compare_gene_sets.log",
    benchmark:
        BENCHMARKS / "compare_gene_sets.tsv"
    conda:
        "../../envs/compare_gene_sets.yaml"
    resources:
        **sized(mem_mb=500, mem_per_mb=15),
    params:
        settings=settings_of(classification=PAIRING),
        table_2=PUBLISHED_FINDINGS["gene_sets"]["table_2"],
        fingerprint=fingerprint_of("compare_gene_sets"),
    script:
        "../../scripts/compare_gene_sets.py"
