from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

from coregulon.gene_sets.build import build_collections, summarise
from coregulon.gene_sets.files import load_collections, save_collections
from coregulon.gene_sets.function_based import functional_sets
from coregulon.gene_sets.operon_based import subsequences, transcription_units
from coregulon.gene_sets.regulator_based import regulons, strict_regulons, targets

SETTINGS = {"tf_sets": "per_effect", "smallest_go": 2, "largest_go": 3}
OPERONS = {"bcs": ["bcsA", "bcsB", "bcsZ", "bcsC"], "lone": ["lone"]}
UNITS = {
    "bcs": ["bcsA", "bcsB", "bcsZ", "bcsC"],
    "inner": ["bcsZ", "bcsB"],
    "twin": ["bcsB", "bcsZ"],
}
NETWORK = pd.DataFrame(
    [("F", "a", "+"), ("F", "b", "-"), ("F", "c", "+"), ("G", "a", "-"), ("G", "b", "-")],
    columns=["regulator", "gene", "effect"],
).assign(kind="transcription factor")


def table(sets, column):
    rows = [(name, gene) for name, genes in sets.items() for gene in genes]
    return pd.DataFrame(rows, columns=[column, "gene"])


def annotation(**given):
    empty = {
        "operons": ["operon", "gene"],
        "transcription_units": ["unit", "gene"],
        "regulation": ["regulator", "gene", "effect"],
        "functions": ["set", "gene"],
    }
    return {kind: pd.DataFrame(columns=columns) for kind, columns in empty.items()} | given


def test_copr_follows_the_papers_example():
    chunks = subsequences(table(OPERONS, "operon"), table(UNITS, "unit"), SETTINGS)
    assert list(chunks.values()) == [["bcsA"], ["bcsB", "bcsZ"], ["bcsC"], ["lone"]]


@pytest.mark.parametrize("seed", range(20))
def test_copr_joins_exactly_the_neighbours_that_no_unit_parts(seed):
    rng = np.random.default_rng(seed)
    genes = [f"g{number}" for number in range(12)]
    bounds = [sorted(rng.choice(13, 2, replace=False)) for _ in range(3)]
    units = {f"u{at}": genes[start:end] for at, (start, end) in enumerate(bounds)}
    chunks = list(
        subsequences(table({"operon": genes}, "operon"), table(units, "unit"), {}).values()
    )
    assert [gene for chunk in chunks for gene in chunk] == genes
    for left, right in pairwise(genes):
        unparted = all((left in unit) == (right in unit) for unit in units.values())
        assert any(left in chunk and right in chunk for chunk in chunks) == unparted


def test_tu_holds_the_operons_and_each_distinct_unit_once():
    assert list(transcription_units(table(OPERONS, "operon"), table(UNITS, "unit"), {})) == [
        "bcs",
        "lone",
        "inner",
    ]


def test_regulator_sets():
    assert targets(NETWORK, SETTINGS) == {"F(+)": ["a", "c"], "F(-)": ["b"], "G(-)": ["a", "b"]}
    assert targets(NETWORK, {"tf_sets": "per_factor"}) == {"F": ["a", "b", "c"], "G": ["a", "b"]}
    assert regulons(NETWORK, {}) == {"F": ["c"], "F, G": ["a", "b"]}
    assert sorted(strict_regulons(NETWORK, {}).values()) == [["a"], ["b"], ["c"]]


def test_only_go_terms_are_filtered_by_size_and_equal_sets_merge():
    sets = {"GO:0000001": ["a"], "GO:0000002": ["a", "b"], "GO:0000003": ["b", "a"], "map1": ["c"]}
    assert functional_sets(table(sets, "set"), SETTINGS) == {
        "GO:0000002": ["a", "b"],
        "map1": ["c"],
    }


def test_types_with_no_annotation_are_skipped_with_a_reason(noted):
    built = build_collections(annotation(regulation=NETWORK.assign(effect="?")), SETTINGS)
    assert list(built) == ["TF", "REG"]
    assert "SREG (strict regulons): The `regulation` table gives no effects" in noted()
    assert "OPR (operons): The study gives no `operons`" in noted()


def test_table_1_counts_a_shared_gene_once():
    row = summarise({"TF": targets(NETWORK, {"tf_sets": "per_factor"})}).iloc[0]
    assert row.tolist() == ["TF", 2, 3, 2.5, 2.5, 3]


def test_names_that_look_like_other_things_survive_storage(tmp_path):
    collections = {"OPR": {"007": ["NA", "1e5"], 'a "b"': ["null"]}}
    save_collections(collections, tmp_path / "sets.tsv")
    assert load_collections(tmp_path / "sets.tsv") == collections
