from coregulon.layout import CAPTIONS, TEMPLATES
from coregulon.provenance import software_versions

READING_NOTES = [*DOWNLOAD_NOTES, *ANNOTATION_NOTES, *EXPRESSION_NOTES]
COMMON_RESULTS = [
    *DOWNLOAD_NOTES,
    *ANNOTATION_NOTES,
    *EXPRESSION_RESULTS,
    OUT / "expression/quality.tsv",
    *figure_files("value_distributions", "sample_pca"),
    OUT / "provenance.json",
]
REPORT = OUT / "report.html"


rule inspect_samples:
    input:
        matrices=per_source(MATRIX),
        sheets=per_source(SAMPLES),
        scalings=per_source(SCALING),
    output:
        distributions=figure_outputs("value_distributions", "Input"),
        pca=figure_outputs("sample_pca", "Input"),
        table=OUT / "expression/quality.tsv",
    log:
        LOGS / "inspect_samples.log",
    benchmark:
        BENCHMARKS / "inspect_samples.tsv"
    conda:
        "../../envs/inspect_samples.yaml"
    resources:
        **sized(mem_mb=700, mem_per_mb=10),
    params:
        fingerprint=fingerprint_of("inspect_samples"),
    script:
        "../../scripts/inspect_samples.py"


rule write_report:
    input:
        **results_of(STUDY.analyses),
        common=COMMON_RESULTS,
        levels=LEVELS_DECISION,
        matrices=per_source(MATRIX),
        sheets=per_source(SAMPLES),
        scalings=ACTIVITY_SCALING,
        genes=GENES,
        gene_sets=GENE_SETS,
        annotation=annotation_tables("regulation"),
        texts=sorted([*TEMPLATES.rglob("*.*"), *CAPTIONS.iterdir()]),
    output:
        page=report(REPORT, category="Report", labels={"page": "the whole report"}),
        findings=WORK / "findings.txt",
    log:
        LOGS / "write_report.log",
    benchmark:
        BENCHMARKS / "write_report.tsv"
    conda:
        "../../envs/write_report.yaml"
    resources:
        **sized(mem_mb=700, mem_per_mb=2),
    params:
        published=PUBLISHED_FINDINGS,
        analyses=STUDY.analyses,
        fingerprint=fingerprint_of("write_report"),
    script:
        "../../scripts/write_report.py"


rule write_provenance:
    input:
        list(STUDY.files.origins),
        TOKEN,
        notes=READING_NOTES,
    output:
        OUT / "provenance.json",
    log:
        LOGS / "write_provenance.log",
    benchmark:
        BENCHMARKS / "write_provenance.tsv"
    conda:
        "../../envs/write_provenance.yaml"
    resources:
        **sized(mem_mb=500, minutes_per_mb=0.005),
    params:
        study=STUDY.described(),
        origins=STUDY.files.origins,
        versions=software_versions(in_conda=uses_conda()),
        fingerprint=fingerprint_of("write_provenance", STUDY.files.local),
    script:
        "../../scripts/write_provenance.py"
