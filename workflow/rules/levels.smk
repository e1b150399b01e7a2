LEVELS_DECISION = WORK / "levels.json"
ACTIVITY_SCALING = [WORK / f"expression/{ACTIVITY_SOURCE}.scaling.json"]


# Whether activity can be estimated is known only once the values have been read.
checkpoint assess_levels:
    input:
        scalings=ACTIVITY_SCALING,
        matrices=[WORK / f"expression/{ACTIVITY_SOURCE}.npz"],
        genes=GENES,
    output:
        levels=LEVELS_DECISION,
        notes=NOTES / "assess_levels.json",
    log:
        LOGS / "assess_levels.log",
    benchmark:
        BENCHMARKS / "assess_levels.tsv"
    localrule: True
    conda:
        "../../envs/assess_levels.yaml"
    resources:
        **sized(mem_mb=500, mem_per_mb=2),
    params:
        fingerprint=fingerprint_of("assess_levels"),
    script:
        "../../scripts/assess_levels.py"
