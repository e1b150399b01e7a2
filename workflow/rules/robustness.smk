CLAIM_TABLES = {
    name: OUT / f"robustness/{name}.tsv"
    for name in (
        "verdict",
        "effects",
        "win_tie_loss",
        "replication",
        "reselection",
        "noise",
        "shuffled_labels",
    )
}
CORRELATION_TABLES = {
    name: OUT / f"robustness/{name}.tsv" for name in ("correlations", "correlation_densities")
}
SET_TABLES = {name: OUT / f"robustness/{name}.tsv" for name in ("sets", "separating_sets")}
SET_SCORES = OUT / "robustness/set_scores"
DEPTH_TABLE = OUT / "robustness/depth.tsv"
REDRAWS = WORK / "robustness/draws/{shard}.tsv"
PAIR_SCORES = {
    name: WORK / f"robustness/{name}/{{shard}}.tsv" for name in ("alternatives", "noise", "labels")
}
# Each figure, and the table that it shows.
ROBUSTNESS_FIGURES = {
    "gene_correlations": CORRELATION_TABLES["correlation_densities"],
    "verdict": CLAIM_TABLES["verdict"],
    "replication": CLAIM_TABLES["replication"],
    "accuracy_under_noise": CLAIM_TABLES["noise"],
    "fewer_reads": DEPTH_TABLE,
    "shuffled_labels": CLAIM_TABLES["shuffled_labels"],
}
RESULTS["robustness"] = [
    *CLAIM_TABLES.values(),
    *CORRELATION_TABLES.values(),
    *SET_TABLES.values(),
    SET_SCORES,
    DEPTH_TABLE,
    NOTES / "thin_reads.json",
    *figure_files(*ROBUSTNESS_FIGURES),
    NOTES / "evaluate_testing_pairs/0.json",  # every shard notes the same
    NOTES / "judge_claims.json",
    NOTES / "correlate_genes.json",
    NOTES / "rank_gene_sets.json",
]

SET_INPUTS = {
    "matrices": per_source(MATRIX),
    "sheets": per_source(SAMPLES),
    "gene_sets": GENE_SETS,
}
SELECTION_INPUTS = {"datasets": DATASETS, "selection": COMPARISON_TABLES["selection"]}
REGULATOR_INPUTS = {"genes": GENES, "annotation": annotation_tables("regulation")}
NOISE_LEVELS = sorted({0, *SETTINGS["robustness"]["noise_levels"]})


rule redraw_pairs:
    input:
        **SET_INPUTS,
        datasets=DATASETS,
        counts=per_shard(COUNTS),
    output:
        draws=REDRAWS,
    log:
        LOGS / "redraw_pairs/{shard}.log",
    benchmark:
        BENCHMARKS / "redraw_pairs/{shard}.tsv"
    conda:
        "../../envs/redraw_pairs.yaml"
    threads: 8  # each holds its own features, and more would only wait for Python's lock
    resources:
        **sized(mem_mb=2000, mem_per_mb=10, minutes=60, minutes_per_mb=2),
    params:
        plan={
            **chosen("robustness", "draws", "shuffles", "max_refitted_samples"),
            **chosen("classification", "selection_pairs", "kernel"),
            "seed": SEED,
        },
        shards=SHARDS,
        fingerprint=fingerprint_of("redraw_pairs"),
    script:
        "../../scripts/redraw_pairs.py"


rule evaluate_testing_pairs:
    input:
        **SET_INPUTS,
        **SELECTION_INPUTS,
        **REGULATOR_INPUTS,
    output:
        **PAIR_SCORES,
        notes=NOTES / "evaluate_testing_pairs/{shard}.json",
    log:
        LOGS / "evaluate_testing_pairs/{shard}.log",
    benchmark:
        BENCHMARKS / "evaluate_testing_pairs/{shard}.tsv"
    conda:
        "../../envs/evaluate_testing_pairs.yaml"
    threads: 8  # each holds its own features, and more would only wait for Python's lock
    resources:
        **sized(mem_mb=2000, mem_per_mb=10, minutes=60, minutes_per_mb=2),
    params:
        plan={
            **chosen("robustness", "noise_repeats", "label_shuffles", "max_refitted_samples"),
            **chosen("classification", "kernel"),
            "noise_levels": NOISE_LEVELS,
            "seed": SEED,
        },
        shards=SHARDS,
        fingerprint=fingerprint_of("evaluate_testing_pairs"),
    script:
        "../../scripts/evaluate_testing_pairs.py"


