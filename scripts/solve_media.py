"""Turn each sample's description into a medium, and call the model's genes in each."""

from _job import Job, run
from coregulon import store
from coregulon.identifiers import Resolver
from coregulon.metabolism.network import load_network
from coregulon.validation.flux.media import read_media
from coregulon.validation.flux.samples import solve_samples


def main(job: Job) -> None:
    settings, network = job.params.settings, load_network(job.input.network)
    resolver = Resolver(store.load_table(job.input.genes))
    media = read_media(store.load_text_table(job.input.samples), network, resolver, settings)
    table, calls = solve_samples(
        network, list(media), list(media.values()), settings["growth_fraction"], job.threads
    )
    store.write_table(table, job.output.media)
    store.write_table(calls, job.output.calls)


if __name__ == "__main__":
    run(main)
