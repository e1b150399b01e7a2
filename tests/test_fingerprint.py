import pytest

import coregulon
from coregulon import fingerprint
from coregulon.fingerprint import LIBRARY, files_behind, imported_modules


def test_a_rule_depends_on_its_own_modules_only():
    names = {path.name for path in files_behind(LIBRARY.parent / "build_gene_sets.py")}
    assert {"build_gene_sets.py", "build.py", "operon_based.py", "files.py"} <= names
    assert "sampler.py" not in names


@pytest.mark.parametrize(
    "statement",
    [
        "import coregulon.rooms.far  # a comment",
        "import os, coregulon.rooms.far as far",
        "from . import far",
        "from .far import name",
        "from ..rooms import (  # why (not)\n    far,\n)",
        "try:\n    pass\nexcept OSError:\n    x = 1; from coregulon.rooms.\\\n  far import name",
    ],
)
def test_an_import_in_any_form_is_followed(tmp_path, monkeypatch, statement):
    rooms = tmp_path / "coregulon/rooms"
    rooms.mkdir(parents=True)
    (rooms / "near.py").write_text(
        f'"""Its first line.\n\nfrom here import nothing."""\n{statement}'
    )
    (rooms / "far.py").touch()
    monkeypatch.setattr(fingerprint, "LIBRARY", rooms.parent)
    monkeypatch.setattr(fingerprint, "_library_file", fingerprint._library_file.__wrapped__)
    assert {path.name for path in files_behind(rooms / "near.py")} == {"near.py", "far.py"}


def test_no_rule_reaches_code_through_the_front_door():
    """Fingerprints would not follow it."""
    names = {f"coregulon.{name}" for name in coregulon.__all__}
    for script in LIBRARY.parent.glob("*.py"):
        assert not any(names & imported_modules(path) for path in files_behind(script))
