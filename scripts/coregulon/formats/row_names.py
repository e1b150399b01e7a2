"""Tell R's header, which has no cell over the row names, from one that lacks its last cell."""

import re

from coregulon.formats.cells import filled, simplify
from coregulon.formats.numbers import is_number

_LABEL_WORD = re.compile(
    r"(gene|locus|orf|feature|probe(set)?|transcript|protein|sample|systematic)?"
    r"(s|id|name|tag|symbol)*|idref|accession"
)


def lacks_the_first_cell(header: list[str], body: list[list[str]]) -> bool:
    longer = [cells for cells in body if len(cells) == len(header) + 1]
    if len(longer) <= 0.9 * len(body) or not any(cells[-1] for cells in longer):
        return False
    if not header[0]:
        return False
    has_digit = [any(map(str.isdecimal, name)) for name in header]
    is_unlike_replicates = len(header) > 3 and not has_digit[0] and all(has_digit[1:])
    heads_labels = _LABEL_WORD.fullmatch(simplify(header[0]))
    second = filled(cells[1] for cells in longer)
    is_text = 2 * sum(map(is_number, second)) < len(second)
    if not heads_labels:
        return is_text or not is_unlike_replicates
    # A header such as `gene` stands over the second column only if that holds labels too.
    are_row_numbers = all(cells[0].isdecimal() and int(cells[0]) < 100_000 for cells in longer)
    return are_row_numbers or (is_text and 2 * len(set(second)) > len(second))
