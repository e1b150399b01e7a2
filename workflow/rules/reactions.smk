from coregulon.metabolism.settings import has_model

NETWORK = WORK / "validation/network.json"
MODEL_FILES = paths_of(SETTINGS["validation"]["model"])
REACTIONS = OUT / "validation/reactions.tsv.gz"
RESULTS["reactions"] = [REACTIONS, NOTES / "read_model.json"] if has_model(SETTINGS) else []


rule read_model:
    input:
        file=MODEL_FILES,
        genes=GENES,
    output:
        network=NETWORK,
        notes=NOTES / "read_model.json",
    log:
        LOGS / "read_model.log",
    benchmark:
        BENCHMARKS / "read_model.tsv"
    conda:
        "../../envs/read_model.yaml"
    resources:
        **sized(mem_mb=1500),
    params:
        **chosen("validation", "model", "cobra_model"),
        identifiers=SETTINGS["identifiers"],
        fingerprint=fingerprint_of("read_model", MODEL_FILES),
    script:
        "../../scripts/read_model.py"


rule call_reactions:
    input:
        network=NETWORK,
        states=STATES,
    output:
        reactions=REACTIONS,
    log:
        LOGS / "call_reactions.log",
    benchmark:
        BENCHMARKS / "call_reactions.tsv"
    conda:
        "../../envs/call_reactions.yaml"
    resources:
        **sized(mem_mb=500, mem_per_mb=3),
    params:
        fingerprint=fingerprint_of("call_reactions"),
    script:
        "../../scripts/call_reactions.py"
