"""Write each rule's conda environment from its script's imports and the pinned versions."""

import re
import sys
from pathlib import Path

from coregulon.fingerprint import files_behind, imported_modules
from coregulon.layout import ENVIRONMENTS, SCRIPTS, WORKFLOW_ROOT
from coregulon.provenance import CONDA_NAMES

PYTHON = "3.11.17"
PIP = "26.2.1"
# A module's package, where the two names differ.
PACKAGES = {
    "aia_chaser": "aia-chaser",
    "Bio": "biopython",
    "bs4": "beautifulsoup4",
    "GEOparse": "geoparse",
    "ruamel": "ruamel.yaml",
    "sklearn": "scikit-learn",
}
# What a package needs but does not declare.
UNDECLARED = {"geoparse": "six"}


def main() -> None:
    for name, text in environments().items():
        (ENVIRONMENTS / name).write_text(text)


def environments() -> dict[str, str]:
    scripts = sorted(SCRIPTS.glob("[!_]*.py"))
    return {f"{script.stem}.yaml": environment(script) for script in scripts}


def environment(script: Path) -> str:
    files = files_behind(script) | files_behind(script.with_name("_job.py"))
    pins = pinned_versions() | {"pip": PIP}
    packages = packages_behind(files)
    lines = [
        f"{CONDA_NAMES.get(name, name)}=={pins[_canonical(name)]}" for name in sorted(packages)
    ]
    listed = "".join(f"  - {line}\n" for line in [f"python=={PYTHON}", *lines])
    return f"# Written by `make generated`.\nchannels:\n  - conda-forge\ndependencies:\n{listed}"


def packages_behind(files: set[Path]) -> set[str]:
    modules = {module.split(".")[0] for file in files for module in imported_modules(file)}
    outside = modules - sys.stdlib_module_names - {"coregulon", "_job"}
    packages = {PACKAGES.get(module, module) for module in outside}
    if any('"-m", "pip"' in file.read_text("utf-8") for file in files):
        packages.add("pip")
    return packages | {UNDECLARED[name] for name in packages & UNDECLARED.keys()}


def pinned_versions() -> dict[str, str]:
    pins = re.findall(
        r"^([\w.-]+)==(\S+)", (WORKFLOW_ROOT / "requirements.txt").read_text(), re.MULTILINE
    )
    return {_canonical(name): version for name, version in pins}


def _canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


if __name__ == "__main__":
    main()
