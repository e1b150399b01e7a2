"""Turn the study's references to files into local paths, and list what has to be fetched."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from coregulon.download.addresses import place_of
from coregulon.errors import InputError, examples
from coregulon.study_file.document import Document

Reference = str | Mapping[str, Any]
READING_HINTS = ("columns", "sheet", "decimal")


class Inputs:
    """Local files stay where they are. Others get a place in `folder`, named by their origin.

    `downloads` and `members` hold the origins by their keys. A download is `optional` if any
    mention of it is; one that is not then stops the step that reads it.
    """

    def __init__(self, document: Document, folder: Path, archives: Mapping[str, Reference]) -> None:
        self._base = Path(document.name).parent
        self._frames = document.frames
        self._folder = folder
        self._archives = archives
        self.downloads: dict[str, dict[str, Any]] = {}
        self.optional: set[str] = set()
        self.members: dict[str, dict[str, Any]] = {}

    @property
    def remote(self) -> dict[str, str]:
        """The path of every file that needs the network, by its key."""
        return {key: str(self._folder / place_of(one)) for key, one in self.downloads.items()}

    def locate(self, reference: Reference, optional: bool = False) -> dict[str, Any]:
        """The fields of an `InputFile`, as plain types that a rule can take as a parameter."""
        fields = {"path": reference} if isinstance(reference, str) else dict(reference)
        hints = {hint: fields.pop(hint) for hint in READING_HINTS if hint in fields}
        if optional := bool(fields.pop("optional", optional)):
            hints["optional"] = True
        if fields.get("path") in self._frames:
            return {"path": fields["path"], "frame": self._frames[fields["path"]], **hints}
        if "path" in fields:
            return {"path": self._local(fields["path"]), **hints}
        if "archive" in fields:
            return self._member(fields, optional) | hints
        return {"path": self._download(fields, optional), **hints}

    def _local(self, written: str) -> str:
        path = self._base / Path(written.replace("\\", "/")).expanduser()
        if not path.exists():
            is_several = "*" in written or "," in written
            remedy = (
                "List several as [a, b], or give their folder"
                if is_several
                else "Paths are relative to the study file"
            )
            raise InputError(f"there is no file {path}. {remedy}.")
        return str(path)

    def _member(self, fields: dict[str, Any], optional: bool) -> dict[str, Any]:
        if fields["archive"] not in self._archives:
            known = examples(self._archives) or "none"
            raise InputError(f"add {fields['archive']!r} under `archives`, which has {known}.")
        archive = self.locate(self._archives[fields["archive"]], optional)
        name = f"{fields['key']}.csv" if "key" in fields else PurePosixPath(fields["member"]).name
        place = place_of({**fields, "archive": self._archives[fields["archive"]]}, name)
        self.members[place.parent.name] = {
            **fields,
            "archive": archive["path"],
            "path": str(self._folder / place),
        }
        inherited = {"optional": True} if archive.get("optional") else {}
        return {"path": str(self._folder / place), **inherited}

    def _download(self, origin: dict[str, Any], optional: bool) -> str:
        place = place_of(origin)
        if optional:
            self.optional.add(place.parent.name)
        self.downloads[place.parent.name] = origin
        return str(self._folder / place)
