import pandas as pd
import pytest

from coregulon.errors import InputError
from coregulon.formats.input_file import InputFile
from coregulon.identifiers import Resolver
from coregulon.metabolism.network import Medium, Network
from coregulon.store import load_text_table
from coregulon.validation.flux.features import read_features
from coregulon.validation.flux.media import MediumReader, cells_of, ingredients, read_media
from coregulon.validation.flux.recipes import compound_key, read_compounds, read_strains
from coregulon.validation.flux.samples import solve_samples
from coregulon.validation.flux.truth import FluxTruth
from tests.real_data import ROOT, compendium, shared

COMPOUNDS = """compound\texchange\tuptake
*\tsalt\t1000
glucose\tsugar\t10
syrup\tsugar\t20
no salt\tsalt\t0
buffer\tnone
broth\tundefined
xylose\tpentose\t10
"""
NETWORK = Network(
    {"sugar": {"s": -1}, "salt": {"n": -1}, "eat": {"s": -1, "n": -1}, "idle": {"x": -1}},
    dict.fromkeys(["sugar", "salt", "eat", "idle"], (0, 1000)),
    {"eat": 1},
    {"sugar": -1, "salt": -1},
    {"eat": ["or", "g1", "g2"], "idle": "g3"},
)
GENES = Resolver(pd.DataFrame({"gene": ["g1", "g2", "g9"], "name": ["eatA", "eatB", "regA"]}))
GLUCOSE = (("salt", 1000), ("sugar", 10))


@pytest.fixture
def reader(saved):
    return MediumReader(NETWORK, read_compounds([saved(COMPOUNDS)]), [], GENES)


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("glucose(2)", ["glucose"]),
        ("FeCl3 (20 uM) + Na-citrate (0,5 mM); O2", ["FeCl3", "Na-citrate", "O2"]),
        ("1,2-propanediol, cobalt(II)_nitrate", ["1,2-propanediol", "cobalt(II)_nitrate"]),
        ("glucose (0.0 g/L), xylose (10, filtered)", ["xylose"]),
        ("None", []),
    ],
)
def test_ingredients(cell, names):
    assert ingredients(cell) == names


@pytest.mark.parametrize(
    ("cells", "genotype", "expected"),
    [
        (["Glucose (2)", "buffer"], "WT", Medium(GLUCOSE, frozenset())),
        (["glucose"], "EATA, regA g3", Medium(GLUCOSE, frozenset({"g1", "g3"}))),
        (["glucose, syrup", "No_Salt"], "", Medium((("sugar", 20),), frozenset())),
        (["", "NA"], "", "the sheet gives no medium"),
        (["glucose, broth"], "", "the model has no recipe for broth"),
        (["glucose, honey"], "", "the `compounds` table lacks honey"),
        (["xylose"], "", "the model has no exchange pentose"),
        (["glucose"], "eatZ", "the annotation lacks the deleted gene eatZ"),
    ],
)
def test_a_sample_gets_a_medium_or_a_reason(reader, cells, genotype, expected):
    assert reader.read(cells, [genotype]) == expected


def test_knockouts_named_by_numbers_stay_names(saved):
    sheet = saved("sample\tfood\tlacks\na\tglucose\t0945\nb\tglucose\t\n", "samples.tsv")
    settings = {
        "descriptions": None,
        "compounds": [{"path": saved(COMPOUNDS).path}],
        "strains": [],
        "medium_columns": ["food"],
        "genotype_columns": ["lacks"],
    }
    genes = Resolver(pd.DataFrame({"gene": ["g1"], "old_ids": ["0945"]}))
    media = read_media(load_text_table(sheet.path), NETWORK, genes, settings)
    assert media == {"a": Medium(GLUCOSE, {"g1"}), "b": Medium(GLUCOSE, set())}


def test_strain_patterns_find_knockouts(saved):
    strains = read_strains([saved("pattern,knockouts\ndel_(\\w+),\\1\nLAB1,eatB regA\n", "s.csv")])
    reader = MediumReader(NETWORK, read_compounds([saved(COMPOUNDS)]), strains, GENES)
    assert reader.read(["glucose"], ["lab1 del_eatA"]).deleted == {"g1", "g2"}
    assert not reader.read(["glucose"], ["K-12"]).deleted


