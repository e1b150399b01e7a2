from coregulon.activity.multimm.names import METHODS

CHAIN = "sweeps", "burn_in", "prior_inactive", "prior_active"
FITTING = settings_of(activity=[*CHAIN, "outliers", "outlier_deviations"])
MIXTURE_FITS = WORK / "activity/mixtures/{shard}.npz"
METHOD_FILES = [OUT / f"activity/methods/{method}.tsv.gz" for method in METHODS]
RESULTS["multimm"] = [*METHOD_FILES, OUT / "activity/fits.tsv", NOTES / "call_activity.json"]


rule fit_mixtures:
    input:
        **ACTIVITY_INPUTS,
    output:
        fits=MIXTURE_FITS,
    log:
        LOGS / "fit_mixtures/{shard}.log",
    benchmark:
        BENCHMARKS / "fit_mixtures/{shard}.tsv"
    conda:
        "../../envs/fit_mixtures.yaml"
    threads: ALL_CORES
    resources:
        **sized(mem_mb=700, mem_per_mb=5, minutes_per_mb=0.02),
    params:
        settings=FITTING,
        shards=SHARDS,
        fingerprint=fingerprint_of("fit_mixtures"),
    script:
        "../../scripts/fit_mixtures.py"


rule call_activity:
    input:
        **ACTIVITY_INPUTS,
        fits=per_shard(MIXTURE_FITS),
    output:
        methods=METHOD_FILES,
        table=OUT / "activity/fits.tsv",
        notes=NOTES / "call_activity.json",
    log:
        LOGS / "call_activity.log",
    benchmark:
        BENCHMARKS / "call_activity.tsv"
    conda:
        "../../envs/call_activity.yaml"
    threads: 4  # each holds a few copies of the matrix
    resources:
        **sized(mem_mb=700, mem_per_mb=6, minutes_per_mb=0.02),
    params:
        settings=FITTING,
        fingerprint=fingerprint_of("call_activity"),
    script:
        "../../scripts/call_activity.py"
