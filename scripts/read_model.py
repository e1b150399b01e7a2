"""Read the study's metabolic model, and give its genes the study's identifiers."""

from _job import Job, run
from coregulon.identifiers import load_resolver
from coregulon.metabolism.network import save_network
from coregulon.metabolism.sbml import read_study_model


def main(job: Job) -> None:
    resolver = load_resolver(job.input.genes, **job.params.identifiers)
    network = read_study_model(job.params.model, job.params.cobra_model, resolver)
    save_network(network, job.output.network)


if __name__ == "__main__":
    run(main)
