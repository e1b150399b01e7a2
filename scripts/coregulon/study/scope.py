"""What a study's gene sets cover, for `coregulon check`."""

from coregulon.study.data import Study


def set_types(study: Study) -> str | None:
    return ", ".join(f"{len(sets):,} {kind}" for kind, sets in study.gene_sets.items()) or None
