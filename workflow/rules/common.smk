import re
import sys

# In a checkout the library is here; anywhere else it is the installed package.
sys.path.insert(0, str(Path(str(workflow.current_basedir)).resolve().parents[1] / "scripts"))

from coregulon.analyses import ANALYSES, Levels
from coregulon.closing import close, prominent_lines
from coregulon.errors import InputError
from coregulon.fingerprint import fingerprint
from coregulon.layout import CONFIG, PUBLISHED, SCRIPTS
from coregulon.study_file.document import read_document
from coregulon.study_file.load import ANNOTATION_KINDS, load_study_file
from coregulon.study_file.source_inputs import value_files

sys.path.append(str(SCRIPTS))  # rule scripts inherit the path, and import their helper from it


configfile: CONFIG


try:
    STUDY = load_study_file(config, "config/config.yaml or --config")
    if STUDY.missing:
        raise InputError("\n".join(STUDY.missing))
except InputError as error:
    sys.exit(f"Error: {error}")

SETTINGS = STUDY.settings
SEED = SETTINGS["seed"]
SHARDS = SETTINGS["shards"]
SOURCES = list(STUDY.sources)
ACTIVITY_SOURCE = STUDY.activity_source
PUBLISHED_FINDINGS = read_document(PUBLISHED).content
ALL_CORES = 64  # Snakemake lowers a rule's threads to the cores that it is given

OUT = STUDY.results
WORK = OUT / "work"
NOTES = WORK / "notes"
LOGS = OUT / "logs"
BENCHMARKS = OUT / "benchmarks"
RESULTS = {}  # each analysis's rules list its files here


wildcard_constraints:
    source="|".join(map(re.escape, SOURCES)),
    shard=r"\d+",


def fingerprint_of(rule, files=()):
    """A parameter that changes with the code behind a rule, and with the user's files among these."""
    local = [Path(path) for path in files if path in STUDY.files.local]
    return fingerprint(SCRIPTS / f"{rule}.py", local)


def sized(mem_mb, mem_per_mb=0, minutes=10, minutes_per_mb=0):
    """Memory and run time that follow the size of a job's input, and double on each retry."""

    def growing(base, per_mb):
        return lambda wildcards, input, attempt: int(base + per_mb * input.size_mb) << attempt - 1

    return {"mem_mb": growing(mem_mb, mem_per_mb), "runtime": growing(minutes, minutes_per_mb)}


def chosen(section, *keys):
    """Only the named settings of a section, so that changing another one reruns nothing."""
    return {key: SETTINGS[section][key] for key in keys}


def settings_of(**sections):
    """The seed and the named settings of each section, as a study has them."""
    return {"seed": SEED, **{name: chosen(name, *keys) for name, keys in sections.items()}}


def paths_of(*files):
    """The paths of the study's files, leaving out those that it does not give."""
    return [file["path"] for file in files if file]


def archive_of(wildcards):
    return STUDY.inputs.members[wildcards.key]["archive"]


def annotation_files(wildcards):
    return paths_of(*STUDY.annotation[wildcards.kind])


def source_files(wildcards):
    return paths_of(*value_files(STUDY.sources[wildcards.source]))


def sheet_files(wildcards):
    return paths_of(STUDY.sources[wildcards.source].get("samples"))


def per_source(pattern):
    return expand(str(pattern), source=SOURCES)


def per_shard(pattern):
    return expand(str(pattern), shard=range(SHARDS))


def figure_files(*names):
    patterns = "figures/{}.svg", "figures/{}.pdf", "work/figures/{}.json"
    return [OUT / pattern.format(name) for name in names for pattern in patterns]


def figure_outputs(name, category):
    """A figure's files, marked for `snakemake --report` with workflow/report/<name>.rst."""
    svg, *others = figure_files(name)
    labels = {"figure": name.replace("_", " ")}
    return [report(svg, caption=f"../report/{name}.rst", category=category, labels=labels), *others]


def annotation_tables(*kinds):
    return [WORK / f"annotation/{kind}.tsv" for kind in kinds]


def levels():
    return Levels.load(checkpoints.assess_levels.get().output.levels)


def files_of(analyses):
    return [path for name in analyses for path in RESULTS[name]]


def results_of(analyses):
    """Inputs for the analyses' results, less those that the values turn out not to allow."""
    sure = Levels(present=False).allow(analyses)
    unsure = [name for name in analyses if name not in sure]

    def allowed(wildcards):
        return [*rules.assess_levels.output, *files_of(levels().allow(unsure))]

    # Apart, so that the first can start before the values have been read.
    return {"sure": files_of(sure), "allowed": allowed if unsure else []}


def target_inputs(name):
    parts = [one for one in STUDY.analyses if ANALYSES[one].part_of == name]
    return results_of([name, *parts])


def activity_matrix(wildcards):
    """The input function of every rule that estimates activity from the matrix."""
    if not levels().present:
        raise WorkflowError(levels().reason)
    return [WORK / f"expression/{ACTIVITY_SOURCE}.npz"]


def possible_results():
    """Every result that the study gives as it stands, whichever target was asked for."""
    known = Levels.load(LEVELS_DECISION) if LEVELS_DECISION.exists() else Levels(present=True)
    return [*COMMON_RESULTS, *files_of(known.allow(ANALYSES)), REPORT]


def warnings_of_the_run():
    return prominent_lines(
        path for path in map(Path, possible_results()) if path.is_relative_to(NOTES)
    )


def fresh_findings(since):
    """The report's headlines and its path, if this run wrote it."""
    findings = WORK / "findings.txt"
    if not findings.exists() or findings.stat().st_mtime < since:
        return [], f"The results are in {OUT}"
    return findings.read_text("utf-8").splitlines(), f"The report is {REPORT}, beside its tables."


def uses_conda():
    methods = workflow.deployment_settings.deployment_method if workflow.deployment_settings else ()
    return any(method.name == "CONDA" for method in methods)
