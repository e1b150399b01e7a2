from argparse import Namespace

import pytest

from coregulon.cli.outputs import write_outputs
from coregulon.errors import InputError

WRITERS = {name: lambda path: path.write_text("new") for name in ("a.tsv", "b.tsv")}


def test_earlier_output_is_replaced_only_on_request_and_an_input_never(tmp_path):
    (earlier := tmp_path / "b.tsv").write_text("old")
    with pytest.raises(InputError, match=r"replace .*b\.tsv.*--overwrite"):
        write_outputs(WRITERS, Namespace(output=tmp_path, overwrite=False), [])
    for given in earlier, tmp_path:
        with pytest.raises(InputError, match="replace the input"):
            write_outputs(WRITERS, Namespace(output=tmp_path, overwrite=True), [given])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
    write_outputs(WRITERS, Namespace(output=tmp_path, overwrite=True), [])
    assert earlier.read_text() == "new"