rule judge_claims:
    input:
        **SELECTION_INPUTS,
        counts=per_shard(COUNTS),
        draws=per_shard(REDRAWS),
        alternatives=per_shard(PAIR_SCORES["alternatives"]),
        noisy=per_shard(PAIR_SCORES["noise"]),
        labels=per_shard(PAIR_SCORES["labels"]),
    output:
        **CLAIM_TABLES,
        notes=NOTES / "judge_claims.json",
    log:
        LOGS / "judge_claims.log",
    benchmark:
        BENCHMARKS / "judge_claims.tsv"
    conda:
        "../../envs/judge_claims.yaml"
    resources:
        **sized(mem_mb=500, mem_per_mb=15),
    params:
        **chosen("robustness", "max_refitted_samples"),
        noise_levels=NOISE_LEVELS,
        seed=SEED,
        fingerprint=fingerprint_of("judge_claims"),
    script:
        "../../scripts/judge_claims.py"


rule thin_reads:
    input:
        **SET_INPUTS,
        scalings=per_source(SCALING),
        genes=GENES,
        datasets=DATASETS,
    output:
        table=DEPTH_TABLE,
        notes=NOTES / "thin_reads.json",
    log:
        LOGS / "thin_reads.log",
    benchmark:
        BENCHMARKS / "thin_reads.tsv"
    conda:
        "../../envs/thin_reads.yaml"
    threads: 2  # each holds a few copies of the matrix
    resources:
        **sized(mem_mb=1500, mem_per_mb=15, minutes=30, minutes_per_mb=0.2),
    params:
        settings=settings_of(robustness=["read_depths"]),
        fingerprint=fingerprint_of("thin_reads"),
    script:
        "../../scripts/thin_reads.py"


rule correlate_genes:
    input:
        **SET_INPUTS,
    output:
        **CORRELATION_TABLES,
        notes=NOTES / "correlate_genes.json",
    log:
        LOGS / "correlate_genes.log",
    benchmark:
        BENCHMARKS / "correlate_genes.tsv"
    conda:
        "../../envs/correlate_genes.yaml"
    resources:
        **sized(mem_mb=500, mem_per_mb=8),
    params:
        **chosen("robustness", "gene_pairs"),
        seed=SEED,
        fingerprint=fingerprint_of("correlate_genes"),
    script:
        "../../scripts/correlate_genes.py"


rule rank_gene_sets:
    input:
        **SET_INPUTS,
        **SELECTION_INPUTS,
        **REGULATOR_INPUTS,
    output:
        **SET_TABLES,
        set_scores=directory(SET_SCORES),
        notes=NOTES / "rank_gene_sets.json",
    log:
        LOGS / "rank_gene_sets.log",
    benchmark:
        BENCHMARKS / "rank_gene_sets.tsv"
    conda:
        "../../envs/rank_gene_sets.yaml"
    resources:
        **sized(mem_mb=1000, mem_per_mb=10, minutes_per_mb=0.1),
    params:
        **chosen("robustness", "top_sets"),
        fingerprint=fingerprint_of("rank_gene_sets"),
    script:
        "../../scripts/rank_gene_sets.py"


rule plot_robustness:
    input:
        **ROBUSTNESS_FIGURES,
    output:
        **{name: figure_outputs(name, "Gene sets") for name in ROBUSTNESS_FIGURES},
    log:
        LOGS / "plot_robustness.log",
    benchmark:
        BENCHMARKS / "plot_robustness.tsv"
    conda:
        "../../envs/plot_robustness.yaml"
    resources:
        **sized(mem_mb=500),
    params:
        fingerprint=fingerprint_of("plot_robustness"),
    script:
        "../../scripts/plot_robustness.py"
