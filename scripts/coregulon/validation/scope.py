"""What the validation would cover, for `coregulon check`."""

from coregulon.activity.inputs import activity_input
from coregulon.identifiers import Resolver
from coregulon.study.data import Study
from coregulon.validation.listed_genes import listed_genes


def scope(study: Study) -> str:
    measured = activity_input(study).matrix.index
    listed_genes(study.settings["validation"]["genes"], Resolver(study.genes), measured)
    return "the activity methods compared"
