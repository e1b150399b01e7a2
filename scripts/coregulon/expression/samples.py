"""The sample sheet: each sample's series and phenotype."""

from collections import Counter
from collections.abc import Sequence

import pandas as pd

from coregulon.errors import examples
from coregulon.expression.factors import crossed_factors
from coregulon.expression.sample_names import best_column
from coregulon.formats.cells import is_blank, refuse_merged_cells, simplify
from coregulon.formats.input_file import InputFile
from coregulon.formats.known import readers_for
from coregulon.formats.sample_sheet import ROW_NAMES
from coregulon.formats.table import TableFile
from coregulon.notes import note

SHEET_COLUMNS = ["sample", "series", "phenotype"]
_ACCESSIONS = {
    **dict.fromkeys(("experiment", "experimentaccession"), r"[SED]RX\d+"),
    **dict.fromkeys(("biosample", "sampleaccession"), r"SAM[NED]\w+"),
}


def read_samples(file: InputFile | None, samples: Sequence[str], source: str) -> pd.DataFrame:
    """A row for each of the matrix's samples, in its order, with the sheet's further columns.

    With no `samples`, the sheet is checked on its own.
    """
    if file is None:
        note(
            "input",
            source,
            "It has no sample sheet, so its samples have no conditions. Give one as `samples`.",
        )
        return pd.DataFrame({"sample": samples, "series": source, "phenotype": ""})
    sheet = _read_sheet(file, samples)
    samples = samples or list(dict.fromkeys(sheet["sample"]))
    sheet = _without_repeats(sheet, file)
    _compare(sheet, samples, file)
    sheet = _one_run_of_each_library(sheet[sheet["sample"].isin(samples)], file)
    sheet = _with_own_order(sheet, samples)
    sheet = sheet.set_index("sample").reindex(pd.Index(samples, name="sample"), fill_value="")
    sheet["series"] = _one_spelling(sheet["series"].replace("", source), file)
    sheet["phenotype"] = sheet.groupby("series")["phenotype"].transform(_one_spelling, file)
    described = sheet[sheet["phenotype"] != ""]
    phenotypes = len(described.drop_duplicates(["series", "phenotype"]))
    series = described["series"].nunique()
    note(
        "input", file.name, f"{len(described):,} samples, {phenotypes} conditions, {series} series."
    )
    return sheet.reset_index()


def _with_own_order(sheet: pd.DataFrame, samples: Sequence[str]) -> pd.DataFrame:
    """The first phenotype may be the reference, so keep an order that the matrix would change."""
    places = pd.Series(pd.Index(samples).get_indexer(sheet["sample"]), sheet.index)
    firsts = places.groupby([sheet["series"], sheet["phenotype"]], sort=False).min()
    if firsts.is_monotonic_increasing:
        return sheet
    return sheet.assign(sheet_order=[str(row + 1) for row in range(len(sheet))])


def _read_sheet(file: InputFile, samples: Sequence[str]) -> pd.DataFrame:
    sheet = TableFile(file).read_with(*readers_for("samples"), expected=["sample", "phenotype"])
    _refuse_crossed_factors(sheet, file)
    sheet["sample"] = _matrix_names(sheet, samples, file)
    sheet = sheet.drop(columns=ROW_NAMES, errors="ignore")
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
    if "phenotype" not in file.columns and (crossed := crossed_factors(sheet)):
        header, *_ = sheet.attrs["headers"]["phenotype"]
        raise file.error(
            f"samples with one {header} differ in {crossed[0]}, so either the one or both could "
            f"be the condition. Say which in the study file, as in {{path: {file.name}, "
            f"columns: {{phenotype: [{', '.join(crossed)}, {header}]}}}}."
        )


def _matrix_names(sheet: pd.DataFrame, samples: Sequence[str], file: InputFile) -> pd.Series:
    """Each row's sample in the matrix, which may go by any column, such as the run."""
    others = [] if "sample" in file.columns else [one for one in sheet if one not in SHEET_COLUMNS]
    # A sheet may list a sample's lanes, but only under the header that says so.
    columns = [*sheet.columns.intersection(["sample"]), *(c for c in others if sheet[c].is_unique)]
    if not columns:
        raise TableFile(file).lacks(["phenotype", "sample"])
    column, names = best_column(sheet[columns], samples)
    if column != "sample" and samples:
        note("input", file.name, f"The matrix names its samples as in the column {column}.")
    return names


def _one_run_of_each_library(sheet: pd.DataFrame, file: InputFile) -> pd.DataFrame:
    """A library that was sequenced again gives no replicate. SRA calls it an experiment."""
    accessions = {simplify(column): sheet[column] for column in sheet}
    shared = {
        header: accessions[header].duplicated() & accessions[header].str.fullmatch(pattern)
        for header, pattern in _ACCESSIONS.items()
        if header in accessions
    }
    # Submitters often file true replicates under one BioSample, each as its own experiment.
    is_rerun = next(iter(shared.values()), None)
    if is_rerun is None or not sheet["sample"].str.contains(r"[SED]RR\d").all():
        return sheet
    is_rerun &= sheet["phenotype"] != ""
    if is_rerun.any():
        text = (
            "These runs repeat an earlier run's library, so they are no replicates and get no "
            f"condition: {examples(sheet['sample'][is_rerun])}. To use their reads, add up the "
            "counts of each library's runs."
        )
        note("skipped", file.name, text)
    return sheet.assign(phenotype=sheet["phenotype"].mask(is_rerun, ""))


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
            "with a blank condition.",
            unmeasured.index[0],
        )
    if len(unmeasured):
        note("skipped", file.name, f"Samples that the matrix lacks: {examples(unmeasured)}.")
    blank = [
        *unlisted,
        *sheet["sample"][sheet["sample"].isin(samples) & (sheet["phenotype"] == "")],
    ]
    if blank:
        text = f"Samples with no condition join no pair: {examples(blank)}. Name it in the sheet."
        note("skipped", file.name, text)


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
