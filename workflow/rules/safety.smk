import tempfile
import threading
import time

from _forked_jobs import fork_jobs
from coregulon.ownership import Ownership
from coregulon.results_folder import ResultsFolder
from coregulon.study_file.load import find_study

STARTED = time.time()
try:
    FOLDER = ResultsFolder(OUT, Path(".snakemake"))
except InputError as error:
    sys.exit(f"Error: {error}")
OWNERSHIP = Ownership(OUT, find_study(SETTINGS["study"]))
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
    results = [*COMMON_RESULTS, *files_of(ANALYSES), REPORT]
    try:
        OWNERSHIP.check(results)
        FOLDER.claim()
        OWNERSHIP.begin(results)
    except InputError as error:
        sys.exit(f"Error: {error}")
    # Jobs with environments of their own can share no imports. Only Linux forks safely.
    if sys.platform == "linux" and not workflow.deployment_settings.deployment_method:
        fork_jobs()


onsuccess:
    OWNERSHIP.finish(possible_results())
    findings, place = fresh_findings(since=STARTED)
    close(findings, warnings_of_the_run(), [place])
    # Snakemake's scheduler would delay the exit by a second.
    for thread in threading.enumerate():
        if isinstance(thread, threading.Timer):
            thread.cancel()


onerror:
    OWNERSHIP.finish()
    # Again, since Snakemake's own account of the failure has scrolled them away.
    if errors := FOLDER.errors(since=STARTED):
        close(warnings_of_the_run(), [f"Error: {message}" for message in errors])
