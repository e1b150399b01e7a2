"""The sample sheet: each sample's series and phenotype."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

import pandas as pd

from coregulon.errors import examples
from coregulon.formats.cells import is_blank, refuse_merged_cells, simplify
from coregulon.formats.input_file import InputFile
from coregulon.formats.known import readers_for
from coregulon.formats.quantifiers import sample_name, split_unit
from coregulon.formats.table import TableFile
from coregulon.notes import note

SHEET_COLUMNS = ["sample", "series", "phenotype"]
_FILE_ENDING = re.compile(r"(\.(cel|txt|tsv|htseq|gz))+$")
_OTHER_FACTOR = re.compile(
    r"strain|genotype|treatment|(growth)?(medium|media|phase)|carbon(source)?|ph|oxygen"
    r"|(time(point)?|temp(erature)?|dose)(in)?(min|minutes|h|hr|hours|days?|c|[mμun]m)?"
)


def read_samples(file: InputFile | None, samples: Sequence[str], source: str) -> pd.DataFrame:
    """A row for each of the matrix's samples, in its order, with the sheet's further columns.

    With no `samples`, the sheet is checked on its own.
    """
    if file is None:
        note("input", source, "It has no sample sheet, so its samples have no phenotypes.")
        return pd.DataFrame({"sample": samples, "series": source, "phenotype": ""})
    sheet = _read_sheet(file)
    samples = samples or list(dict.fromkeys(sheet["sample"]))
    sheet["sample"] = _matrix_names(sheet, samples, file)
    sheet = _without_repeats(sheet, file)
    _compare(sheet, samples, file)
    sheet = sheet.set_index("sample").reindex(pd.Index(samples, name="sample"), fill_value="")
    sheet["series"] = _one_spelling(sheet["series"].replace("", source), file)
    sheet["phenotype"] = sheet.groupby("series")["phenotype"].transform(_one_spelling, file)
    described = sheet[sheet["phenotype"] != ""]
    phenotypes = len(described.drop_duplicates(["series", "phenotype"]))
    series = described["series"].nunique()
    note(
        "input", file.name, f"{len(described):,} samples, {phenotypes} phenotypes, {series} series."
    )
    return sheet.reset_index()


def _read_sheet(file: InputFile) -> pd.DataFrame:
    sheet = TableFile(file).read_with(*readers_for("samples"), expected=["sample", "phenotype"])
    _refuse_crossed_factors(sheet, file)
    sheet = sheet.reindex(columns=list(dict.fromkeys([*SHEET_COLUMNS, *sheet])), fill_value="")
    for column in ("series", "phenotype"):
        refuse_merged_cells(sheet[column][sheet["sample"] != ""], file)
        # "-" is a fair name for a control, as beside "+", and "null" for a mutant.
        sheet.loc[is_blank(sheet[column]) & ~sheet[column].isin(["-", "null"]), column] = ""
    unnamed = sheet.index[(sheet["sample"] == "") & (sheet["phenotype"] != "")]
    if len(unnamed):
        raise file.error("this row names no sample. Name it or remove it.", unnamed[0])
    return sheet[sheet["sample"] != ""].copy()


def _refuse_crossed_factors(sheet: pd.DataFrame, file: InputFile) -> None:
    """A `treatment` column is not the phenotype if each treatment was given to several strains."""
    header, *_ = sheet.attrs["headers"]["phenotype"]
    if "phenotype" in file.columns or simplify(header).startswith("phenotype"):
        return
    keys = [column for column in ("series", "phenotype") if column in sheet]
    for column in (column for column in sheet if _OTHER_FACTOR.fullmatch(simplify(column))):
        replicated = sheet[sheet.duplicated([*keys, column], keep=False) & (sheet[column] != "")]
        if (replicated.groupby(keys)[column].nunique() > 1).any():
            raise file.error(
                f"samples with one {header} differ in {column}, so either the one or both could "
                f"be the phenotype. Say which in the study file, as in {{path: {file.name}, "
                f"columns: {{phenotype: [{column}, {header}]}}}}."
            )


def _matrix_names(sheet: pd.DataFrame, samples: Sequence[str], file: InputFile) -> pd.Series:
    """Each row's sample in the matrix, which may go by another column, such as the run."""
    others = [] if "sample" in file.columns else sheet.columns.difference(SHEET_COLUMNS)
    names = _as_in_matrix(sheet["sample"], samples)
    if names.isin(samples).any():
        return names
    for column in others:
        matched = _as_in_matrix(sheet[column], samples)
        if matched.is_unique and set(samples) <= set(matched):
            note("input", file.name, f"The matrix names its samples as in the column {column}.")
            return matched
    return names


