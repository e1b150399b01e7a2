"""Read the study's metabolic model, and give its genes the study's identifiers."""

from _job import Job, run
from coregulon.formats.input_file import InputFile
from coregulon.identifiers import load_resolver
from coregulon.metabolism.network import save_network
from coregulon.metabolism.sbml import as_network, packaged_model, read_model


def main(job: Job) -> None:
    own = job.params.model
    file = InputFile(**own) if own else packaged_model(job.params.cobra_model)
    resolver = load_resolver(job.input.genes, **job.params.identifiers)
    save_network(as_network(read_model(file), resolver, file.name), job.output.network)


if __name__ == "__main__":
    run(main)
