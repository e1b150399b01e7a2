"""What flux variability needs from a study. The Snakefile reads this, so its imports are light."""

from coregulon.metabolism.settings import has_model
from coregulon.study_file.load import StudyFile


def why_no_flux(study: StudyFile) -> str | None:
    """What the study lacks; None if it lacks nothing."""
    settings, source = study.settings["validation"], study.activity_source
    if not has_model(study.settings):
        return "The study names no metabolic model: set validation.model to an SBML file."
    if not (study.sources[source].get("samples") or settings["descriptions"]):
        return f"The source {source} has no sample sheet to take the media from."
    if not (settings["medium_columns"] and settings["compounds"]):
        return "The media are not described: set validation.medium_columns and compounds."
    return None
