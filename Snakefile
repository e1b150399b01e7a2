from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"
include: "workflow/rules/safety.smk"
include: "workflow/rules/download.smk"
include: "workflow/rules/annotation.smk"
include: "workflow/rules/expression.smk"
include: "workflow/rules/levels.smk"


for name in ANALYSES:

    include: f"workflow/rules/{name}.smk"


include: "workflow/rules/report.smk"


rule all:
    default_target: True
    input:
        COMMON_RESULTS,
        REPORT,
        **results_of(STUDY.analyses),


rule download:
    input:
        DOWNLOADS,
        DOWNLOAD_NOTES,
        MEMBERS,


rule expression:
    input:
        EXPRESSION_RESULTS,


for name in ANALYSES:

    rule:
        name:
            name
        input:
            **target_inputs(name),
