REGULATOR_INPUTS = {
    "genes": GENES,
    "matrices": per_source(MATRIX),
    "sheets": per_source(SAMPLES),
    "annotation": annotation_tables("operons", "regulation"),
}
RESULTS["regulators"] = [
    OUT / "regulators/activity.tsv.gz",
    OUT / "regulators/regulators.tsv",
    OUT / "regulators/scorer.npz",
    *figure_files("regulators_by_condition"),
    NOTES / "score_regulators.json",
]


rule score_regulators:
    input:
        **REGULATOR_INPUTS,
        scalings=per_source(SCALING),
        gene_sets=GENE_SETS,
    output:
        activity=OUT / "regulators/activity.tsv.gz",
        regulators=OUT / "regulators/regulators.tsv",
        scorer=OUT / "regulators/scorer.npz",
        figure=figure_outputs("regulators_by_condition", "What changed"),
        notes=NOTES / "score_regulators.json",
    log:
        LOGS / "score_regulators.log",
    benchmark:
        BENCHMARKS / "score_regulators.tsv"
    conda:
        "../../envs/score_regulators.yaml"
    resources:
        **sized(mem_mb=600, mem_per_mb=6),
    params:
        settings={"regulators": SETTINGS["regulators"]},
        source=ACTIVITY_SOURCE,
        fingerprint=fingerprint_of("score_regulators"),
    script:
        "../../scripts/score_regulators.py"
