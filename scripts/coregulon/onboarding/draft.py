"""Draft a study file from the user's files."""

import io
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from ruamel.yaml import YAML, CommentedMap, CommentedSeq

from coregulon.analyses import ANALYSES
from coregulon.errors import InputError
from coregulon.onboarding.sources import Source
from coregulon.onboarding.survey import Survey
from coregulon.study_file.document import read_document

_PAPERS = ("classification", "robustness", "multimm", "validation")
_ANNOTATION_HINTS = {
    "genes": "identifiers, names and positions",
    "operons": "operon, gene, optional confidence; else predicted from `genes`",
    "transcription_units": "unit, gene",
    "regulation": "regulator, gene, optional effect",
    "functions": "set, gene; or GMT, GAF with OBO, or eggNOG-mapper",
}


def draft_study(
    survey: Survey, sources: list[Source], name: str, organism: str, folder: Path
) -> str:
    """The text of a study file that will lie in `folder`."""
    names = _source_names(sources)
    expression = [
        _source(source, own, survey, folder) for source, own in zip(sources, names, strict=True)
    ]
    pairing = {"min_replicates": _usual_replicates(sources)}
    study = _commented(
        {"name": _safe_name(name), "organism": organism, "expression": expression},
        name="the folder of results",
        organism="as the report should name it",
    )
    study["annotation"] = _annotation(survey, folder)
    study["analyses"] = _in_one_line([name for name in ANALYSES if name not in _PAPERS])
    study.yaml_add_eol_comment(f"the papers' can be added: {', '.join(_PAPERS)}", "analyses")
    study["classification"] = _commented(
        pairing, min_replicates="a condition with fewer joins no pair"
    )
    if models := survey.with_role("model"):
        study["validation"] = _commented(
            {"model": _written(models[:1], folder)}, model="gives each reaction's activity"
        )
    study.yaml_set_start_comment(
        "Paths are relative to this file. `coregulon check` says how each file is understood."
    )
    for key in "expression", "annotation", "analyses", "classification", "validation":
        study.yaml_set_comment_before_after_key(key, before="\n")
    yaml, text = YAML(), io.StringIO()
    yaml.indent(sequence=4, offset=2)
    yaml.width = sys.maxsize  # a path stays on one line
    yaml.dump(study, text)
    left_out = "".join(f"# {' '.join(reason.split())}\n" for reason in survey.left_out.values())
    return text.getvalue() + (left_out and f"\n# Left out:\n{left_out}")


def unused_name(output: Path) -> str:
    """A name whose results no study file beside this one has."""
    folder = output.resolve().parent
    name = _safe_name(folder.name if output.stem == "study" else f"{folder.name}-{output.stem}")
    taken = set()
    for other in folder.glob("*.y*ml"):
        with suppress(InputError, AttributeError):  # it is no study file
            taken.add(str(read_document(other).content.get("name")).casefold())
    names = chain([name], (f"{name}-{number}" for number in count(2)))
    return next(one for one in names if one.casefold() not in taken)


def _source_names(sources: list[Source]) -> Iterator[str]:
    uses: Counter[str] = Counter()
    for source in sources:
        first, *others = next(iter(source.files.values()))
        name = "values" if others else _safe_name(first.name.split(".")[0])
        uses[name.casefold()] += 1
        number = uses[name.casefold()]
        yield name if number == 1 else f"{name}-{number}"


def _source(source: Source, name: str, survey: Survey, folder: Path) -> CommentedMap:
    given: dict[str, object] = {key: _written(paths, folder) for key, paths in source.files.items()}
    for sheet in source.files.get("samples", []):
        if factors := survey.phenotypes[sheet]:
            columns = _commented(
                {"phenotype": _in_one_line(factors)}, phenotype="what tells conditions apart"
            )
            given["samples"] = {"path": given["samples"], "columns": columns}
    hints = {} if "samples" in given else {"samples": "a sheet: sample, phenotype, optional series"}
    entries = {"name": name, **given, **dict.fromkeys(hints)}
    if "matrix" in given:
        entries["scale"] = "auto"
        hints["scale"] = "or log2, ln, log10, linear, tpm, counts, centred, ratio"
    return _commented(entries, **hints)


def _annotation(survey: Survey, folder: Path) -> CommentedMap:
    """A kind with no file gets an empty key, which is the same as none."""
    files = {kind: survey.with_role(kind) for kind in _ANNOTATION_HINTS}
    # A genome annotation knows the genes better than a table that is there for its operons.
    files["genes"] = [path for path in files["genes"] if survey.roles[path] == ["genes"]] or files[
        "genes"
    ]
    given = {kind: _written(files[kind], folder) for kind in _ANNOTATION_HINTS}
    return _commented(given, **_ANNOTATION_HINTS)


def _commented(entries: Mapping[str, object], /, **comments: str) -> CommentedMap:
    mapping = CommentedMap(entries)
    for key, comment in comments.items():
        mapping.yaml_add_eol_comment(comment, key)
    return mapping


def _in_one_line(items: list[str]) -> CommentedSeq:
    listed = CommentedSeq(items)
    listed.fa.set_flow_style()
    return listed


def _usual_replicates(sources: list[Source]) -> int:
    """The paper's three, unless most replicated phenotypes are duplicates."""
    sizes = [size for source in sources for size in source.replicates]
    return 2 if sizes.count(2) >= max(1, sum(size > 2 for size in sizes)) else 3


def _written(paths: list[Path], folder: Path) -> str | list[str] | None:
    texts = [_as_seen_from(folder, path).as_posix() for path in paths]
    return texts if len(texts) > 1 else next(iter(texts), None)


def _as_seen_from(folder: Path, path: Path) -> Path:
    """Relative for a file nearby, which may move together with the study file."""
    relative = Path(os.path.relpath(path, folder))
    return relative if relative.parts.count("..") < 2 else path.absolute()


def _safe_name(text: str) -> str:
    return re.sub(r"[^\w-]+", "-", text).strip("-") or "study"
