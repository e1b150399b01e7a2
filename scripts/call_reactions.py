"""Carry the recommended gene activities through the model's gene rules."""

from _job import Job, run
from coregulon import store
from coregulon.activity.reactions import reaction_activity
from coregulon.metabolism.network import load_network


def main(job: Job) -> None:
    found = reaction_activity(load_network(job.input.network), store.load_matrix(job.input.states))
    store.write_probabilities(found, job.output.reactions, corner="reaction")


if __name__ == "__main__":
    run(main)
