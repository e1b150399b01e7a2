"""Align each method with the model's calls, and tabulate the genes to plot."""

from _job import Job, run
from coregulon.identifiers import Resolver
from coregulon.store import load_matrix, load_table, write_table
from coregulon.study.saved import SavedStudy
from coregulon.validation.flux.truth import load_truth
from coregulon.validation.genes import described, switching_genes
from coregulon.validation.listed_genes import listed_genes
from coregulon.validation.real_data import compare_treatments
from coregulon.validation.refit import fitted_study


def main(job: Job) -> None:
    saved, settings = SavedStudy(job.input, job.params.fitting), job.params.settings
    study = fitted_study(saved, job.input.fits)
    resolver, measured = Resolver(saved.genes), study.matrix.index
    genes = listed_genes(settings["genes"], resolver, measured) or switching_genes(study)
    truth = load_truth(job.input.flux, measured, job.params.why_no_flux)
    states, deviations = load_matrix(job.input.states), settings["outlier_deviations"]
    found = compare_treatments(study, states, truth, genes, deviations, job.threads)
    write_table(found.alignment, job.output.alignment)
    write_table(described(found.fits, resolver, load_table(job.input.levels)), job.output.fits)
    write_table(found.values, job.output.gene_values)


if __name__ == "__main__":
    run(main)
