"""Plain text from the cells of a wiki's export, such as SubtiWiki's."""

import re

_LINK = re.compile(r"\[\[([^][]*)\]\]|\[(\w+\|[^][]*)\]|\[https?://\S+ ([^][]*)\]")
_DECORATION = re.compile(r"\{\{[^{}]*\}\}|</?(?:i|b|sub|sup)>")
_INTERNAL_KEY = re.compile(r"[0-9A-F]{40}")


def without_markup(cell: str) -> str:
    """A link becomes its label; one with only the wiki's key says so."""
    return _DECORATION.sub("", _LINK.sub(_label, cell)).strip()


def _label(link: re.Match[str]) -> str:
    kind, *rest = (link[1] or link[2] or link[3] or "").split("|")
    label = rest[-1] if rest else kind
    return f"[unnamed {kind}]" if rest and _INTERNAL_KEY.fullmatch(label.strip()) else label
