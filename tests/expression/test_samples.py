import pytest

from coregulon.errors import InputError
from coregulon.expression.samples import read_samples


def phenotypes(file, samples=("a", "b", "c")):
    return read_samples(file, list(samples), "source")["phenotype"].tolist()


def test_rows_follow_the_matrix_and_keep_other_columns(saved):
    sheet = read_samples(saved("Condition,Sample,medium\ny,b,LB\nx,a,M9"), ["a", "b"], "source")
    assert sheet.pop("sheet_order").tolist() == ["2", "1"]
    assert sheet.to_numpy().tolist() == [["a", "source", "x", "M9"], ["b", "source", "y", "LB"]]


def test_names_match_across_case_punctuation_and_file_endings(saved):
    file = saved("sample,phenotype\nWT-1,x\n2h,y\nchip.CEL.gz,z")
    assert phenotypes(file, ["wt.1", "X2h", "chip"]) == ["x", "y", "z"]


def test_rs_sheet_with_the_samples_as_row_names(saved):
    assert phenotypes(saved('"condition"\t"day"\n"a"\t"x"\t1\n"b"\t"x"\t2\n"c"\t"y"\t1')) == list(
        "xxy"
    )


def test_a_slip_of_case_joins_its_replicates_but_two_full_groups_stay_apart(saved):
    assert phenotypes(saved("sample,group\na,Glc\nb,glc\nc,glc")) == ["glc"] * 3
    assert phenotypes(saved("sample,group\na,fur\nb,fur\nc,Fur\nd,Fur"), "abcd")[1:3] == [
        "fur",
        "Fur",
    ]


def test_crossed_factors_are_not_merged_unasked(saved):
    text = "sample,strain,treatment\na,wt,heat\nb,wt,heat\nc,mutant,heat\nd,mutant,heat"
    with pytest.raises(InputError, match=r"phenotype: \[strain, treatment\]"):
        phenotypes(saved(text), "abcd")
    both = saved(text, columns={"phenotype": ["strain", "treatment"]})
    assert phenotypes(both, "abcd") == ["wt / heat"] * 2 + ["mutant / heat"] * 2


def test_a_part_on_one_side_is_noted(saved, noted):
    assert phenotypes(saved("sample,phenotype\na,x\nb,NA")) == ["x", "", ""]
    assert phenotypes(saved("sample,phenotype\na,x\nb,x"), "a") == ["x"]
    assert "join no pair: c, b" in noted()
    assert "the matrix lacks: b" in noted()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sample,phenotype\na,x\nb,x\nd,y", "line 4: the matrix has no sample d.*matrix's c"),
        ("sample,phenotype\na,x\nb,x\na,y", "line 4: the sample 'a' is also on line 2"),
        ("sample,phenotype\na,x\n,x", "line 3: this row names no sample"),
        ("sample,medium\na,x", "columns: {phenotype: My header}"),
    ],
)
def test_faults(saved, text, message):
    with pytest.raises(InputError, match=message):
        phenotypes(saved(text))


def test_names_match_across_units_and_lost_zeros_but_not_across_decimal_marks(saved):
    assert phenotypes(saved("sample,genotype\n1,wt\nb,null"), ["001", "b_TPM"]) == ["wt", "null"]
    with pytest.raises(InputError, match=r"the matrix has no sample 1\.5"):
        phenotypes(saved("sample,phenotype\n1.5,x"), ["15"])


def test_the_matrix_may_use_the_names_of_another_column(saved):
    assert phenotypes(saved("name,file,group\nOne,b.txt,x\nTwo,a.txt,y"), "ab") == ["y", "x"]


@pytest.mark.parametrize("factor", ["Temperature (°C)", "Time [min]", "growth phase"])
def test_factors_with_units_are_not_merged_either(saved, factor):
    with pytest.raises(InputError, match="differ in"):
        phenotypes(saved(f"sample,group,{factor}\na,x,1\nb,x,1\nc,x,2\nd,x,2"), "abcd")


def test_merged_cells_in_one_of_several_phenotype_columns(saved):
    text = "sample,strain,medium\na,wt,LB\nb,,LB\nc,fur,LB\nd,,LB\ne,wt,M9\nf,,M9"
    with pytest.raises(InputError, match=r"line 3: the strain is blank.*merged cells"):
        phenotypes(saved(text, columns={"phenotype": ["strain", "medium"]}), "abcdef")


def test_a_name_is_found_within_a_longer_one_only_if_all_are(saved):
    file = saved("sample,group\nmilk_1,x\nraw_milk_1,y")
    assert phenotypes(file, ["raw_milk_1_S2_L001", "milk_1_S1_L001"]) == ["y", "x"]
    with pytest.raises(InputError, match="the matrix has no sample milk_1"):
        phenotypes(saved("sample,group\nmilk_1,x\nb,y"), ["raw_milk_1", "b"])
