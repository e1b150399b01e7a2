from coregulon.gene_sets.types import possible_types

GENE_SETS = WORK / "gene_sets.tsv"
GMT_FILES = [OUT / f"gene_sets/{kind}.gmt" for kind in possible_types(STUDY.annotation)]
RESULTS["gene_sets"] = [
    *GMT_FILES,
    OUT / "gene_sets/summary.tsv",
    NOTES / "build_gene_sets.json",
]


rule build_gene_sets:
    input:
        annotation=annotation_tables(*ANNOTATION_KINDS),
    output:
        sets=GENE_SETS,
        gmt=GMT_FILES,
        summary=OUT / "gene_sets/summary.tsv",
        notes=NOTES / "build_gene_sets.json",
    log:
        LOGS / "build_gene_sets.log",
    benchmark:
        BENCHMARKS / "build_gene_sets.tsv"
    conda:
        "../../envs/build_gene_sets.yaml"
    resources:
        **sized(mem_mb=500, mem_per_mb=20),
    params:
        settings=chosen("gene_sets", "tf_sets", "smallest_go", "largest_go"),
        fingerprint=fingerprint_of("build_gene_sets"),
    script:
        "../../scripts/build_gene_sets.py"
