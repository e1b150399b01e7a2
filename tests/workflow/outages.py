"""Run the shipped `paper` study while parts of its loopback server are down."""

import json

from tests.loopback import status
from tests.workflow import paper_files
from tests.workflow_runs import snakemake, tables_in

QUICK = {"robustness": "{draws: 20, shuffles: 2, label_shuffles: 5}", "validation": "{repeats: 2}"}


def run_paper(folder, server, down=()):
    """The last lines printed. Every path that holds one of the texts in `down` answers 403."""
    study, files = paper_files.write_paper_study(folder, server), dict(server.files)
    server.files |= {path: status(403) for path in files if any(text in path for text in down)}
    try:
        printed = snakemake(folder, study.relative_to(folder), **QUICK).stderr
    finally:
        server.files |= files
    return printed.rpartition("(100%) done")[2]


def missed_in(folder):
    provenance = json.loads((folder / "results/paper/provenance.json").read_bytes())
    return [one["input"] for one in provenance["missed"]]


def top_of_report(folder):
    page = (folder / "results/paper/report.html").read_text()
    return page.partition("<main>")[2].partition("</section>")[0]


def all_bytes(folder):
    results = folder / "results/paper"
    whole = {name: (results / name).read_bytes() for name in ("report.html", "provenance.json")}
    return tables_in(results) | whole
