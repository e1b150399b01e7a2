"""Read a study as the workflow would, and take it through each analysis's first steps."""

from functools import partial

from coregulon.activity.inputs import assess_levels
from coregulon.analyses import ANALYSES
from coregulon.identifiers import Resolver
from coregulon.lazy import imported
from coregulon.metabolism.settings import has_model
from coregulon.notes import note
from coregulon.parallel import ALL_CORES
from coregulon.study.data import Study
from coregulon.study.reading import Reading
from coregulon.study_file.load import StudyFile
from coregulon.validation.flux.media import read_media
from coregulon.validation.flux.needs import why_no_flux


def check_study(file: StudyFile) -> tuple[Reading, dict[str, str]]:
    """The reading with all its faults, and what each analysis that can run would cover."""
    reading = Reading(file, ALL_CORES)
    if reading.study is None:
        return reading, {}
    levels = assess_levels(reading.study)
    if (possible := levels.allow(file.analyses)) != file.analyses:
        note("skipped", "Gene activity", levels.reason)
    if "validation" in possible and (reason := why_no_flux(file)):
        note("skipped", "Flux variability", reason)
    if "reactions" in possible and has_model(file.settings):
        with_media = "validation" in possible and not why_no_flux(file)
        _check_model(reading, reading.study, with_media)
    scopes = {
        name: reading.attempt(partial(imported(ANALYSES[name].scope), reading.study))
        for name in possible
    }
    return reading, {name: scope for name, scope in scopes.items() if scope}


def _check_model(reading: Reading, study: Study, with_media: bool) -> None:
    settings = study.settings["validation"]
    resolver = Resolver(study.genes, **study.settings["identifiers"])
    own, packaged = settings["model"], settings["cobra_model"]
    read = partial(imported("metabolism.sbml.read_study_model"), own, packaged, resolver)
    if (network := reading.attempt(read, [own] if own else [])) and with_media:
        sheet = study.sheets[study.activity_source]
        descriptions = (settings["descriptions"] or {}).values()
        read = partial(read_media, sheet, network, resolver, settings)
        reading.attempt(read, [*settings["compounds"], *settings["strains"], *descriptions])
