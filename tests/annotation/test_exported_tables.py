"""Annotation as databases and annotation programs export it."""

import pandas as pd
import pytest

from coregulon.annotation.genes import read_genes
from coregulon.annotation.read import read_annotation
from coregulon.errors import InputError
from coregulon.formats.regulator_kinds import COMPOUND, FACTOR, RIBOSWITCH, SIGMA, SMALL_RNA
from coregulon.identifiers import Resolver


def links(kind, file):
    return read_annotation(kind, [file], Resolver(pd.DataFrame()), []).to_numpy().tolist()


@pytest.mark.parametrize(
    "text",
    [
        "Begin\tEnd\tOrientation\tName\tSymbol\tLocus tag\n900\t1200\tminus\ta kinase\tabcA\tx1",
        "Gene Name\tAccession-1\tLeft-End-Position\tRight-End-Position\tDirection\n"
        "abcA\tx1\t900\t1200\t-",
        "locus_tag;name;start;end\nx1;abcA;1.200;900",
        "c\t.\tgene\t900\t950\t.\t-\t.\tID=x1;Name=abcA\nc\t.\tgene\t990\t1200\t.\t-\t.\tID=x1",
        "c\t.\tgene\t900\t1200\t.\t-\t.\tID=x1;Name=abcA\nc\t.\tgene\t99000\t99100\t.\t-\t.\tID=x1",
    ],
)
def test_genes(saved, text):
    genes = read_genes([saved(text)])[["gene", "name", "start", "end", "strand"]]
    assert genes.to_numpy().tolist() == [["x1", "abcA", 900, 1200, "-"]]


def test_a_gtf_gives_every_repeat_of_a_key(saved):
    tags = (
        'gene_id "x1"; old_locus_tag "a"; old_locus_tag "b"; db_xref "GeneID:77"; product "p; q";'
    )
    genes = read_genes([saved(f"c\t.\tgene\t1\t9\t.\t+\t.\t{tags}")])
    assert genes.loc[0, ["old_ids", "synonyms", "product"]].tolist() == ["a|b", "77", "p; q"]


def test_a_genbank_file_is_not_taken_for_a_table_of_loci(saved):
    with pytest.raises(InputError, match=r"GenBank file is cut short"):
        read_genes([saved("LOCUS       c  900 bp    DNA\nDEFINITION  A genome")])


def test_biocycs_units_may_share_a_name(saved):
    file = saved("Transcription-Units\tGenes of transcription unit\nab\tx // y\nab\ty")
    assert links("transcription_units", file) == [["ab", "x"], ["ab", "y"], ["ab (2)", "y"]]


@pytest.mark.parametrize(
    ("text", "sets"),
    [
        ("Pathways\tGenes of pathway\nglycolysis I, II\tx", ["glycolysis I, II"]),
        ("gene\tpathway\nx\tmap00010,map00020", ["map00010", "map00020"]),
        ("x\tGO:0000001, GO:0000002", ["GO:0000001", "GO:0000002"]),
        ("Entry\tGene Names (ordered locus)\tGene Ontology IDs\nP1\tx\tGO:0000001", ["GO:0000001"]),
    ],
)
def test_functions(saved, text, sets):
    assert links("functions", saved(text)) == [[name, "x"] for name in sets]


def test_the_words_in_a_tables_cells_are_not_taken_for_a_gmt_files_genes(saved):
    with pytest.raises(InputError, match="found no header"):
        links("functions", saved("Entry,Full protein names\nP1,a kinase of x\nP2,the lyase of y"))


def test_a_sigma_factor_is_marked_and_activates(saved):
    assert links("regulation", saved("regulator,gene,mode\nSigB,x,sigma factor")) == [
        ["SigB", "x", "+", "sigma factor"]
    ]


@pytest.mark.parametrize("kind", ["functions", "operons"])
def test_every_faulty_file_of_a_list_is_named(saved, kind):
    files = [saved("a,b\n1,2", "one.csv"), saved("", "two.csv")]
    with pytest.raises(InputError, match=r"one\.csv: found no header.*\n.*two\.csv: .* empty"):
        read_annotation(kind, files, Resolver(pd.DataFrame()), [])


@pytest.mark.parametrize(
    ("text", "effects", "kinds"),
    [
        ("source,target,weight\nA,x,1.0\nB,x,-0.5", "+-", [FACTOR, FACTOR]),
        ("source,target,weight\nA,x,1.0\nB,x,0.5", "??", [FACTOR, FACTOR]),
        ("tf,gene,sign,mechanism\nA,x,1,sigma factor\nB,x,,inactivation", "+-", [SIGMA, FACTOR]),
        ("regulator,trn_type,gene\nA,Compound,x\nB,sRNA,x", "??", [COMPOUND, SMALL_RNA]),
        (
            "tf,gene,function\nA,x,a sigma factor\nA,y,a repressor\nA,z,a kinase",
            "???",
            [FACTOR] * 3,
        ),
        ("regulator,gene\nT-box,x\nsigH,x", "?+", [RIBOSWITCH, SIGMA]),
    ],
)
def test_effects_and_kinds_wherever_they_stand(saved, text, effects, kinds):
    found = links("regulation", saved(text))
    assert ("".join(row[2] for row in found), [row[3] for row in found]) == (effects, kinds)
