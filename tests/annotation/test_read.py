"""Every layout, on invented rows."""

import pandas as pd
import pytest

from coregulon.annotation.genes import read_genes
from coregulon.annotation.read import read_annotation
from coregulon.errors import InputError
from coregulon.formats.network import parse_effect
from coregulon.gene_sets.collection import group_genes
from coregulon.gene_sets.regulator_based import factor_links
from coregulon.identifiers import Resolver

GENES = pd.DataFrame(
    [("x0001", "abcA", "oldA", 10), ("x0002", "abcB", "", 500), ("x0003", "defC", "", 2000)],
    columns=["gene", "name", "synonyms", "start"],
)
A, B, C = GENES["gene"]
COMMENTS = '# Licence, "terms\n#\n\n# Columns:\n# (1) Name\n'
GFF = """\
##gff-version 3
c1\tsrc\tregion\t1\t900\t.\t+\t.\tID=c1
c1\tsrc\tgene\t10\t400\t.\t+\t.\tID=gene-x0001;Name=abcA;locus_tag=x0001;old_locus_tag=o1%2Co2;gene_synonym=oldA
c1\tsrc\tCDS\t10\t400\t.\t+\t0\tID=cds-P1;Parent=gene-x0001;product=kinase%2C putative
c1\tsrc\tCDS\t500\t800\t.\t-\t0\tID=x0002;gene=abcB
##FASTA
>c1
ACGT
"""


@pytest.fixture
def read(saved):
    def read(kind, *texts, excluded=()):
        files = [saved(text, f"file{at}.txt") for at, text in enumerate(texts)]
        return read_annotation(kind, files, Resolver(GENES), excluded)

    return read


def tabs(text):
    return text.replace("|", "\t")


@pytest.mark.parametrize(
    "text",
    [
        "operon,gene\n1,abcB\n1,oldA\n2,x0003",
        "operon,genes,confidence\nabc,abcA abcB,1\ndef,defC,1\nTotal,,2",
        "Operon;Genes\nabc;abcA, abcB\ndef;defC",
        "operon,genes\nabc,abcA-abcB\ndef,defC",
        "operon,genes\nabc,x0001/x0002\ndef,defC",
        "operon,genes\nabc,abcAB\ndef,defC",
        ",gene_name,operon\nx0001,same,abc\nx0002,same,abc\nx0003,same,def\nx0004,same,",
        tabs(
            "OperonID|GI|Synonym|Start|Product\n7|11|x0001|10|-\n7|12|x0002|500|-\n8|13|x0003|9|-"
        ),
        tabs("Operon|GeneName|Locus Name|GI\n1|abcA|X_0001|5\n1|newB|X_0002|6\n2|defC|X_0003|7"),
        tabs("Operon|IdGene|Type\n1\n|x0001|CDS\n|x0002|CDS\n2\n|x0003|CDS"),
        tabs("SysName1|SysName2|Pred\nx0001|x0002|1\nx0002|x0003|0\n|x0001|0"),
        COMMENTS + tabs("abcAB|10|900|forward|2|oldA,abcB|[ev]\ndefC|2000|2500|reverse|1|defC|"),
        COMMENTS
        + "a line without its mark\n"
        + tabs("1)operonId|2)operonName|7)operonGenes|9)confidenceLevel \n")
        + tabs("RDB1|same|abcB;abcA;|S \nRDB2|same|defC|W "),
    ],
)
def test_operon_layouts(read, text):
    assert list(group_genes(read("operons", text), "operon").values()) == [[A, B], [C]]


def test_a_joined_name_is_taken_apart_only_if_most_parts_are_known(read):
    table = read("operons", "operon,genes\n1,abcAB-defC-newD\n2,abcA-like\n3,abcB-1\n4,newAB")
    genes = [[A, B, C, "newD"], ["abcA-like"], ["abcB-1"], ["newAB"]]
    assert list(group_genes(table, "operon").values()) == genes


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("operon;gene;confidence\n1;abcA;0,8\n1;abcB;80%\n2;defC;", [0.8, 0.8, 1]),
        (
            tabs("SysName1|SysName2|bOp|pOp\nx0001|x0002|TRUE|.9\nx0002|x0003|FALSE|.1"),
            [0.9, 0.9, 1],
        ),
        (tabs("ab|1|9|forward|2|abcA,abcB|[e]|Strong\nc|1|9|forward|1|defC||"), [0.9, 0.9, 0.7]),
    ],
)
def test_operon_confidence(read, text, expected):
    assert read("operons", text)["confidence"].tolist() == expected


def test_two_files_may_number_their_operons_alike(read):
    table = read("operons", "operon,gene\n1,abcA\n1,abcB", "operon,gene\n1,defC")
    assert table["operon"].nunique() == 2


@pytest.mark.parametrize(
    "text",
    [
        "unit,gene\nu,abcA\nu,abcB",
        COMMENTS + tabs("ECK1|abcAB|abcAB|oldA,abcB|p1|[e]|Weak\nECK1|abcAB|abcAB|oldA,abcB|p2||"),
        tabs("1)tuId|2)tuName|3)operonId|4)operonName|5)tuGenes \nRDB1|ab|RDB2|ab|abcA;abcB; "),
    ],
)
def test_unit_layouts(read, text):
    assert list(group_genes(read("transcription_units", text), "unit").values()) == [[A, B]]


