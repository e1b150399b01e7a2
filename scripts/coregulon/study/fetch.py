"""Fetch and unpack a study's remote files, outside the workflow."""

from pathlib import Path

from coregulon.download.fetch import Cache
from coregulon.download.missed import missing_if
from coregulon.download.unpack import unpack_member
from coregulon.expression.geo_files import fetch_series
from coregulon.study_file.load import StudyFile


def fetch_inputs(file: StudyFile) -> None:
    cache = Cache(file.settings["cache"], **file.settings["download"])
    for key, path in file.inputs.remote.items():
        Path(path).parent.mkdir(parents=True)
        with missing_if(key in file.inputs.optional, path):
            if key in file.series:
                fetch_series(file.inputs.downloads[key], path, cache, **file.series[key])
            else:
                cache.link(file.inputs.downloads[key], path)
    for member in file.inputs.members.values():
        unpack_member(member["archive"], member["member"], member.get("key"), member["path"])
