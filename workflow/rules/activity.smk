ACTIVITY_INPUTS = {
    "matrices": activity_matrix,
    "scalings": ACTIVITY_SCALING,
    "annotation": annotation_tables(*ACTIVITY_OPERONS),
}
STATES = WORK / "activity/states.npz"
LEVELS = OUT / "activity/genes.tsv"
RESULTS["activity"] = [
    OUT / "activity/states.tsv.gz",
    STATES,
    LEVELS,
    OUT / "activity/operons.tsv",
    OUT / "activity/model.json.gz",
    OUT / "activity/heatmap.tsv.gz",
    *figure_files("activity_heatmap"),
    NOTES / "estimate_states.json",
]


rule estimate_states:
    input:
        **ACTIVITY_INPUTS,
        genes=GENES,
    output:
        table=OUT / "activity/states.tsv.gz",
        states=STATES,
        levels=LEVELS,
        operons=OUT / "activity/operons.tsv",
        switching=WORK / "activity/switching.npz",
        fit=WORK / "activity/model.json.gz",
        notes=NOTES / "estimate_states.json",
    log:
        LOGS / "estimate_states.log",
    benchmark:
        BENCHMARKS / "estimate_states.tsv"
    conda:
        "../../envs/estimate_states.yaml"
    resources:
        **sized(mem_mb=700, mem_per_mb=8, minutes_per_mb=0.02),
    params:
        fingerprint=fingerprint_of("estimate_states"),
    script:
        "../../scripts/estimate_states.py"


# A rule of its own, so that a change to the gene sets refits nothing.
rule save_model:
    input:
        fit=rules.estimate_states.output.fit,
        genes=GENES,
        gene_sets=GENE_SETS,
    output:
        fit=OUT / "activity/model.json.gz",
    log:
        LOGS / "save_model.log",
    benchmark:
        BENCHMARKS / "save_model.tsv"
    conda:
        "../../envs/save_model.yaml"
    resources:
        **sized(mem_mb=500, mem_per_mb=20),
    params:
        fingerprint=fingerprint_of("save_model"),
    script:
        "../../scripts/save_model.py"


rule plot_activity:
    input:
        switching=rules.estimate_states.output.switching,
        levels=LEVELS,
        genes=GENES,
    output:
        table=OUT / "activity/heatmap.tsv.gz",
        figure=figure_outputs("activity_heatmap", "Gene activity"),
    log:
        LOGS / "plot_activity.log",
    benchmark:
        BENCHMARKS / "plot_activity.tsv"
    conda:
        "../../envs/plot_activity.yaml"
    resources:
        **sized(mem_mb=500, mem_per_mb=20),
    params:
        fingerprint=fingerprint_of("plot_activity"),
    script:
        "../../scripts/plot_activity.py"
