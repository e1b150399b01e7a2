import pytest

from coregulon.errors import InputError
from coregulon.results_folder import ResultsFolder


def test_one_run_at_a_time(tmp_path):
    first = ResultsFolder(tmp_path / "study", tmp_path / "records")
    first.claim()
    ResultsFolder(tmp_path / "other study", tmp_path / "records").claim()
    with pytest.raises(InputError, match="Another run"):
        ResultsFolder(tmp_path / "study", tmp_path / "records").claim()


def test_only_our_own_outdated_results_are_removed(tmp_path):
    folder = ResultsFolder(tmp_path, tmp_path / "records")
    kept, outdated, users = (tmp_path / name for name in ("OPR.gmt", "TF.gmt", "mine.gmt"))
    for path in kept, outdated, users:
        path.touch()
    folder.remove_outdated([kept, outdated])
    folder.remove_outdated([kept])
    assert set(tmp_path.glob("*.gmt")) == {kept, users}
