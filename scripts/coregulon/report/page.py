"""Fill the report's templates."""

import base64
import re
from collections.abc import Iterable
from functools import partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from coregulon.layout import CAPTIONS, TEMPLATES
from coregulon.notes import Note
from coregulon.report import gene_set_paper, samples, wording
from coregulon.report.embedded.pack import embedded_data
from coregulon.report.methods_text import methods_text
from coregulon.report.outline import Outline, main_findings
from coregulon.report.results import Results
from coregulon.study.data import Study


def environment() -> Environment:
    """Every name in a template is escaped, unless it is marked as a link."""
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "counted": wording.counted,
        "coded": _coded,
        "merged": _merged,
    }
    return templates


def render(results: Results, study: Study, sections: Outline) -> str:
    templates = environment()
    templates.globals["find_figure"] = templates.filters["figure"] = partial(_figure, results)
    scripts = sorted((TEMPLATES / "js").rglob("*.js"))
    return templates.get_template("report.html").render(
        run=results.provenance,
        results=results,
        study=study,
        sections=sections,
        main_findings=main_findings(sections),
        type_names=wording.TYPE_NAMES,
        gene_set_paper=gene_set_paper,
        identifiers=samples.match_table(results),
        methods=methods_text(results),
        data=embedded_data(results, study),
        style=(TEMPLATES / "report.css").read_text("utf-8"),
        script="\n".join(path.read_text("utf-8") for path in scripts),
    )


def _coded(text: str) -> Markup:
    """Notes put the names of settings between backticks."""
    return Markup(re.sub(r"`([^`<]+)`", r"<code>\1</code>", str(escape(text))))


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
