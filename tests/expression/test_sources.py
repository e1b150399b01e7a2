import sys

import GEOparse
import numpy as np
import pandas as pd
import pytest

from coregulon.download.fetch import Cache
from coregulon.errors import InputError
from coregulon.expression.arrays.deposited import normalise_quantiles
from coregulon.expression.arrays.probes import map_probes
from coregulon.expression.geo_files import link_raw_files
from coregulon.expression.sample_sheet import final_sheet
from coregulon.expression.sources import normalise_source
from coregulon.formats.geo.read import read_geo
from coregulon.identifiers import Resolver
from coregulon.study_file.document import load_schema, with_defaults
from tests.geo_files import Array, dataset_soft, family_soft, series_matrix
from tests.loopback import serving
from tests.real_data import ROOT, shared
from tests.workflow import paper_files
from tests.workflow_runs import finished
from tools import simulated_chips as chips

NO_GENES = Resolver(pd.DataFrame())
GENES = Resolver(paper_files.GENES[["gene", "name"]])
TAGS = {f"{at:03d}": tag for at, tag in enumerate(paper_files.GENES["gene"])}
PLATFORM = {
    "GPL1": ("Spotted", [("ID", "NOTE", "ORF"), *((at, '5" µ', tag) for at, tag in TAGS.items())])
}
SHEET = "Sample,Phenotype\n"


@pytest.fixture
def source(saved):
    """A source's settings. Bytes become files."""

    def make(**keys):
        for key, content in keys.items():
            if isinstance(content, bytes):
                file = {"path": saved(content, f"{key}.tar" if key == "cel" else key).path}
                keys[key] = file if key == "samples" else [file]
        return with_defaults({"name": "S", **keys}, load_schema("source.schema.yaml"))

    return make


@pytest.fixture
def arrays():
    levels = (2 ** np.random.default_rng(0).normal(8, 2, (4, len(TAGS)))).round()
    titles = ["wt_r1", "wt_r2", "fur_r1", "fur_r2"]
    return [
        Array(f"GSM{at}", title, values=dict(zip(TAGS, levels[at], strict=True)))
        for at, title in enumerate(titles)
    ]


def scans(platform, names):
    design, rng = paper_files.platform(platform)[0], np.random.default_rng(0)
    levels = rng.normal(7, 2, len(design.pairs))
    return design, {
        name: chips.binary_cel(design, chips.scan(design, levels, rng)) for name in names
    }


@pytest.mark.parametrize("resolver", [GENES, NO_GENES])
def test_the_three_kinds_of_geo_file_give_one_result(source, arrays, noted, resolver):
    arrays[0].values["007"] = "null"
    soft = family_soft("GSE1", PLATFORM, arrays)
    matrix, scaling, sheet = normalise_source(source(geo=chips.packed(soft)), resolver)
    assert (list(matrix.index), scaling.scale) == (list(TAGS.values()), "linear")
    assert list(sheet["phenotype"]) == ["wt", "wt", "fur", "fur"]
    assert matrix.isna().sum().tolist() == [1, 0, 0, 0]
    assert np.ptp(matrix.max()) < 1e-9 and 7 < matrix.mean(axis=None) < 9
    assert "Not RMA" in noted()
    probes = paper_files.lines([("Probe", "Gene"), *TAGS.items()])
    subsets = {"wt": ["GSM0", "GSM1"], "fur": ["GSM2", "GSM3"]}
    for other in (
        {"geo": soft.replace(b"\n", b"\r\n")},
        {"geo": series_matrix(arrays), "probes": probes},
        {"geo": series_matrix(arrays).decode().encode("utf-16"), "probes": probes},
        {"geo": dataset_soft(arrays, subsets, TAGS)},
    ):
        found, _, described = normalise_source(source(**other), resolver)
        pd.testing.assert_frame_equal(found, matrix)
        assert described["phenotype"].equals(sheet["phenotype"])


