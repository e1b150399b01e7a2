"""A study file: its inputs, and the config's settings with the study's own laid over them."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from coregulon.analyses import ANALYSES, with_foundations
from coregulon.errors import InputError
from coregulon.layout import SHIPPED_STUDIES
from coregulon.study_file.accessions import locate_geo
from coregulon.study_file.document import (
    Document,
    checked,
    load_schema,
    read_document,
    with_defaults,
)
from coregulon.study_file.files import StudyFiles, refuse_braces
from coregulon.study_file.inputs import Inputs

ANNOTATION_KINDS = ("operons", "transcription_units", "regulation", "functions")


@dataclass(frozen=True)
class StudyFile:
    """Every file in `sources` and `annotation` has become the fields of an `InputFile`."""

    name: str
    organism: str
    credit: str
    references: list[str]
    results: Path
    settings: dict[str, Any]
    sources: dict[str, dict[str, Any]]
    annotation: dict[str, list[dict[str, Any]]]
    files: StudyFiles
    series: dict[str, dict[str, Any]]  # what each GSE accession needs, by its download's key

    @property
    def inputs(self) -> Inputs:
        return self.files.inputs

    @property
    def missing(self) -> list[str]:
        return self.files.missing

    def described(self) -> dict[str, Any]:
        """All that decides the results, as plain types; not where they are made."""
        placing = ("study", "results", "cache", "shards", "download", "seed")
        return {
            "name": self.name,
            "organism": self.organism,
            "credit": self.credit,
            "references": self.references,
            "seed": self.settings["seed"],
            "settings": {key: value for key, value in self.settings.items() if key not in placing},
            "expression": list(self.sources.values()),
            "annotation": self.annotation,
        }

    @property
    def analyses(self) -> list[str]:
        return with_foundations(self.settings["analyses"] or ANALYSES)

    @property
    def activity_source(self) -> str:
        return self.settings["activity"]["source"] or next(iter(self.sources))


def load_study_file(
    config: Mapping[str, Any], config_name: str = "the config", document: Document | None = None
) -> StudyFile:
    """Check the config, and the study that it names or else `document`.

    Raises `InputError` with every fault found.
    """
    config_schema, schema = load_schema("config.schema.yaml"), load_schema("study.schema.yaml")
    settings = checked(Document(config_name, dict(config)), config_schema)
    settings = with_defaults(settings, config_schema)
    document = document or read_document(find_study(settings["study"]))
    content = checked(document, schema)
    sections = [key for key in schema["properties"] if key in settings]
    for key in sections:
        own = content.get(key, settings[key])
        content[key] = settings[key] = settings[key] | own if isinstance(own, dict) else own
    content = with_defaults(content, schema)
    _check_sources(content, settings, document)

    results = Path(settings["results"]).expanduser() / content["name"]
    refuse_braces(str(results))
    _check_spelling(results, document)
    files = StudyFiles(document, results, content["archives"])
    content = files.located(content, schema)
    settings |= {key: content[key] for key in sections}
    annotation = {
        kind: content["annotation"].get(kind, []) for kind in ("genes", *ANNOTATION_KINDS)
    }
    annotation["activity_operons"] = settings["activity"].get("operons", [])
    sources = {source["name"]: source for source in content["expression"]}
    described = {key: content[key] for key in ("name", "organism", "credit", "references")}
    return StudyFile(
        **described,
        results=results,
        settings=settings,
        sources=sources,
        annotation=annotation,
        files=files,
        series=locate_geo(sources, files),
    )


def find_study(name: str) -> Path:
    shipped = {path.stem: path for path in sorted(SHIPPED_STUDIES.glob("*.yaml"))}
    path = Path(name).expanduser()
    if path.is_file():
        # Relative where that is possible, so that moving the whole folder reruns nothing.
        return Path(os.path.relpath(path)) if path.is_relative_to(Path.cwd()) else path
    if name.casefold() in shipped:
        return shipped[name.casefold()]
    raise InputError(
        f"There is no study {name!r}. Give the path of a study file, or one of "
        f"{', '.join(shipped)}."
    )


def _check_spelling(results: Path, document: Document) -> None:
    try:
        os.fsencode(results)
    except UnicodeEncodeError as error:
        message = f"this system's locale cannot spell {results}. Set LC_ALL=C.UTF-8, or rename it."
        raise InputError(document.problem(("name",), message)) from error


def _check_sources(content: dict[str, Any], settings: dict[str, Any], document: Document) -> None:
    names = [source["name"] for source in content["expression"]]
    for at, name in enumerate(names):
        if name.casefold() in map(str.casefold, names[:at]):
            message = f"two sources are called {name!r}. Rename one."
            raise InputError(document.problem(("expression", at, "name"), message))
    if (source := settings["activity"]["source"]) not in (None, *names):
        message = f"there is no source {source!r}. Use one of {', '.join(names)}."
        raise InputError(document.problem(("activity", "source"), message))
