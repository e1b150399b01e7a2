"""Read a YAML file, check it against a schema, and fill in the schema's defaults."""

import copy
import difflib
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from coregulon.analyses import ANALYSES
from coregulon.download.addresses import without_secrets
from coregulon.errors import InputError
from coregulon.formats.text import MIB, read_text, too_large
from coregulon.layout import SCHEMAS

MAX_ENTRIES = 100_000
_TYPE_NAMES = {
    "object": "a mapping of `key: value` lines", "array": "a list", "string": "text",
    "integer": "a whole number", "number": "a number", "boolean": "true or false", "null": "null",
}  # fmt: skip

Keys = tuple[str | int, ...]


@dataclass(frozen=True)
class Document:
    name: str
    content: Any
    lines: dict[Keys, int] = field(default_factory=dict)
    frames: dict[str, Any] = field(default_factory=dict)  # DataFrames, by the paths that they take

    def problem(self, keys: Keys, message: str) -> str:
        known = next((keys[:n] for n in range(len(keys), 0, -1) if keys[:n] in self.lines), None)
        line = f", line {self.lines[known]}" if known else ""
        path = ": ".join(key for key in keys if isinstance(key, str))
        return f"{self.name}{line}{f', `{path}`' if path else ''}: {without_secrets(message)}"


def read_document(path: Path) -> Document:
    try:
        tree = YAML().load(read_text(path, MIB).replace("\u00a0", " "))  # as pasted from a web page
    except (YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(
            f"{path}{f', line {mark.line + 1}' if mark else ''}: not valid YAML "
            f"({getattr(error, 'problem', None) or error}). Give each key once, indent with "
            "spaces, and put single quotes around text that holds `: ` or a backslash."
        ) from error
    lines: dict[Keys, int] = {}

    def plain(node: Any, keys: Keys) -> Any:
        if len(lines) > MAX_ENTRIES or len(keys) > 20:
            raise too_large(path, f"{MAX_ENTRIES:,} entries, 20 deep")
        if not isinstance(node, dict | list):
            return json.loads(json.dumps(node, default=str))
        children = {}
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            name = str(key) if isinstance(node, dict) else key
            lines[*keys, name] = (node.lc.data or {}).get(key, [node.lc.line])[0] + 1  # type: ignore[union-attr]
            children[name] = plain(child, (*keys, name))
        return children if isinstance(node, dict) else list(children.values())

    return Document(str(path), plain(tree, ()), lines)


@cache
def load_schema(name: str) -> dict[str, Any]:
    """A schema with each `$ref`, which names a sibling file, replaced by that file's content."""

    def inline(node: Any) -> Any:
        if isinstance(node, list):
            return [inline(child) for child in node]
        if not isinstance(node, dict):
            return node
        own = {key: inline(child) for key, child in node.items() if key != "$ref"}
        if own.get("title") == "analysis":  # the table of analyses gives the choices
            own["enum"] = list(ANALYSES)
        return load_schema(node["$ref"]) | own if "$ref" in node else own

    return inline(YAML(typ="safe").load(SCHEMAS / name))


def checked(document: Document, schema: Mapping[str, Any]) -> Any:
    """The document's content. Every fault in it is reported at once."""
    content = _coerced(document.content, schema)
    errors = Draft202012Validator(schema).iter_errors(content)
    problems = [document.problem(*found) for error in errors for found in _explain(error)]
    if problems:
        raise InputError("\n".join(dict.fromkeys(problems)))
    return content


def with_defaults(content: Any, schema: Mapping[str, Any]) -> Any:
    if isinstance(content, list):
        return [with_defaults(item, schema.get("items", {})) for item in content]
    if not isinstance(content, dict):
        return content
    rules = schema.get("properties", {})
    defaults = {key: copy.copy(rule["default"]) for key, rule in rules.items() if "default" in rule}
    filled = defaults | content
    return {key: with_defaults(value, rules.get(key, {})) for key, value in filled.items()}


def _coerced(content: Any, schema: Mapping[str, Any]) -> Any:
    """Accept what people type: a quoted number, a number as a name, `Linear`, an empty key, or
    one item for a list. Snakemake also passes every nested `--config` value as text.
    """
    types = _types(schema)
    if types == ["array"] and _is_one_item(content):
        content = [content]
    if isinstance(content, dict):
        rules, others = schema.get("properties", {}), schema.get("additionalProperties") or {}
        known = {_plain_key(key): key for key in rules}
        renamed = {known.get(_plain_key(key), key): value for key, value in content.items()}
        return {
            key: _coerced(value, rules.get(key, others))
            for key, value in (renamed if len(renamed) == len(content) else content).items()
            if value is not None or key not in rules or "null" in _types(rules[key])
        }
    if isinstance(content, list):
        return [_coerced(item, schema.get("items", {})) for item in content]
    if isinstance(content, str):
        for choice in schema.get("enum", ()):
            if str(choice).casefold() == content.casefold():
                return choice
        if types and "string" not in types:
            with suppress(ValueError):
                return _coerced(json.loads(content.lower()), schema)
    elif isinstance(content, int | float) and types in (["string"], ["string", "array"]):
        return str(content)
    elif isinstance(content, float) and "integer" in types and content.is_integer():
        return int(content)
    return content


def _is_one_item(content: Any) -> bool:
    """Text with commas, spaces or brackets may be meant as several."""
    if isinstance(content, str):
        return not re.search(r"[\s,;\[]", content)
    return isinstance(content, dict)


def _plain_key(key: object) -> str:
    return str(key).casefold().replace("-", "_").replace(" ", "_")


def _types(schema: Mapping[str, Any]) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else types


def _explain(error: ValidationError) -> Iterator[tuple[Keys, str]]:
    keys, schema = tuple(error.absolute_path), error.schema
    if error.validator == "additionalProperties":
        allowed = list(schema["properties"])
        for key in (key for key in error.instance if key not in allowed):
            yield _unknown_key(keys, key, allowed)
    elif "propertyNames" in error.schema_path:
        yield _unknown_key(keys, error.instance, error.validator_value)
    elif error.validator == "required":
        for key in (key for key in error.validator_value if key not in error.instance):
            yield keys, f"add `{key}`. {schema['properties'][key]['description']}"
    elif error.validator == "oneOf":
        choices = [choice["required"][0] for choice in error.validator_value]
        yield keys, f"give exactly one of {', '.join(choices)}."
    elif error.validator == "type":
        wanted = " or ".join(_TYPE_NAMES[name] for name in _types(schema))
        yield keys, f"found {error.instance!r:.60}; write {wanted}."
    elif error.validator == "pattern":
        yield keys, f"{error.instance!r} is not allowed. {schema.get('description', '')}"
    else:
        yield keys, f"{error.message}. {schema.get('description', '')}"


def _unknown_key(keys: Keys, key: str, allowed: list[str]) -> tuple[Keys, str]:
    close = difflib.get_close_matches(str(key), allowed, n=1)
    remedy = f"Did you mean `{close[0]}`?" if close else f"Use {', '.join(allowed)}."
    return (*keys, key), f"unknown key. {remedy}"
