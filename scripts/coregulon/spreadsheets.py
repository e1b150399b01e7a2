"""Keep a user's text from running as a formula when one of our tables is opened in a spreadsheet.

Names such as `+Fe` call nothing and are left alone, so that they still match the user's own files.
"""

import re

_FORMULA = r"[=@]|[-+].*(?:[A-Za-z]\(|\|)"
BARE_FORMULA = re.compile(rf"^(?='*(?:{_FORMULA}))", re.DOTALL)
_MARKED = re.compile(rf"^'(?='*(?:{_FORMULA}))", re.DOTALL)


def as_text(cell: object) -> object:
    """Put an apostrophe before what would be a formula."""
    return BARE_FORMULA.sub("'", cell) if isinstance(cell, str) and cell[:1] in "=@+-'" else cell


def as_typed(cell: object) -> object:
    """Undo `as_text`."""
    return _MARKED.sub("", cell) if isinstance(cell, str) and cell[:1] == "'" else cell
