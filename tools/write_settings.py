"""Write config/README.md from the schemas, which hold every description and default."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from coregulon.layout import CONFIG
from coregulon.study_file.document import load_schema

PAGE = CONFIG.with_name("README.md")
INTRODUCTION = """\
<!-- Written by `make generated` from workflow/schemas. -->
# Configuration

`config.yaml` names a study, and holds the settings. To swap organisms, change its `study:` line to
a shipped study (`paper`, `precise`, `bsubtilis`, `saureus`) or to the path of
[your own](../docs/your-organism.md).

A study file's settings override `--config`, which overrides `config.yaml`, key by key. Both files
are checked before anything runs, and an unknown key is an error.
"""


def main() -> None:
    PAGE.write_text(page())


def page() -> str:
    config, study = (
        load_schema(f"{name}.schema.yaml")["properties"] for name in ("config", "study")
    )
    tables = {
        "In `config.yaml` only": {key: config[key] for key in config if key not in study},
        "In a study file only": {key: study[key] for key in study if key not in config},
        "Each source under `expression`": study["expression"]["items"]["properties"],
        "Wherever a file is named": load_schema("file.schema.yaml")["properties"],
        "In either file": {key: config[key] for key in config if key in study},
    }
    sections = (
        f"\n## {title}\n\n| Key | Default | Meaning |\n|---|---|---|\n{''.join(_rows(keys))}"
        for title, keys in tables.items()
    )
    return INTRODUCTION + "".join(sections)


def _rows(rules: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for key, rule in rules.items():
        is_section = "properties" in rule and "title" not in rule
        default = "" if is_section or "default" not in rule else _shown(rule["default"])
        how, listed = ("One", rule) if "enum" in rule else ("Any", rule.get("items", {}))
        choices = f" {how} of {', '.join(map(_shown, listed['enum']))}." if "enum" in listed else ""
        name = f"**`{prefix}{key}`**" if is_section else f"`{prefix}{key}`"
        yield f"| {name} | {default} | {rule['description']}{choices} |\n"
        if is_section:
            yield from _rows(rule["properties"], f"{prefix}{key}.")


def _shown(value: object) -> str:
    return f"`{value if isinstance(value, str) and value else json.dumps(value)}`"


if __name__ == "__main__":
    main()
