from contextlib import suppress

import numpy as np
import pandas as pd
import pytest

from coregulon.errors import InputError
from coregulon.expression.from_table import normalise_tables, read_measurements
from coregulon.identifiers import Resolver
from tests.saved_forms import delimited, random_form

ROWS = [["gene", "wt 1", "37°C"], ["b0001", 1.5, 2.25], ["b0002", -3.0, 4e-05], ["b0003", 5.5, 6.0]]
CLEAN = pd.DataFrame(ROWS[1:], columns=ROWS[0]).set_index("gene")
GENES = pd.DataFrame({"gene": ["b0001", "b0002"], "name": ["thrL", "thrA"], "start": 1, "end": 99})


def read(*files, genes=None, **options):
    return read_measurements(files, Resolver(pd.DataFrame(genes)), **options).values


@pytest.mark.parametrize("seed", range(100))
def test_every_saved_form_gives_the_clean_matrix(saved, seed):
    rng = np.random.default_rng(seed)
    rows = [list(row) for row in zip(*ROWS, strict=True)] if seed % 4 == 0 else ROWS
    pd.testing.assert_frame_equal(read(saved(random_form(rows, rng))), CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        '"A" "B"\n"x" 1 2\n"y" 3 4.5',
        ",A,B\nx,1,2\ny,3,4.5",
        "gene,A,B\n,(log2),(log2)\nx,1,2\ny,3,4.5",
        ",gene,A,B\n1,x,1,2\n2,y,3,4.5",
        "product,Locus tag,Start,A,B,COG\nkinase,x,100,1,2,K\nlyase,y,900,3,4.5,L",
        "#gene\tA\tB\nx\t1\t2\ny\t3\t4.5\nTotal\t4\t6.5\nValues are log2",
        "Table 1,,\n,glucose,acetate\ngene,A,B\nx,1,2\ny,3,4.5",
        "gene,A,B,empty\nx,1,2,\ny,3,4.5,\nx,1,2,",
        "gene,A,B,A\nx,1,2,1\ny,3,4.5,3",
        "sample,medium,x,y\nA,LB,1,3\nB,M9,2,4.5",
        "# Program:featureCounts\n"
        "Geneid\tChr\tStart\tEnd\tStrand\tLength\tbam/A.bam\tbam/B.sorted.bam\n"
        "x\tc\t1\t9\t+\t9\t1\t2\ny\tc;c\t1;5\t9;20\t-;-\t20\t3\t4.5",
    ],
)
def test_layouts(saved, text):
    assert read(saved(text)).to_dict() == {"A": {"x": 1, "y": 3}, "B": {"x": 2, "y": 4.5}}


def test_samples_and_genes_may_be_numbered(saved):
    values = read(saved("gene,1,2\n944742,1.5,2\n945803,3,4"))
    assert values.to_dict() == {"1": {"944742": 1.5, "945803": 3}, "2": {"944742": 2, "945803": 4}}


def test_a_first_gene_with_no_values_is_not_taken_for_the_header(saved):
    assert list(read(saved(",A,B\nx,NA,NA\ny,1,2\nz,3,4")).columns) == ["A", "B"]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,234", "1,234,567", "12"], [1234, 1234567, 12]),
        (["1.234,5", "7", "1.000"], [1234.5, 7, 1000]),
        (["1 234,5", "\u22127", "1,5E+2"], [1234.5, -7, 150]),
        (["7,123", "12,456", "8,000"], [7.123, 12.456, 8]),
    ],
)
def test_number_styles(saved, cells, expected):
    text = delimited([["gene", "A"], *zip("xyz", cells, strict=True)], ";")
    assert read(saved(text))["A"].tolist() == expected


def test_a_mark_that_could_be_either_is_not_guessed(saved):
    text = "gene;A\nx;1.234\ny;56"
    with pytest.raises(InputError, match="decimals or a thousands mark"):
        read(saved(text))
    assert read(saved(text, decimal=","))["A"].tolist() == [1234, 56]


