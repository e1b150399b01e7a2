"""Group the user's files into sources of expression values."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from coregulon.errors import InputError
from coregulon.expression.samples import read_samples
from coregulon.formats.input_file import InputFile
from coregulon.onboarding.survey import Survey


@dataclass
class Source:
    files: dict[str, list[Path]]  # by their key in the study file
    samples: list[str] = field(default_factory=list)  # as far as they are known
    replicates: list[int] = field(default_factory=list)  # of each phenotype


def group_sources(survey: Survey) -> list[Source]:
    """Each source, with the sample sheet that describes it."""
    arrays = {
        key: paths for key in ("geo", "cel", "cdf", "probes") if (paths := survey.with_role(key))
    }
    sources = [*_of_matrices(survey.samples), *_of_arrays(arrays)]
    if not sources:
        reasons = "".join(f"\n{reason}" for reason in survey.left_out.values())
        raise InputError(f"None of the files holds expression values. Add a matrix.{reasons}")
    sheets = survey.with_role("samples")
    for source in sources:
        _add_sheet(source, survey, is_only=len(sources) == len(sheets) == 1)
    used = [sheet for source in sources for sheet in source.files.get("samples", [])]
    for sheet in sheets:
        if sheet not in used and sheet not in survey.samples:
            survey.leave_out(sheet, InputError(f"{sheet}: its samples are those of no source."))
    return sources


def _of_matrices(samples: Mapping[Path, list[str]]) -> list[Source]:
    """Files of a single sample each are joined."""
    matrices = list(samples)
    singles = [path for path in matrices if len(samples[path]) == 1]
    groups = [[path] for path in matrices if path not in singles] + [singles] * bool(singles)
    return [
        Source({"matrix": group}, [s for path in group for s in samples[path]]) for group in groups
    ]


def _of_arrays(files: Mapping[str, list[Path]]) -> list[Source]:
    if "cel" in files and "cdf" not in files:
        raise InputError("CEL files need their chip's definition. Add its CDF file.")
    chips = {key: files[key] for key in ("cel", "cdf") if "cel" in files}
    probes = {key: files[key] for key in ("probes",) if key in files}
    deposits = files.get("geo", [])
    if len(deposits) == 1:
        return [Source({"geo": deposits, **chips, **probes})]
    sources = [Source({"geo": [path], **probes}) for path in deposits]
    return [*sources, Source(chips | probes)] if chips else sources


def _add_sheet(source: Source, survey: Survey, is_only: bool) -> None:
    sheets = survey.with_role("samples")
    if is_only:  # it is surely meant, and `coregulon check` will say if it does not fit
        source.files["samples"] = list(sheets)
    for sheet in sheets if is_only or source.samples else ():
        with suppress(InputError):
            factors = survey.phenotypes[sheet]
            file = InputFile(str(sheet), {"phenotype": factors} if factors else {})
            table = read_samples(file, source.samples, "source")
            described = table[table["phenotype"] != ""]
            source.files["samples"] = [sheet]
            source.replicates = described.groupby(["series", "phenotype"]).size().tolist()
            return
