import pytest

from coregulon.errors import InputError
from coregulon.results_folder import ResultsFolder


def test_one_run_at_a_time(tmp_path):
    first = ResultsFolder(tmp_path / "study", tmp_path / "records")
    first.claim()
    ResultsFolder(tmp_path / "other study", tmp_path / "records").claim()
    with pytest.raises(InputError, match="Another run"):
        ResultsFolder(tmp_path / "study", tmp_path / "records").claim()


def test_a_place_that_takes_no_files_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match=r"cannot be written to .*file"):
        ResultsFolder(tmp_path / "file" / "study", tmp_path / "records")
