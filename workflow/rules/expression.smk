from coregulon.study_file.source_inputs import value_settings

MATRIX = WORK / "expression/{source}.npz"
SCALING = WORK / "expression/{source}.scaling.json"
DESCRIBED = WORK / "expression/{source}.described.tsv"
SAMPLES = OUT / "expression/{source}.samples.tsv"
EXPRESSION_NOTES = [
    *per_source(NOTES / "normalise_expression/{source}.json"),
    *per_source(NOTES / "read_samples/{source}.json"),
]
EXPRESSION_RESULTS = [
    *per_source(OUT / "expression/{source}.tsv.gz"),
    *per_source(SAMPLES),
    *EXPRESSION_NOTES,
]


rule normalise_expression:
    input:
        token=TOKEN,
        files=source_files,
        genes=lambda wildcards: [] if wildcards.source == DEFINING_SOURCE else GENES,
    output:
        table=OUT / "expression/{source}.tsv.gz",
        matrix=MATRIX,
        scaling=SCALING,
        described=DESCRIBED,
        notes=NOTES / "normalise_expression/{source}.json",
    log:
        LOGS / "normalise_expression/{source}.log",
    benchmark:
        BENCHMARKS / "normalise_expression/{source}.tsv"
    conda:
        "../../envs/normalise_expression.yaml"
    threads: lambda wildcards: 1 if "matrix" in STUDY.sources[wildcards.source] else 4
    resources:
        **sized(mem_mb=1500, mem_per_mb=15, minutes_per_mb=0.05),
    params:
        source=lambda wildcards: value_settings(STUDY.sources[wildcards.source]),
        identifiers=SETTINGS["identifiers"],
        fingerprint=lambda wildcards: fingerprint_of(
            "normalise_expression", source_files(wildcards)
        ),
    script:
        "../../scripts/normalise_expression.py"


rule read_samples:
    input:
        sheet=sheet_files,
        described=DESCRIBED,
    output:
        samples=SAMPLES,
        notes=NOTES / "read_samples/{source}.json",
    log:
        LOGS / "read_samples/{source}.log",
    benchmark:
        BENCHMARKS / "read_samples/{source}.tsv"
    conda:
        "../../envs/read_samples.yaml"
    resources:
        **sized(mem_mb=500, mem_per_mb=2),
    params:
        sheet=lambda wildcards: STUDY.sources[wildcards.source].get("samples"),
        fingerprint=lambda wildcards: fingerprint_of("read_samples", sheet_files(wildcards)),
    script:
        "../../scripts/read_samples.py"
