from types import SimpleNamespace

from coregulon.download.missed import times_missed

SERIES = STUDY.series
DOWNLOADS = list(STUDY.inputs.remote.values())
MEMBERS = [member["path"] for member in STUDY.inputs.members.values()]
DOWNLOAD_NOTES = [
    NOTES / f"download/{key}/{Path(path).name}.json" for key, path in STUDY.inputs.remote.items()
]
MISSES = {key: times_missed(path) for key, path in STUDY.inputs.remote.items()}
DOWNLOAD_PARAMS = {
    # Snakemake records and prints plain parameters, and an address may hold a token.
    "request": lambda wildcards: SimpleNamespace(
        origin=STUDY.inputs.downloads[wildcards.key], settings=SETTINGS["download"]
    ),
    "cache": SETTINGS["cache"],
    "optional": lambda wildcards: wildcards.key in STUDY.inputs.optional,
    "misses": lambda wildcards: MISSES[wildcards.key],
}


# The output is a link into the cache, so Snakemake never deletes a download that studies share.
rule download_file:
    output:
        file=WORK / "inputs/{key}/{file}",
        notes=NOTES / "download/{key}/{file}.json",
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
        **DOWNLOAD_PARAMS,
        fingerprint=fingerprint_of("download_file"),
    script:
        "../../scripts/download_file.py"


rule download_series:
    output:
        family=WORK / "inputs/{key}/{accession}_family.soft.gz",
        raw=directory(WORK / "inputs/{key}/{accession}_raw"),
        notes=NOTES / "download/{key}/{accession}_family.soft.gz.json",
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
        **DOWNLOAD_PARAMS,
        needs=lambda wildcards: SERIES[wildcards.key],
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