def test_a_folder_of_htseq_files_is_joined_by_gene(saved, tmp_path):
    saved("x\t100\ny\t300\n__no_feature\t9\n", "A.counts")
    saved("y\t600\nx\t200\n__no_feature\t9\n", "B.counts")
    source = {"name": "counts", "matrix": [{"path": str(tmp_path)}], "scale": "auto"}
    matrix, scaling = normalise_tables(
        source | {"genes_in": "auto", "ignore_columns": []}, Resolver(pd.DataFrame())
    )
    assert (scaling.scale, list(matrix.index), list(matrix)) == ("counts", ["x", "y"], ["A", "B"])
    np.testing.assert_allclose(matrix["A"], matrix["B"])


def test_rows_take_the_studys_identifiers_from_any_of_their_labels(saved):
    values = read(saved("id,name,A\nB_0001,,1\nother,THRA,2\nnew,newA,3"), genes=GENES)
    assert list(values.index) == ["b0001", "b0002", "new"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gene,A,B\nx,1,2\ny,low,3\nz,4,5", "line 3: 'low' in column A is not a number"),
        ("gene,A,B\nx,1,2\ny,1_0,3\nz,4,5", "line 3: '1_0'"),
        ("gene;A;B\nx;1.5;2.5\ny;1,5;3\nz;4;5", "line 3: '1,5'"),
        ("gene,A,B\nx,1,2\ny,3,4\nx,1,3", "line 4: 'x' is also on line 2"),
        ("gene,A,A\nx,1,2\ny,3,4", "line 1: two different columns are called 'A'"),
        ("gene,A,B\nx,1,2\n2-Sep,3,4", "line 3: the gene '2-Sep'.*Excel"),
        ("gene,A,B\nx,1,2\nz,3,4\ny,3", "line 4: 2 cells.*cut short"),
        ("gene,A,B\nx,1,2\n,3,4", "line 3: this row has values but no name"),
        ("gene,A,\nx,1,2\ny,3,4", "line 1: column 3 has values but no header"),
        ("x,1,2\ny,3,4", "the values have no header"),
        ("gene,A,B\n", "found no header followed by rows of numbers"),
    ],
)
def test_faults(saved, text, message):
    with pytest.raises(InputError, match=f"table.txt.*{message}"):
        read(saved(text))


def test_damaged_files_end_in_a_matrix_or_a_clean_error(saved):
    rng, clean, read_count = np.random.default_rng(0), delimited(ROWS).encode(), 0
    for _ in range(400):
        content = bytearray(clean)
        for at in rng.integers(len(content), size=rng.integers(1, 6)):
            content[at] = rng.choice(list(b',;\t "\n#.-0x\xff\x00'))
        with suppress(InputError):
            read_count += read(saved(bytes(content))).size > 0
    assert 0 < read_count < 400


@pytest.mark.parametrize("samples", [3, 12])
def test_a_column_like_no_other_is_refused_unless_the_scale_is_declared(saved, samples):
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(8, 2, (900, 1)) + rng.normal(0, 1, (900, samples)))
    table = table.rename(index="g{}".format, columns="s{}".format).rename_axis("gene")

    def columns(table, scale="auto", ignored=()):
        source = {"name": "m", "genes_in": "auto", "ignore_columns": ignored, "scale": scale}
        source["matrix"] = [{"path": saved(table.to_csv()).path}]
        return list(normalise_tables(source, Resolver(pd.DataFrame()))[0])

    odd = table.assign(pI=rng.uniform(4, 11, 900))
    with pytest.raises(InputError, match=r"pI.* resemble no other sample"):
        columns(odd)
    assert columns(odd, ignored=["pI"]) == list(table)
    assert columns(odd, scale="log2") == list(odd)
    replicated = odd.assign(again=odd["pI"] + rng.normal(0, 0.3, 900))
    assert columns(replicated) == list(replicated)
    assert columns(table.assign(**{"MW (kDa)": 30.5})) == list(table)


def test_headers_that_say_counts_settle_the_scale_of_fractions(saved):
    file = saved("gene,A_count,B_count\nx,100.5,101.5\ny,300.5,299.5")
    source = {"name": "m", "genes_in": "auto", "ignore_columns": [], "scale": "auto"}
    source["matrix"] = [{"path": file.path}]
    assert normalise_tables(source, Resolver(pd.DataFrame()))[1].scale == "counts"