def _as_in_matrix(names: pd.Series, samples: Sequence[str]) -> pd.Series:
    free_samples = _by_sole_key(set(samples) - set(names), _loosely)
    free_names = _by_sole_key(set(names) - set(samples), _loosely)
    matches = {name: free_samples[key] for key, name in free_names.items() if key in free_samples}
    return names.map(lambda name: matches.get(name, name))


def _loosely(name: str) -> str:
    """A name without case, punctuation, a file ending, a unit, R's leading X or leading zeros."""
    bare = _FILE_ENDING.sub("", sample_name(name).casefold())
    bare = re.sub(r"^x(?=\d)", "", split_unit(bare)[0])
    if bare.isdecimal():  # Excel turns 001 into 1
        return bare.lstrip("0")
    # A mark between digits counts: 1.5 is not 15.
    return ".".join(map(simplify, re.split(r"(?<=\d)[\W_]+(?=\d)", bare)))


def _by_sole_key(names: set[str], key: Callable[[str], str]) -> dict[str, str]:
    uses = Counter(map(key, names))
    return {key(name): name for name in names if uses[key(name)] == 1}


def _without_repeats(sheet: pd.DataFrame, file: InputFile) -> pd.DataFrame:
    sheet = sheet.drop_duplicates(SHEET_COLUMNS)
    for line, sample in sheet["sample"][sheet["sample"].duplicated()].items():
        first = sheet.index[sheet["sample"] == sample][0]
        message = f"the sample {sample!r} is also on line {first}, described otherwise. Keep one."
        raise file.error(message, line)
    return sheet


def _compare(sheet: pd.DataFrame, samples: Sequence[str], file: InputFile) -> None:
    listed = set(sheet["sample"])
    unlisted = [sample for sample in samples if sample not in listed]
    unmeasured = sheet["sample"][~sheet["sample"].isin(samples) & (sheet["phenotype"] != "")]
    # Leftovers on both sides are most likely the same samples, spelt in two ways.
    if unlisted and len(unmeasured):
        raise file.error(
            f"the matrix has no sample {examples(unmeasured)}, and the sheet lacks the matrix's "
            f"{examples(unlisted)}. Use the same names in both; to leave a sample out, list it "
            "with a blank phenotype.",
            unmeasured.index[0],
        )
    if len(unmeasured):
        note("skipped", file.name, f"Samples that the matrix lacks: {examples(unmeasured)}.")
    blank = [
        *unlisted,
        *sheet["sample"][sheet["sample"].isin(samples) & (sheet["phenotype"] == "")],
    ]
    if blank:
        note("skipped", file.name, f"Samples with no phenotype join no pair: {examples(blank)}.")


def _one_spelling(names: pd.Series, file: InputFile) -> pd.Series:
    """Give a lone `Glucose` the spelling of its replicates, `glucose`.

    Two spellings that each have replicates stay apart: case can tell a gene from its protein.
    """
    names = names.map(lambda name: " ".join(name.split()))
    uses = Counter(names)
    usual = {name.casefold(): name for name, _ in reversed(uses.most_common())}
    slips = {n: usual[n.casefold()] for n in uses if uses[n] == 1 and usual[n.casefold()] != n}
    for slip, name in slips.items():
        note("input", file.name, f"{slip!r} was read as {name!r}.")
    return names.map(lambda name: slips.get(name, name))
