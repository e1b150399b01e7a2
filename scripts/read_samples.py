"""Give each of a source's samples its series and phenotype."""

from _job import Job, run
from coregulon.download.missed import leave_placeholder, why_missed
from coregulon.expression.sample_sheet import final_sheet
from coregulon.store import load_table, write_table


def main(job: Job) -> None:
    if reason := why_missed(job.input.described):
        return leave_placeholder(job.output.samples, reason)
    described = load_table(job.input.described, ["platform", "title", "characteristics"]).fillna("")
    write_table(final_sheet(described, job.params.sheet, job.wildcards.source), job.output.samples)


if __name__ == "__main__":
    run(main)