@pytest.mark.parametrize(
    "text",
    [
        "TF,Target,Effect\nReg,abcA,+\nreg,abcB,dual\nSig,defC,+",
        "regulon,regulator,regulator locus tag,mode,gene,locus tag\n"
        "r,Reg,x0003,activation,abcA,X_0001\nr,Reg,x0003,termination/antitermination,abcB,X_0002\n"
        "s,Other,x0003,sigma factor,defC,X_0003",
        COMMENTS + tabs("Reg|oldA|+|[ev]\nReg|abcB|+-|[ev]"),
        COMMENTS + tabs("Reg|oldA|+|[ev]|Weak|\nReg|abcB|+-|[ev]|Strong|"),
        (COMMENTS + "# \xe9\n").encode("latin-1")
        + tabs("ECK1|Reg|ECK2|abcA|+|[e]|W|\nECK1|Reg|ECK3|abcB|+|||\n").encode()
        + tabs("ECK1|Reg|ECK3|abcB|-|||").encode(),
        tabs(
            "1)regulatorId|2)regulatorName|3)RegulatorGeneName|4)regulatedId|5)regulatedName|"
            "6)function|7)confidenceLevel \nRDBECOLITFC1|Reg|reg|RDB2|abcA|+|S \n"
            "RDBECOLITFC1|Reg|reg|RDB3|abcB|-+|S \nRDBECOLIPDC1|RnaA|rnaA|RDB4|defC||W "
        ),
    ],
)
def test_network_layouts(read, text):
    table = read("regulation", text, excluded=["sig"])
    assert factor_links(table).iloc[:, :3].to_numpy().tolist() == [
        ["Reg", A, "+"],
        ["Reg", B, "+-"],
    ]


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("negative autoregulation", "-"),
        ("anti-activation", "-"),
        ("processive antitermination", "+"),
        ("mRNA destabilization", "-"),
        ("mRNA binding", "?"),
        ("Activator", "+"),
        ("-1", "-"),
        ("0.25", "+"),
        ("0.0", "?"),
        ("inactivation", "-"),
        ("REP", "-"),
        ("", "?"),
        ("antisense RNA", "?"),
    ],
)
def test_free_text_effects(text, effect):
    assert parse_effect(text) == effect


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("set,gene\nuptake,abcA\nuptake,abcB", "uptake"),
        ("uptake\tabout it\tabcA\tabcB\nuptake\t\tabcA\n", "uptake"),
        ("org:x0001\tpath:org00010\norg:x0002\tpath:org00010", "org00010"),
        ("# emapper\n#query\tGOs\tKEGG_Pathway\nx0001\t-\tko00010,map00010\t+\nx0002\t-\tko00010",
         "map00010"),
        ("!gaf-version: 2.2\n" + "".join(
            f"DB\tP{n}\tnew{n}\t{qualifier}\tGO:0000001\tref\tIDA\t\tF\t\tECK1|x000{n}\tgene\n"
            for n, qualifier in [(1, "enables"), (2, ""), (3, "NOT|enables")]
        ), "GO:0000001"),
    ],
)  # fmt: skip
def test_function_layouts(read, text, name):
    assert group_genes(read("functions", text), "set") == {name: [A, B]}


def test_an_ontology_adds_ancestors_and_titles_and_so_does_keggs_list(read):
    obo = (
        "format-version: 1.2\n[Term]\nid: GO:0000001\nname: child\nalt_id: GO:0000009\n"
        "relationship: part_of GO:0000002 ! whole\nrelationship: regulates GO:0000004\n"
        "[Term]\nid: GO:0000002\nname: whole\nis_a: GO:0000003 ! top\n"
    )
    titles = "org00010\tGlycolysis - A bacterium\n"
    table = read("functions", "set,gene\nGO:0000009,abcA\norg00010,abcA", obo, titles)
    expected = ["GO:0000001 child", "GO:0000002 whole", "GO:0000003", "org00010 Glycolysis"]
    assert table["set"].tolist() == expected


def test_gff(saved):
    genes = read_genes([saved(GFF)]).set_index("gene")
    assert genes.loc[A].tolist() == [
        "abcA", "o1|o2", "cds-P1|oldA", "kinase, putative", "c1", 10, 400, "+",
    ]  # fmt: skip
    assert genes.loc[B, ["name", "strand"]].tolist() == ["abcB", "-"]


@pytest.mark.parametrize(
    "text",
    [
        "locus_tag,gene_name,synonyms\nx0002,abcB,oldB;older",
        COMMENTS
        + tabs("ECK1|oldB|x0002|500|800|reverse|thing||\nECK1|oldB|x0002|500|800|reverse|||"),
        tabs(
            "1)geneId|2)geneName|3)leftEndPos|4)rightEndPos|5)strand|6)geneSynonyms|"
            "7)otherDbsGeneIds \nRDB1|newB|500|800|reverse|EG1,oldB|[ASAP:1][REFSEQ:x0002] "
        ),
    ],
)
def test_a_second_file_of_genes_adds_synonyms(saved, text):
    genes = read_genes([saved(GFF, "genes.gff"), saved(text)])
    assert Resolver(genes).resolve("oldB") == B


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        ("operons", "operon,gene,confidence\n1,abcA,90", "line 2: the confidence '90'"),
        ("operons", "operon,gene\n1,abcA\n1,1-Mar", "line 3: the gene '1-Mar'"),
        ("operons", "operon,gene\n1,abcA\n,abcB\n2,defC\n,x0004", "line 3: the operon is blank"),
        ("operons", "operon,gene\n1,b1\n1,b2", "only 0 of its 2 genes"),
        ("regulation", "a,b\nReg,abcA", "no header with the columns gene, regulator"),
        ("functions", "a,b\nx,abcA", "no header with the columns gene, set"),
    ],
)
def test_faults(read, kind, text, message):
    with pytest.raises(InputError, match=f"file0.txt.*{message}"):
        read(kind, text)
