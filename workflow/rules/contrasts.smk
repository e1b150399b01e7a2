CONTRAST_TABLES = [
    OUT / f"contrasts/{name}"
    for name in ("summary.tsv", "genes.tsv.gz", "sets.tsv.gz", "regulators.tsv")
]
RESULTS["contrasts"] = [
    *CONTRAST_TABLES,
    WORK / "contrasts/shown_genes.tsv",
    WORK / "contrasts/shown_sets.tsv",
    *figure_files("volcano", "leading_regulators"),
    NOTES / "compare_conditions.json",
]


rule compare_conditions:
    input:
        **REGULATOR_INPUTS,
        scalings=per_source(SCALING),
        gene_sets=GENE_SETS,
        states=lambda wildcards: [STATES] if levels().present else [],
    output:
        tables=CONTRAST_TABLES,
        shown_genes=WORK / "contrasts/shown_genes.tsv",
        shown_sets=WORK / "contrasts/shown_sets.tsv",
        volcano=figure_outputs("volcano", "What changed"),
        regulators=figure_outputs("leading_regulators", "What changed"),
        notes=NOTES / "compare_conditions.json",
    log:
        LOGS / "compare_conditions.log",
    benchmark:
        BENCHMARKS / "compare_conditions.tsv"
    conda:
        "../../envs/compare_conditions.yaml"
    resources:
        **sized(mem_mb=800, mem_per_mb=15, minutes_per_mb=0.05),
    params:
        settings={key: SETTINGS[key] for key in ("contrasts", "regulators")},
        fingerprint=fingerprint_of("compare_conditions"),
    script:
        "../../scripts/compare_conditions.py"
