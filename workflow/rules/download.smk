SERIES = STUDY.series
CACHE = {"folder": SETTINGS["cache"], **SETTINGS["download"]}
DOWNLOADS = list(STUDY.inputs.remote.values())
MEMBERS = [member["path"] for member in STUDY.inputs.members.values()]


# The output is a link into the cache, so Snakemake never deletes a download that studies share.
rule download_file:
    output:
        WORK / "inputs/{key}/{file}",
    log:
        LOGS / "download_file/{key}/{file}.log",
    benchmark:
        BENCHMARKS / "download_file/{key}/{file}.tsv"
    wildcard_constraints:
        key="|".join(STUDY.inputs.downloads.keys() - SERIES) or "none",
    localrule: True
    conda:
        "../../envs/download_file.yaml"
    resources:
        **sized(mem_mb=500, minutes=120),
    params:
        origin=lambda wildcards: STUDY.inputs.downloads[wildcards.key],
        cache=CACHE,
        fingerprint=fingerprint_of("download_file"),
    script:
        "../../scripts/download_file.py"


rule download_series:
    output:
        family=WORK / "inputs/{key}/{accession}_family.soft.gz",
        raw=directory(WORK / "inputs/{key}/{accession}_raw"),
    log:
        LOGS / "download_series/{key}/{accession}.log",
    benchmark:
        BENCHMARKS / "download_series/{key}/{accession}.tsv"
    wildcard_constraints:
        key="|".join(SERIES) or "none",
    localrule: True
    conda:
        "../../envs/download_series.yaml"
    resources:
        **sized(mem_mb=2500, minutes=240),
    params:
        origin=lambda wildcards: STUDY.inputs.downloads[wildcards.key],
        needs=lambda wildcards: SERIES[wildcards.key],
        cache=CACHE,
        fingerprint=fingerprint_of("download_series"),
    script:
        "../../scripts/download_series.py"


rule unpack_file:
    input:
        archive=archive_of,
    output:
        WORK / "inputs/{key}/{file}",
    log:
        LOGS / "unpack_file/{key}/{file}.log",
    benchmark:
        BENCHMARKS / "unpack_file/{key}/{file}.tsv"
    wildcard_constraints:
        key="|".join(STUDY.inputs.members) or "none",
    conda:
        "../../envs/unpack_file.yaml"
    resources:
        **sized(mem_mb=500, mem_per_mb=10),
    params:
        member=lambda wildcards: STUDY.inputs.members[wildcards.key]["member"],
        table=lambda wildcards: STUDY.inputs.members[wildcards.key].get("key"),
        fingerprint=lambda wildcards: fingerprint_of("unpack_file", [archive_of(wildcards)]),
    script:
        "../../scripts/unpack_file.py"
