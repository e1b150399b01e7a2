import numpy as np
import pandas as pd
import pytest

from coregulon import store
from coregulon.files import atomic_write

MATRIX = pd.DataFrame(
    [[0.123456789, np.nan], [1.0, 0.0]],
    index=pd.Index(["nanA", 'odd\t"one"'], name="gene"),
    columns=["37 °C", "007"],
)


@pytest.mark.parametrize(
    ("write", "tolerance"), [(store.write_matrix, 1e-9), (store.write_probabilities, 5e-5)]
)
def test_pandas_reads_our_matrices(tmp_path, write, tolerance):
    write(MATRIX, tmp_path / "a.tsv.gz")
    write(MATRIX, tmp_path / "b.tsv.gz")
    read = pd.read_csv(tmp_path / "a.tsv.gz", sep="\t", index_col=0)
    pd.testing.assert_frame_equal(read, MATRIX, atol=tolerance, rtol=0)
    assert (tmp_path / "a.tsv.gz").read_bytes() == (tmp_path / "b.tsv.gz").read_bytes()


def test_binary_matrices_come_back_exactly(tmp_path):
    store.save_matrix(MATRIX, tmp_path / "a.npz")
    pd.testing.assert_frame_equal(store.load_matrix(tmp_path / "a.npz"), MATRIX, check_exact=True)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "a").write_text("old")
    with pytest.raises(RuntimeError), atomic_write(tmp_path / "a") as scratch:
        scratch.write_text("half")
        raise RuntimeError
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_numbers_are_written_as_pandas_would_write_them(tmp_path):
    table = pd.DataFrame({"a": [1 / 3, np.nan, 1e-12, 1 / 3, np.inf, 2.0], "b": range(6)})
    table["c"] = table["a"].astype(np.float32)
    store.write_table(table, tmp_path / "a.tsv")
    expected = table.to_csv(sep="\t", index=False, float_format="%.10g")
    assert (tmp_path / "a.tsv").read_text() == expected


def test_no_cell_is_a_formula_and_every_name_comes_back(tmp_path):
    names = ["=1+1", "@SUM(A1)", "+cmd|x", "-HYPERLINK(1)", "'=quoted", "+Fe (2 h)", "+-", "5'UTR"]
    table = pd.DataFrame({"phenotype": names, "=header": range(len(names))})
    store.write_table(table, tmp_path / "a.tsv")
    written = pd.read_csv(tmp_path / "a.tsv", sep="\t")
    assert written["phenotype"].tolist() == [f"'{name}" for name in names[:5]] + names[5:]
    assert list(written) == ["phenotype", "'=header"]
    assert table["phenotype"].tolist() == names
    pd.testing.assert_frame_equal(store.load_table(tmp_path / "a.tsv"), table)
