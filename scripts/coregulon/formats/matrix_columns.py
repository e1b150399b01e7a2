"""Tell a matrix's labels and samples from the annotation and statistics beside them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice

from coregulon.formats.cells import filled, simplify, words_of
from coregulon.formats.gene_cells import GeneFinder, no_gene
from coregulon.formats.grid import Table
from coregulon.formats.matrix_evidence import RELATED, WIDEST, Numbers
from coregulon.formats.matrix_labels import Column, label_column
from coregulon.formats.numbers import NumberStyle, is_number, number_style
from coregulon.formats.quantifiers import STAR_COLUMNS, sample_name, sample_of_file
from coregulon.formats.units import Names, in_one_unit

SAMPLED_CELLS = 20_000
_START_WITH_END = 0.9995  # genes' starts and ends agree better than any replicates

_LENGTH = re.compile(r"(gene|cds|transcript|feature)?(length|len|size|width)(in)?(bp|nt)?")
_ANNOTATION = re.compile(
    rf"{_LENGTH.pattern}|(eff|effective|protein|aa|product|featureinterval)length.*|position|strand|chr|chrom|chromosome"
    r"|(gene|cds)?(start|end|stop|left|right)(end)?(position|coord).*|contig|seqid|seqnames?"
    r"|gc(content|percent)?|(entrez|ncbi)(gene)?(id)?|geneid|gi|taxid|unnamed\d+"
    r"|basemean|aveexpr|logcpm|lfcse|log2?(fc|foldchange)|foldchange|mean|average"
    r"|disp(geneest|fit|map|ersion)|maxcooks|total(reads|counts?)?|sum"
    r"|(mw|molecular(weight|mass))(in)?(k?da)?"
)
# These may also name a sample, as batch does beside chemostat, so their numbers decide.
_NUMBERING = re.compile(
    r".*\b((gene|cds|tx|transcription|translation)?(start|end|stop|begin|left|right)(pos|bp)?"
    r"|pos|position|coord\w*|length)\b.*|index|number|rep|replicate|batch|frame|phase|from|to"
)
# Short names that are statistics only in the tables of DESeq2, limma and edgeR.
_STATISTICS_BESIDE = {"lfcse": ("stat",), "aveexpr": ("t", "b", "f"), "logcpm": ("lr", "f")}
_SIGNIFICANCE = re.compile(r"\b(p ?adj(ust(ed)?)?|[pq] ?val(ue)?s?|fdr)\b")
_DERIVED = re.compile(
    r"\b(log2? ?fc|(log2? ?)?fold ?change|lfc|(base)?mean|median|average|avg|stdev)\b"
)
_SPREAD = re.compile(r"\b(sd|se|sem|std|cv)$")


@dataclass(frozen=True)
class Layout:
    """Columns by their places."""

    label: int
    other_labels: list[int]
    samples: dict[int, str]
    length: int | None
    style: NumberStyle
    unit: str  # empty unless the headers state it


def layout_of(
    table: Table,
    ignored: Collection[str] = (),
    scale: str = "auto",
    find_gene: GeneFinder = no_gene,
) -> Layout:
    """Judged by the first rows. `ignored` names columns that hold numbers but are no samples."""
    first_rows = islice(table.rows(), max(20, SAMPLED_CELLS // len(table.header)))
    columns: list[Column] = list(zip(*(table.padded(row) for _, row in first_rows), strict=True))
    texts = [at for at, column in enumerate(columns) if _is_text(column)]
    numeric = [
        at
        for at, column in enumerate(columns)
        if at not in texts and (table.header[at] or filled(column))
    ]
    # Row numbers and positions may stand before the labels, but samples seldom do.
    unexplained = (at for at in numeric if not _NUMBERING.fullmatch(words_of(table.header[at])))
    leading = [at for at in texts[:1] if at <= next(unexplained, at) + 1]
    label = label_column(table, columns, texts, leading, find_gene)
    numbers = Numbers(columns)
    names = _headers(table, columns, label, [at for at in numeric if at != label])
    length = _length_column(names, numbers)
    names = {
        at: name for at, name in names.items() if at != length and table.header[at] not in ignored
    }
    names = _without_numbering(_without_statistics(names, label), numbers)
    samples, unit = in_one_unit(names, numbers, table.file, scale)
    samples = _without_summaries(samples, numbers)
    if unnamed := [at for at in samples if not names[at]]:
        raise table.file.error(
            f"column {unnamed[0] + 1} has values but no header. Name it or remove it; or, if the "
            "header lacks a cell over the genes, add one.",
            table.header_line,
        )
    if not samples:
        raise table.file.error(
            "no column holds a sample's values. Give the counts or levels of each sample, not "
            "only the results of a test.",
            table.header_line,
        )
    measured = [name for at, name in samples.items() if filled(columns[at])]
    if length is not None and all(sample_name(name) != name for name in measured):
        unit = "counts"  # of the reads in these alignment files
    samples = {at: name or sample_of_file(table.file) for at, name in samples.items()}
    style = number_style((cell for at in samples for cell in columns[at]), table.file)
    return Layout(label, [at for at in texts if at != label], samples, length, style, unit)


def _is_text(column: Column) -> bool:
    """A sample that is mostly `n.d.` is still a sample, so each distinct cell counts once too."""
    cells = filled(column)
    numbers = list(filter(is_number, cells))
    return 2 * len(numbers) < len(cells) and 2 * len(set(numbers)) <= len(set(cells))


def _headers(table: Table, columns: list[Column], label: int, numeric: list[int]) -> Names:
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
    return {at: table.header[at] for at in numeric if simplify(table.header[at]) or at > label}


def _length_column(names: Names, numbers: Numbers) -> int | None:
    named = next((at for at in names if _LENGTH.fullmatch(simplify(names[at]))), None)
    if named is not None or len(names) > WIDEST:
        return named
    codons = [at for at in names if numbers.are_codons(at) and not numbers.are_ascending(at)]
    others = [at for at in names if at not in codons]
    return next((at for at in codons if others and numbers.agreement(at, others) < 0.8), None)


def _without_statistics(names: Names, label: int) -> Names:
    simple = {at: simplify(name) for at, name in names.items()}
    words = {at: words_of(name) for at, name in names.items()}
    statistics = {short for name in simple.values() for short in _STATISTICS_BESIDE.get(name, ())}

    def is_annotation(at: int) -> bool:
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
    if all(_NUMBERING.fullmatch(words[at]) for at in measured):
        measured = kept
    return {at: names[at] for at in measured}


def _without_summaries(names: Names, numbers: Numbers) -> Names:
    if not (found := numbers.summaries(names)):
        return names
    return {
        at: name
        for at, name in names.items()
        if at not in found and not _SPREAD.search(words_of(name))
    }


def _without_numbering(names: Names, numbers: Numbers) -> Names:
    """Whole numbers that are named or sorted as positions are, unless they agree with samples."""
    named = {at for at in names if _NUMBERING.fullmatch(words_of(names[at]))}
    ascending = set(filter(numbers.are_ascending, names if len(names) <= WIDEST else named))
    doubtful = set(filter(numbers.are_whole, named)) | ascending
    sure = [at for at in names if at not in doubtful]

    def is_sample(at: int) -> bool:
        if not numbers.are_enough:
            return False
        others = [other for other in doubtful if other != at]
        if at in named and others and numbers.agreement(at, others) > _START_WITH_END:
            return False
        if sure:
            return numbers.agrees(at, sure)
        return at not in named or (bool(others) and numbers.agreement(at, others) > RELATED)

    return {at: name for at, name in names.items() if at not in doubtful or is_sample(at)}
