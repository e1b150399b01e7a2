"""Fill the report's templates."""

import base64
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from coregulon.layout import CAPTIONS, TEMPLATES
from coregulon.notes import Note
from coregulon.report import changes, gene_set_paper, multimm_paper, wording
from coregulon.report.answers import answers
from coregulon.report.explorer import explorer_data
from coregulon.report.methods_text import methods_text
from coregulon.report.results import Results
from coregulon.study.data import Study


def render(results: Results, study: Study, published: Mapping[str, Any]) -> str:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "counted": wording.counted,
        "percent": wording.percent,
        "merged": _merged,
    }
    environment.globals["find_figure"] = partial(_figure, results)
    samples = results.table("expression/quality")
    return environment.get_template("report.html").render(
        run=results.provenance,
        results=results,
        samples=samples,
        flagged=samples.dropna(subset="flag").to_dict("records"),
        answers=answers(results),
        changes=changes,
        published=published,
        type_names=wording.TYPE_NAMES,
        gene_set_paper=gene_set_paper,
        multimm_paper=multimm_paper,
        methods=methods_text(results),
        explorer=explorer_data(results, study),
    )


def _merged(notes: Iterable[Note]) -> list[tuple[str, str]]:
    """One item for each subject, and for subjects of which the same is said."""
    texts: dict[str, list[str]] = {}
    for note in notes:
        texts.setdefault(note.subject, []).append(note.text)
    subjects: dict[str, list[str]] = {}
    for subject, said in texts.items():
        subjects.setdefault(" ".join(said), []).append(subject)
    return [(", ".join(names), text) for text, names in subjects.items()]


def _figure(results: Results, name: str) -> dict[str, str] | None:
    """None for a figure that the study could not give."""
    if (path := results.figure(name)) is None:
        return None
    caption = (CAPTIONS / f"{name}.rst").read_text("utf-8").strip()
    return {"data": base64.b64encode(path.read_bytes()).decode(), "caption": caption}
