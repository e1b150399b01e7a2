"""Find every file that a study names, wherever the schema allows one."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from coregulon.analyses import ANALYSES
from coregulon.download.addresses import without_secrets
from coregulon.errors import InputError
from coregulon.study_file.document import Document, Keys
from coregulon.study_file.inputs import Inputs, Reference


def refuse_braces(path: str) -> None:
    """Snakemake has no way to escape them."""
    if re.search(r"{.*}", path):
        raise InputError(f"Snakemake would read the braces in {path} as a wildcard. Rename it.")


class StudyFiles:
    def __init__(
        self, document: Document, results: Path, archives: Mapping[str, Reference]
    ) -> None:
        self._document = document
        self._results = results
        self.inputs = Inputs(document, results / "work" / "inputs", archives)
        self.origins: dict[str, Reference | None] = {}  # by path; None for a local file
        self.missing: list[str] = []  # a message for each file that is not there

    @property
    def local(self) -> list[str]:
        return [path for path, origin in self.origins.items() if origin is None]

    def located(
        self, node: Any, schema: Mapping[str, Any], keys: Keys = (), optional: bool = False
    ) -> Any:
        """The content with each file turned into the fields of an `InputFile`."""
        if node is None:
            return None
        if schema.get("title") == "files" and not isinstance(node, list):
            return [self._locate(node, keys, optional)]
        if schema.get("title") == "file":
            return self._locate(node, keys, optional)
        if isinstance(node, list):
            rule = schema.get("items", {})
            return [self.located(one, rule, (*keys, at), optional) for at, one in enumerate(node)]
        if isinstance(node, dict):
            rules, optional = schema.get("properties", {}), node.get("optional") is True
            return {
                key: self.located(child, rules.get(key, {}), (*keys, key), optional)
                for key, child in node.items()
            }
        return node

    def _locate(self, reference: Reference, keys: Keys, optional: bool) -> dict[str, Any] | None:
        is_local = isinstance(reference, str) or "path" in reference
        try:
            fields = self.inputs.locate(reference, optional)
            if is_local:
                self._refuse_our_own(Path(fields["path"]))
                refuse_braces(fields["path"])
        except (InputError, OSError, UnicodeEncodeError) as error:
            self.missing.append(self._document.problem(keys, str(error)))
            return None
        self.origins[fields["path"]] = None if is_local else _public(reference)
        return fields

    def _refuse_our_own(self, path: Path) -> None:
        folders = *ANALYSES, "expression", "figures", "work", "logs", "benchmarks"
        ours = (self._results / folder for folder in folders)
        if any(path.resolve().is_relative_to(folder.resolve()) for folder in ours):
            raise InputError(f"the run would overwrite {path}. Copy it out of the results first.")


def _public(reference: Any) -> dict[str, Any]:
    """Origins go into provenance.json, which users pass on."""
    return {key: without_secrets(text) if key == "url" else text for key, text in reference.items()}