def test_a_clean_family_file_is_read_as_geoparse_reads_it(saved, arrays):
    path = saved(family_soft("GSE1", {}, arrays), "GSE1_family.soft").path
    theirs = GEOparse.get_GEO(filepath=path, silent=True).pivot_samples("VALUE")
    np.testing.assert_array_equal(read_geo(path)[0].values(), theirs)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda soft: soft[:-200], "ends inside a table"),
        (lambda soft: soft[: soft.index(b"^SAMPLE = GSM3")], "lists GSM3"),
        (lambda soft: chips.packed(soft)[:-8] + bytes(8), "gzip data is damaged"),
        (lambda soft: b"<html>Are you a person?</html>", "no family SOFT"),
        (lambda soft: b"", "the file is empty"),
        (lambda soft: soft.replace(b".0\n", b",5\n"), "GSM0, 000: .* is no number"),
        (lambda soft: soft.replace(b"\tb0", b"\tc0"), "only 0 of its 120 probes.*c0001.*b0001"),
        (lambda soft: soft.replace(b"\tVALUE", b"\tCALL"), "(?s)no sample has a table.*`matrix`"),
    ],
)
def test_a_damaged_or_useless_file_is_refused(source, arrays, damage, message):
    with pytest.raises(InputError, match=message):
        normalise_source(source(geo=damage(family_soft("GSE1", PLATFORM, arrays))), GENES)


def test_a_corrected_sheet_keeps_platforms_apart_and_empty_samples_are_noted(source, arrays, noted):
    arrays[2].platform = arrays[3].platform = "GPL2"
    empty = [Array("GSM8", "none"), Array("GSM9", "reads", "GPL3")]
    soft = family_soft("GSE1", PLATFORM | {"GPL2": PLATFORM["GPL1"]}, [*arrays, *empty])

    def corrected(text):
        given = source(geo=soft, samples=text.encode())
        return final_sheet(normalise_source(given, GENES)[2], given["samples"], given["name"])

    sheet = corrected(f"{SHEET}GSM3,y\nGSM0,x\nGSM1,x\n")
    assert list(sheet["series"]) == ["S-GPL1", "S-GPL1", "S-GPL2", "S-GPL2"]
    assert list(sheet["phenotype"]) == ["x", "x", "", "y"]
    assert "no values: GSM8" in noted() and "S-GPL3: Left out" in noted()
    pd.testing.assert_frame_equal(corrected(sheet.to_csv(sep="\t", index=False)), sheet)


def test_probes_map_by_locus_then_by_symbol_and_never_to_several_genes(noted):
    rows = {
        "locus": ("b0001", "yabA"), "foreign": ("c4853", "ECs1 /// yacA///yacA"),
        "two": ("b0001 /// b0002", "yaaA"), "control": ("", "---"), "between": ("", "yaaA"),
    }  # fmt: skip
    table = pd.DataFrame(rows, ["Platform_ORF", "Gene symbol"]).T
    assert map_probes(table.index, table, GENES, "S").to_dict() == {
        "locus": "b0001",
        "foreign": "b0003",
    }
    assert "their own: control, between" in noted() and "several genes: two" in noted()
    odd = table[:4].set_axis(["Target", "Remark"], axis="columns")
    assert map_probes(odd.index, odd, GENES, "S")["locus"] == "b0001"


def test_a_matrix_of_probes_is_averaged_on_the_log_scale(source):
    matrix = b"ID\ts1\ts2\np1\t64\t1024\np2\t256\t4096.5\np3\t512\t512\n"
    probes = b"probe\tgene\np1\tb0001\np2\tb0001\np3\tb0002\np3\tb0003\n"
    found, _, _ = normalise_source(source(matrix=matrix, probes=probes), GENES)
    assert found.round(2).to_dict("index") == {"b0001": {"s1": 7, "s2": 11}}


def test_quantiles_are_shared_by_ties_and_spread_over_gaps():
    values = pd.DataFrame({"a": [1, 5, 3], "b": [4, 4, 10], "c": [7, np.nan, 1]})
    expected = [[2, 17 / 6, 22 / 3], [22 / 3, 17 / 6, np.nan], [11 / 3, 22 / 3, 2]]
    np.testing.assert_allclose(normalise_quantiles(values), expected)


