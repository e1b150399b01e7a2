"""Know which files in a results folder a study wrote, so that a run replaces no others."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path

from coregulon.errors import InputError, examples
from coregulon.files import PathLike, digest, files_at, write_json
from coregulon.layout import SHIPPED_STUDIES

RECORD = ".written.json"
REPORT, OUTDATED_REPORT = "report.html", "report.outdated.html"
WORKING_FOLDERS = ("work", "logs", "benchmarks")


class Ownership:
    """The record names the study file, and holds the hash of each result that it wrote.

    During a run, it also lists the results that may be written: those of a killed run stay ours.
    """

    def __init__(self, folder: Path, study: Path) -> None:
        self._folder, self._study = folder, study.resolve()

    def check(self, results: Iterable[PathLike]) -> None:
        """Stop if another study's results, or the user's own files, are in the way."""
        owner, hashes, unfinished = self._recorded(names := self._names(results))
        if owner and owner.exists() and not owner.samefile(self._study):
            raise InputError(
                f"{self._folder} holds the results of {owner.resolve()}. Give "
                f"{self._study.name} another `name`, or choose other `results`."
            )
        now = self._hashes(name for name in names if name not in unfinished)
        foreign = [self._folder / name for name in now if now[name] != hashes.get(name)]
        if not (self._folder / RECORD).exists() and not self._has_been_run:
            folders = filter(Path.exists, (self._folder / name for name in WORKING_FOLDERS))
            foreign += [folder for folder in folders if files_at(folder)]
        if foreign:
            raise InputError(
                f"The run would replace {examples(foreign)}, which this study did not write, or "
                "which was edited since. Move that away, or give the study another `name`."
            )

    def begin(self, results: Iterable[PathLike]) -> None:
        _, hashes, unfinished = self._recorded(names := self._names(results))
        self._save(hashes, sorted({*names, *unfinished}))

    def finish(self, current: Iterable[PathLike] | None = None) -> None:
        """Record what was written. Results of ours that are not `current` are deleted."""
        _, before, unfinished = self._recorded([])
        ours = before | self._hashes(unfinished)
        now = {name: one for name, one in self._hashes(ours).items() if one == ours[name]}
        for name in set() if current is None else now.keys() - self._names(current):
            (self._folder / name).unlink()
            del now[name]
        is_stale = any(now.get(name) != before[name] for name in before)
        if is_stale and REPORT in now and now[REPORT] == before.get(REPORT):
            (self._folder / REPORT).replace(self._folder / OUTDATED_REPORT)
            now[OUTDATED_REPORT] = now.pop(REPORT)
        elif REPORT in now and now.pop(OUTDATED_REPORT, ""):
            (self._folder / OUTDATED_REPORT).unlink()
        self._save(now, [])

    @property
    def _has_been_run(self) -> bool:
        return any(
            (self._folder / sign).exists() for sign in ("work/lock", "logs/pair_records.log")
        )

    def _recorded(self, names: list[str]) -> tuple[Path | None, dict[str, str], list[str]]:
        if (record := self._folder / RECORD).exists():
            content = json.loads(record.read_bytes())
            study = content["study"]
            owner = self._folder / study if study else SHIPPED_STUDIES / f"{self._folder.name}.yaml"
            return owner, content["results"], content["unfinished"]
        if not self._has_been_run:
            return None, {}, []
        # Earlier versions kept only a list of the results, and only after a run that succeeded.
        listed = self._folder / "work" / "results.txt"
        names = listed.read_text("utf-8").splitlines() if listed.exists() else names
        return self._earlier_owner(), self._hashes(names), []

    def _earlier_owner(self) -> Path | None:
        """The study file beside ours that has its name, and the matrix that provenance.json has."""
        if not (provenance := self._folder / "provenance.json").exists():
            return None
        sources = json.loads(provenance.read_bytes())["expression"]
        used = [Path(file["path"]).name for source in sources for file in source.get("matrix", [])]
        named = re.compile(rf"^name: *['\"]?{re.escape(self._folder.name)}(?![\w.-])", re.MULTILINE)
        for study in self._study, *sorted(self._study.parent.glob("*.y*ml")):
            text = study.read_text("utf-8", "replace")
            if named.search(text) and set(used) <= set(re.split(r"[\s,/\[\]{}'\"]", text)):
                return study
        return None

    def _save(self, hashes: dict[str, str], unfinished: list[str]) -> None:
        # Relative, so that both can move together. A shipped study moves with each installation.
        study = os.path.relpath(self._study, self._folder.resolve())
        owner = None if self._study.parent == SHIPPED_STUDIES else study
        content = {"study": owner, "results": hashes, "unfinished": unfinished}
        write_json(content, self._folder / RECORD)

    def _names(self, results: Iterable[PathLike]) -> list[str]:
        names = [Path(path).relative_to(self._folder) for path in results]
        given = [name.as_posix() for name in names if name.parts[0] not in WORKING_FOLDERS]
        return [*given, OUTDATED_REPORT]

    def _hashes(self, names: Iterable[str]) -> dict[str, str]:
        inside = (name for name in names if ".." not in Path(name).parts and name[:1] != "/")
        paths = {name: self._folder / name for name in inside if not name.startswith("work/")}
        return {name: digest(path) for name, path in paths.items() if path.is_file()}
