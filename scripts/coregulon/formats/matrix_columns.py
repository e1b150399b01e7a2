"""Tell a matrix's labels and samples from the annotation and statistics beside them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice

from coregulon.formats.cells import BLANKS, simplify
from coregulon.formats.grid import Table
from coregulon.formats.matrix_header import LABEL_HEADERS
from coregulon.formats.numbers import NumberStyle, is_number, number_style
from coregulon.formats.quantifiers import STAR_COLUMNS, in_one_unit, sample_of_file

SAMPLED_CELLS = 20_000

_LENGTH = re.compile(r"(gene|cds|transcript|feature)?(length|len|size|width)(in)?(bp|nt)?")
_ANNOTATION = re.compile(
    rf"{_LENGTH.pattern}|(eff|effective|protein|aa)length.*|position|strand|chr|chrom|chromosome"
    r"|(gene|cds)?(start|end|stop|left|right)(end)?(position|coord).*|contig|seqid|seqnames?"
    r"|gc(content|percent)?|(entrez|ncbi)(gene)?(id)?|geneid|gi|taxid|unnamed\d+"
    r"|basemean|aveexpr|logcpm|lfcse|log2?(fc|foldchange)|foldchange|mean|average"
    r"|disp(geneest|fit|map|ersion)|maxcooks|total(reads|counts?)?|sum"
    r"|(mw|molecular(weight|mass))(in)?(k?da)?"
)
# These may also name a sample, as batch does beside chemostat: only whole numbers are annotation.
_NUMBERING = re.compile(
    r"(gene|cds|tx|transcription|translation)?(start|end|stop|begin|left|right)(pos|bp)?"
    r"|index|rep|replicate|batch"
)
_DECIMALS = re.compile(r"[.,](?!\d{3}\b|0$)")
_TAG_NUMBER = re.compile(r"\d{3}")
# Short names that are statistics only in the tables of DESeq2, limma and edgeR.
_STATISTICS_BESIDE = {"lfcse": ("stat",), "aveexpr": ("t", "b", "f"), "logcpm": ("lr", "f")}
_SIGNIFICANCE = re.compile(r"\b(p ?adj(ust(ed)?)?|[pq] ?val(ue)?s?|fdr)\b")
_DERIVED = re.compile(r"\b(log2? ?fc|(log2? ?)?fold ?change|lfc|(base)?mean|average|avg|stdev)\b")
_SPREAD = re.compile(r"\b(sd|se|sem|std|cv)$")

Column = tuple[str, ...]


@dataclass(frozen=True)
class Layout:
    """Columns by their places."""

    label: int
    other_labels: list[int]
    samples: dict[int, str]
    length: int | None
    style: NumberStyle


def layout_of(table: Table, ignored: Collection[str] = (), scale: str = "auto") -> Layout:
    """Judged by the first rows. `ignored` names columns that hold numbers but are no samples."""
    first_rows = islice(table.rows(), max(20, SAMPLED_CELLS // len(table.header)))
    columns = list(zip(*(table.padded(cells) for _, cells in first_rows), strict=True))
    texts = [at for at, column in enumerate(columns) if _is_text(column)]
    numeric = [
        at
        for at, column in enumerate(columns)
        if at not in texts and (table.header[at] or _filled(column))
    ]
    label = _label_column(table, columns, texts, numeric)
    names = _headers(table, columns, label, [at for at in numeric if at != label])
    length = next((at for at in names if _LENGTH.fullmatch(simplify(names[at]))), None)
    names = {
        at: name for at, name in names.items() if at != length and table.header[at] not in ignored
    }
    samples = in_one_unit(_without_annotation(names, columns, label), table.file, scale)
    if not samples:
        raise table.file.error(
            "no column holds a sample's values. Give the counts or levels of each sample, not "
            "only the results of a test.",
            table.header_line,
        )
    style = number_style((cell for at in samples for cell in columns[at]), table.file)
    return Layout(label, [at for at in texts if at != label], samples, length, style)


def _filled(column: Column) -> list[str]:
    return [cell for cell in column if cell.lower() not in BLANKS]


def _is_text(column: Column) -> bool:
    """A sample that is mostly `n.d.` is still a sample, so each distinct cell counts once too."""
    filled = _filled(column)
    numbers = list(filter(is_number, filled))
    return 2 * len(numbers) < len(filled) and 2 * len(set(numbers)) <= len(set(filled))


def _label_column(table: Table, columns: list[Column], texts: list[int], numeric: list[int]) -> int:
    simple = [simplify(header) for header in table.header]
    if chosen := table.file.headers_for("gene"):
        if simplify(chosen[0]) not in simple:
            message = f"no column is called {chosen[0]!r}. Correct `columns`."
            raise table.file.error(message, table.header_line)
        return simple.index(simplify(chosen[0]))
    named = [simple.index(name) for name in LABEL_HEADERS if name in simple]
    # Row numbers and positions may stand before the labels, but samples do not.
    unexplained = [at for at in numeric if not _NUMBERING.fullmatch(simple[at])]
    leading = [at for at in texts[:1] if not unexplained or at <= unexplained[0] + 1]
    row_names = [at for at in leading if not simple[at]]
    best = [*row_names, *(at for at in named if at in texts), *leading, *named, 0][0]
    if _identifies(columns[best]) or all(map(_TAG_NUMBER.search, columns[best])):
        return best
    # Many genes have no name or share one, unlike a locus tag: a tag that repeats is a fault.
    return next((at for at in texts if _identifies(columns[at])), best)


def _identifies(column: Column) -> bool:
    return len(set(_filled(column))) == len(column) and not any(" " in cell for cell in column)


def _headers(table: Table, columns: list[Column], label: int, numeric: list[int]) -> dict[int, str]:
    if not table.header_line:
        if len(numeric) == len(STAR_COLUMNS) and columns[label][0] == "N_unmapped":
            return dict(zip(numeric, STAR_COLUMNS, strict=True))
        if len(numeric) > 1:
            raise table.file.error(
                "the values have no header. Add a row of sample names; if those are numbers, "
                "head the first column `gene`.",
                1,
            )
        return dict.fromkeys(numeric, sample_of_file(table.file))  # as HTSeq writes it
    if unnamed := [at for at in numeric if at > label and not table.header[at]]:
        message = f"column {unnamed[0] + 1} has values but no header. Name it or remove it."
        raise table.file.error(message, table.header_line)
    return {at: table.header[at] for at in numeric if simplify(table.header[at]) or at > label}


def _without_annotation(names: dict[int, str], columns: list[Column], label: int) -> dict[int, str]:
    simple = {at: simplify(name) for at, name in names.items()}
    words = {at: re.sub(r"[\W_]+", " ", name.casefold()) for at, name in names.items()}
    statistics = {short for name in simple.values() for short in _STATISTICS_BESIDE.get(name, ())}

    def is_annotation(at: int) -> bool:
        if _NUMBERING.fullmatch(simple[at]):
            return not any(map(_DECIMALS.search, columns[at]))
        if simple[at] == "no":  # a row's number, or nitric oxide
            return at < label
        is_named_so = _ANNOTATION.fullmatch(simple[at]) or _SIGNIFICANCE.search(words[at])
        return bool(is_named_so) or simple[at] in statistics

    kept = [at for at in names if not is_annotation(at)]
    derived = {at for at in names if _DERIVED.search(words[at])}
    if derived:
        kept = [at for at in kept if not _SPREAD.search(words[at])]
    # Means and fold changes are the values only where the table has no others.
    measured = [at for at in kept if at not in derived]
    return {at: names[at] for at in measured or kept}
