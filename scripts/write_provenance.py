"""Record the inputs' hashes, the settings, the seed and the versions."""

from pathlib import Path

from _job import Job, run
from coregulon import notes
from coregulon.files import write_json
from coregulon.provenance import provenance


def main(job: Job) -> None:
    path, given = Path(job.output[0]), job.params
    noted = notes.load(job.input.notes)
    write_json(provenance(given.study, given.origins, given.versions, path.parent, noted), path)


if __name__ == "__main__":
    run(main)