def test_a_later_table_overrides_however_it_was_saved(saved):
    own = saved("My media\n\nCompound;Exchange;Uptake\nBROTH;sugar;2,5\nbroth;salt;1\n", "own.csv")
    assert read_compounds([saved(COMPOUNDS), own])["broth"] == {"sugar": 2.5, "salt": 1}


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_compounds, "compound\texchange\tuptake\na\tb\t-10\n", "line 2: the uptake '-10'"),
        (read_compounds, "compound\texchange\tuptake\na\t\t10\n", "line 2: give a compound"),
        (read_strains, "pattern\tknockouts\ndel_(\tx\n", "line 2: mend the regular"),
        (read_strains, "pattern\tknockouts\ndel\t\\1\n", "line 2: mend the regular"),
    ],
)
def test_a_faulty_row_is_named(saved, read, text, message):
    with pytest.raises(InputError, match=message):
        read([saved(text)])


def test_columns_are_found_loosely_or_listed():
    sheet = pd.DataFrame({"sample": ["a"], "Base Media": [None]})
    assert cells_of(sheet, ["base_media"], "medium_columns") == [[""]]
    with pytest.raises(InputError, match=r"no column carbon\. Choose from sample, Base Media"):
        cells_of(sheet, ["carbon"], "medium_columns")


def test_features_become_columns(saved):
    experiments = saved("chip_name\texperiment_name\nc1\te1\nc2\te2\n", "experiments")
    features = saved(
        "experiment_name,feature_name,value,feature_units\n"
        "e1,glucose,11,mM\ne1,broth,5,mg/mL\ne1,heat,37,Celsius\ne2,glucose,0,mM\ne2,air,aerobic,\n"
    )
    sheet = read_features(experiments, features, pd.Series(["c2", "c1", "c3"]))
    cells = cells_of(sheet, ["ingredients", "air"], "")
    assert cells == [["", "aerobic"], ["glucose; broth", ""], ["", ""]]
    with pytest.raises(InputError, match="Use the same names"):
        read_features(experiments, features, pd.Series(["other"]))


def test_samples_share_media_and_are_scored_both_ways(noted):
    fed, mutant = Medium(GLUCOSE, frozenset()), Medium(GLUCOSE, frozenset({"g1"}))
    samples = ["fed1", "mutant", "fed2", "starved", "rich"]
    given = [fed, mutant, fed, Medium((), frozenset()), "the model has no recipe for broth"]
    media, calls = solve_samples(NETWORK, samples, given, 0.99)
    assert media["medium"][0] == media["medium"][2]
    assert media["left_out"].dropna().tolist() == [
        "the model does not grow",
        "the model has no recipe for broth",
    ]
    assert "1 of 5 samples are left out, as the model has no recipe for broth" in noted()
    assert calls.to_dict("list") == {
        "gene": ["g1", "g2", "g3"],
        "medium_1": ["unknown", "unknown", "off"],
        "medium_2": ["off", "on", "off"],
    }
    activity = pd.DataFrame(0.8, ["g2", "g1"], samples)
    known, essential = FluxTruth(media, calls, activity.index).score(activity)
    assert known[1:] == pytest.approx((1 - ((0.04 + 0.64) / 2) ** 0.5, 0.8, 0.2, 2))
    assert essential[1:] == pytest.approx((1 - ((0.04 + 5 * 0.64) / 6) ** 0.5, 0.8, 0.2, 6))


def lacking(table, sheet, columns):
    compounds = read_compounds([InputFile(str(ROOT / f"config/media/{table}.compounds.tsv"))])
    names = {
        name for row in cells_of(sheet, columns, "") for cell in row for name in ingredients(cell)
    }
    assert len(names) > 40
    return {name for name in names if compound_key(name) not in compounds}


def test_the_shipped_table_knows_every_ingredient_of_precise():
    sheet = pd.read_csv(compendium("ecoli/sample_table.csv"))
    assert not lacking("precise", sheet, sheet.loc[:, "Base Media":"Supplement"].columns)


def test_the_shipped_table_knows_every_ingredient_of_m3d():
    experiments, features = (
        InputFile(str(shared(f"data/m3d/E_coli_v4_Build_6.experiment_{kind}.gz")))
        for kind in ("descriptions", "feature_descriptions")
    )
    chips = pd.read_csv(experiments.path, sep="\t")["chip_name"]
    sheet = read_features(experiments, features, chips)
    assert sheet["aeration"].count() == 907
    assert not lacking("m3d", sheet, ["ingredients", "aeration"])
