import pandas as pd
import pytest

import coregulon
from coregulon.formats.wiki_markup import without_markup

GENES = ["g1", "g2", "g3", "g4"]
MATRIX = pd.DataFrame({"a": [5.5, 7.1, 9.2, 11.3], "b": [5.7, 7.4, 9.1, 11.0]}, GENES)


@pytest.mark.parametrize(
    ("cell", "plain"),
    [
        ("[SW|RNA polymerase] beta' subunit", "RNA polymerase beta' subunit"),
        (f"inhibitor of pro-[[protein|{'A1' * 20}|sigma-K]]", "inhibitor of pro-sigma-K"),
        (f"activator of [[protein|{'A1' * 20}]]", "activator of [unnamed protein]"),
        ("[acyl-carrier-protein] 3''-synthase", "[acyl-carrier-protein] 3''-synthase"),
    ],
)
def test_links_become_their_labels(cell, plain):
    assert without_markup(cell) == plain


@pytest.mark.parametrize(
    ("cells", "operons"),
    [
        (["x, v->x", "v->x", "v->x", "y"], {"v->x": GENES[:3], "x": ["g1"], "y": ["g4"]}),
        (["v, w", "v, w", "x, y", "x, y"], {"v, w": GENES[:2], "x, y": GENES[2:]}),
    ],
)
def test_a_cell_lists_operons_only_if_others_name_them(cells, operons):
    table = pd.DataFrame({"gene": GENES, "operon": cells})
    found = coregulon.read_study(matrix=MATRIX, operons=table).gene_sets["OPR"]
    assert list(found.items()) == list(operons.items())


def test_a_later_file_gives_the_products_that_the_first_lacks(tmp_path):
    for name, products in ("first", ["kinase", "", "", ""]), ("later", list("abcd")):
        pd.DataFrame({"locus_tag": GENES, "product": products}).to_csv(
            tmp_path / f"{name}.csv", index=False
        )
    study = coregulon.read_study(
        matrix=MATRIX, genes=[tmp_path / "first.csv", tmp_path / "later.csv"]
    )
    assert study.genes["product"].tolist() == ["kinase", "b", "c", "d"]
