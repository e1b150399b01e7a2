GENES = WORK / "genes.tsv"
GENE_FILES = paths_of(*STUDY.annotation["genes"])
# With no file of genes, the first source's rows define them.
DEFINING_SOURCE = None if GENE_FILES else SOURCES[0]
OWN_OPERONS = STUDY.annotation["activity_operons"]
# The annotation's operons serve activity too, unless it is sure to have its own.
ACTIVITY_OPERONS = ["activity_operons"] * bool(OWN_OPERONS)
ACTIVITY_OPERONS += ["operons"] * all(file.get("optional") for file in OWN_OPERONS)
ANNOTATION_NOTES = [
    NOTES / "list_genes.json",
    *(
        NOTES / f"read_annotation/{kind}.json"
        for kind in sorted({*ANNOTATION_KINDS, *ACTIVITY_OPERONS})
    ),
]


rule list_genes:
    input:
        token=TOKEN,
        files=GENE_FILES,
        matrix=[WORK / f"expression/{DEFINING_SOURCE}.npz"] if DEFINING_SOURCE else [],
    output:
        genes=GENES,
        notes=NOTES / "list_genes.json",
    log:
        LOGS / "list_genes.log",
    benchmark:
        BENCHMARKS / "list_genes.tsv"
    conda:
        "../../envs/list_genes.yaml"
    resources:
        **sized(mem_mb=500, mem_per_mb=20),
    params:
        files=STUDY.annotation["genes"],
        identifiers=SETTINGS["identifiers"],
        fingerprint=fingerprint_of("list_genes", GENE_FILES),
    script:
        "../../scripts/list_genes.py"


rule read_annotation:
    input:
        files=annotation_files,
        genes=GENES,
    output:
        table=WORK / "annotation/{kind}.tsv",
        notes=NOTES / "read_annotation/{kind}.json",
    log:
        LOGS / "read_annotation/{kind}.log",
    benchmark:
        BENCHMARKS / "read_annotation/{kind}.tsv"
    wildcard_constraints:
        kind="|".join([*ANNOTATION_KINDS, "activity_operons"]),
    conda:
        "../../envs/read_annotation.yaml"
    resources:
        **sized(mem_mb=1000, mem_per_mb=30),
    params:
        files=lambda wildcards: STUDY.annotation[wildcards.kind],
        excluded=lambda wildcards: (
            SETTINGS["gene_sets"]["exclude_regulators"] if wildcards.kind == "regulation" else []
        ),
        identifiers=SETTINGS["identifiers"],
        fingerprint=lambda wildcards: fingerprint_of("read_annotation", annotation_files(wildcards)),
    script:
        "../../scripts/read_annotation.py"
