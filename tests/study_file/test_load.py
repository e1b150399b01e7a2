import pytest

from coregulon.errors import InputError
from coregulon.layout import SHIPPED_STUDIES
from coregulon.study_file.load import load_study_file

STUDY = """\
name: mine
expression:
  - {name: arrays, matrix: log2.tsv}
"""


@pytest.fixture
def load(tmp_path):
    (tmp_path / "log2.tsv").touch()

    def load(text=STUDY, **config):
        path = tmp_path / "study.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_study_file({"study": str(path), **config})

    return load


@pytest.mark.parametrize("path", sorted(SHIPPED_STUDIES.glob("*.yaml")), ids=lambda path: path.stem)
def test_shipped_studies_load(path):
    study = load_study_file({"study": path.stem})
    assert (study.name, study.missing) == (path.stem, [])


def test_paths_are_relative_to_the_study_file(load, tmp_path):
    assert load().sources["arrays"]["matrix"][0]["path"] == str(tmp_path / "log2.tsv")


def test_the_study_overrides_the_config_key_by_key(load):
    study = load(
        STUDY + "gene_sets: {smallest_go: 4}", gene_sets={"smallest_go": 5, "largest_go": "6"}
    )
    assert study.settings["gene_sets"]["smallest_go"] == 4
    assert study.settings["gene_sets"]["largest_go"] == 6
    assert study.settings["gene_sets"]["tf_sets"] == "per_effect"


def test_the_config_holds_where_the_study_is_silent(load):
    settings = load(seed=7, classification={"min_replicates": 4}).settings
    assert (settings["seed"], settings["classification"]["min_replicates"]) == (7, 4)


def test_a_study_as_people_type_it(load):
    text = (
        "Name: 2024\r\nannotation:\r\nexpression:\r\n- {name: 1, matrix: .\\log2.tsv, scale: TPM}"
    )
    study = load(text.encode("utf-16"))
    assert (study.name, study.sources["1"]["scale"]) == ("2024", "tpm")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (STUDY + "clasification: {}", "line 4.*unknown key. Did you mean `classification`"),
        (STUDY + "classification: {min_replicates: many}", "line 4.*write a whole number"),
        (STUDY + "name: other", "line 4: not valid YAML.*duplicate key"),
        (STUDY + "\tseed: 2", "line 4: not valid YAML"),
        (STUDY + "  - {name: Arrays, matrix: log2.tsv}", "line 4.*two sources are called"),
        (STUDY + "activity: {source: chips}", "line 4.*no source 'chips'"),
        (STUDY.replace("mine", "../up"), "line 1.*not allowed"),
        (STUDY.replace(", matrix: log2.tsv", ""), "line 3.*give exactly one of matrix"),
        ("name: mine", "add `expression`"),
        ("just words", "write a mapping"),
        ("", "the file is empty"),
    ],
)
def test_faults_name_file_place_and_remedy(load, text, message):
    with pytest.raises(InputError, match=f"study.yaml.*{message}"):
        load(text)


def test_all_faults_come_at_once(load):
    with pytest.raises(InputError, match=r"(?s)`organsim`.*`sed`"):
        load(STUDY + "organsim: x\nsed: 1")


def test_a_misspelt_config_key_is_refused(load):
    with pytest.raises(InputError, match="Did you mean `shards`"):
        load(shard=2)


def test_every_missing_file_is_listed(load):
    study = load(STUDY + "annotation:\n  operons: a.tsv\n  functions: [log2.tsv, b.tsv]")
    assert ["a.tsv" in study.missing[0], "line 6" in study.missing[1]] == [True, True]


def test_an_input_among_the_results_is_refused_before_it_is_overwritten(load, tmp_path):
    (tmp_path / "mine/expression").mkdir(parents=True)
    (tmp_path / "mine/expression/arrays.samples.tsv").touch()
    text = STUDY.replace("}", ", samples: mine/expression/arrays.samples.tsv}")
    assert "Copy it out of the results" in load(text, results=str(tmp_path)).missing[0]


def test_no_password_reaches_the_provenance(load):
    study = load(STUDY + "annotation: {operons: {url: 'https://me:secret@example.org/a.tsv'}}")
    recorded = str([study.described(), study.files.origins])
    assert "https://example.org/a.tsv" in recorded
    assert "secret" not in recorded


def test_aliases_cannot_blow_up(load):
    levels = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 10)}]" for n in range(1, 12)]
    with pytest.raises(InputError, match="past the limit"):
        load("\n".join(["k0: &k0 [1]", *levels]))


def test_a_misspelt_key_inside_columns_is_refused(load):
    text = STUDY.replace("}", ", samples: {path: log2.tsv, columns: {phenotyp: Medium}}}")
    with pytest.raises(InputError, match=r"line 3.*phenotyp`: unknown key.*mean `phenotype`"):
        load(text)


def test_braces_in_a_path_are_refused_before_snakemake_sees_them(load, tmp_path):
    (tmp_path / "run {1}.tsv").touch()
    (problem,) = load(STUDY.replace("log2.tsv", "'run {1}.tsv'")).missing
    assert "braces" in problem
    with pytest.raises(InputError, match="braces"):
        load(results="out/{today}")


def test_one_item_may_stand_for_a_list_but_two_in_one_text_may_not(load):
    text = "name: mine\nexpression:\n  name: a\n  matrix: {path: log2.tsv, columns: {gene: 1}}\n"
    source = load(text + "  ignore_columns: wt_1").sources["a"]
    assert (source["ignore_columns"], source["matrix"][0]["columns"]) == (["wt_1"], {"gene": "1"})
    with pytest.raises(InputError, match="write a list"):
        load(text + "  ignore_columns: wt_1, wt_2")
