from coregulon.formats.gmt import read_gmt
from coregulon.formats.input_file import InputFile
from coregulon.formats.table import TableFile
from coregulon.gene_sets.files import write_gmt


def test_a_gmt_file_holds_no_formula_and_reads_back_as_typed(tmp_path):
    write_gmt({"=1+1": ["@x", "y"]}, "OPR", path := tmp_path / "sets.gmt")
    assert path.read_text() == "'=1+1\tOPR\t'@x\ty\n"
    members = read_gmt(TableFile(InputFile(str(path))))[["set", "names"]]
    assert members.to_numpy().tolist() == [["=1+1", ("@x",)], ["=1+1", ("y",)]]
