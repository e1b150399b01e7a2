import tempfile
import time

from coregulon.results_folder import ResultsFolder

STARTED = time.time()
FOLDER = ResultsFolder(OUT, Path(".snakemake"))
TOKEN, TWIN_TOKEN = FOLDER.tokens


# The first steps take the token as an input, so a new one reruns everything.
if not FOLDER.matches_records():
    NOW = tempfile.NamedTemporaryFile()  # newer than any token

    rule pair_records:
        input:
            NOW.name,
        output:
            token=TOKEN,
        log:
            LOGS / "pair_records.log",
        benchmark:
            BENCHMARKS / "pair_records.tsv"
        localrule: True
        conda:
            "../../envs/pair_records.yaml"
        resources:
            **sized(mem_mb=200),
        params:
            twin=str(TWIN_TOKEN),
        script:
            "../../scripts/pair_records.py"


onstart:
    try:
        FOLDER.claim()
    except InputError as error:
        sys.exit(f"Error: {error}")


onsuccess:
    FOLDER.remove_outdated(possible_results())
    print(f"\nThe results are in {OUT}", file=sys.stderr)


onerror:
    # Again, since Snakemake's own account of the failure has scrolled them away.
    for message in FOLDER.errors(since=STARTED):
        print(f"\nError: {message}", file=sys.stderr)