def test_cel_files_are_normalised_by_series_and_keep_their_probe_sets_names(source):
    design, files = scans("GPL199", ["a.CEL", "b.CEL", "c.CEL"])
    given = {
        "cel": chips.tar(files | {"._a.CEL": b"", "a.CHP": b""}),
        "cdf": chips.text_cdf(design),
    }
    sheet = b"sample,series,phenotype\na,one,x\nb,two,x\nc,one,y\n"
    matrix, _, _ = normalise_source(source(**given, samples=sheet), NO_GENES)
    alone, _, _ = normalise_source(source(**given, ignore_columns=["b"]), NO_GENES)
    assert list(matrix.index) == sorted(design.pairs)
    pd.testing.assert_frame_equal(matrix[["a", "c"]], alone)


def test_a_chip_that_does_not_match_its_cdf_is_refused(source):
    design, files = scans("GPL199", ["a.CEL"])
    renamed = chips.text_cdf(design).replace(b"Name=Ecoli_ASv2", b"Name=Ecoli")
    for cdf in (renamed, chips.binary_cdf(paper_files.platform("GPL3154")[0])):
        with pytest.raises(InputError, match=r"a\.CEL: the chip is Ecoli_ASv2 \(56 × 50\), but"):
            normalise_source(source(cel=chips.tar(files), cdf=cdf), NO_GENES)
    custom = source(cel=chips.tar(files), cdf=renamed, check_chip_name=False)
    assert len(normalise_source(custom, NO_GENES)[0]) == len(design.pairs)


@pytest.mark.parametrize(("offered", "said"), [(True, "RMA of the CEL"), (False, "Not RMA")])
def test_an_accession_alone_finds_its_chips_definition(source, tmp_path, noted, offered, said):
    files = paper_files.series_files(
        "GSE35371", *paper_files.SERIES["GSE35371"], np.random.default_rng(0)
    )
    soft = next(iter(files.values()))
    if offered:
        package = chips.cdf_package(paper_files.platform("GPL3154")[0])
        files[f"{paper_files.PACKAGES}/ecoli2cdf_2.18.0.tar.gz"] = package
    (raw := tmp_path / "raw").mkdir()
    given = source(geo=soft, raw=str(raw))
    with serving({f"/{path}": content for path, content in files.items()}) as server:
        hosts = ("ftp.ncbi.nlm.nih.gov", "www.bioconductor.org")
        cache = Cache(
            str(tmp_path), {f"https://{host}": f"{server.url}/{host}" for host in hosts}, 10, 1, 0
        )
        link_raw_files("GSE35371", read_geo(given["geo"][0]["path"]), False, cache, raw)
    assert any(path.endswith("_RAW.tar") for path in server.asked) == offered
    assert normalise_source(given, NO_GENES)[0].shape == (115, 12)
    assert said in noted()


def test_a_superseries_keeps_its_subseries_apart(source, arrays):
    soft = family_soft("GSE1", PLATFORM, arrays).replace(
        b"^SERIES = GSE1\n",
        b"^SERIES = GSE1\n!Series_relation = SuperSeries of: GSE2\n"
        b"!Series_relation = SuperSeries of: GSE3\n",
    )
    for at, array in enumerate(arrays):
        start = f"^SAMPLE = {array.accession}\n"
        within = f"!Sample_series_id = GSE1\n!Sample_series_id = GSE{2 + at % 2}\n"
        soft = soft.replace(start.encode(), (start + within).encode())
    described = normalise_source(source(geo=soft), GENES)[2].sort_values("sample")
    assert described["series"].tolist() == ["S-GSE2", "S-GSE3"] * 2


def test_plain_tables_need_neither_numba_nor_geoparse():
    code = "import sys, coregulon.expression.sources; print({'numba', 'GEOparse'} & {*sys.modules})"
    assert finished([sys.executable, "-c", code], ROOT / "scripts").stdout == "set()\n"


@pytest.mark.parametrize(
    ("name", "replicates"),
    [("GSE3105_series_matrix.txt.gz", [2] * 6), ("GDS1099.soft.gz", [5] + [2] * 5)],
)
def test_real_series(source, name, replicates):
    files = {
        key: [{"path": str(shared(f"data/geo/{file}"))}]
        for key, file in (("geo", name), ("probes", "GPL199.annot.gz"))
    }
    matrix, _, described = normalise_source(source(**files), NO_GENES)
    assert described["phenotype"].value_counts().tolist() == replicates
    assert 4200 < len(matrix) <= 4345
