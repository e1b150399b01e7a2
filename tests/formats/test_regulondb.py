"""RegulonDB's numbered layouts with invented rows: old, current, and renamed once more."""

import pytest

from coregulon.formats import regulondb
from coregulon.formats.table import TableFile
from coregulon.onboarding.recognise import format_of

OPERONS = "RDBO1|abcAB|1|900|forward|2|abcA;abcB|[e]|S"
UNITS = "RDBT1|abcAB|RDBO1|abcAB|abcA;abcB;|RDBP1|abcp||[e]||W|1"
LINKS = "RDBECOLITFC1|Reg|reg|RDBG1|abcA|-|S\nRDBECOLITFC1|Reg|reg|RDBG2|abcB|+|W"
SIGMAS = "sigma28|abcA|+|[e]|W\nsigma28|abcB|+||S"
GENES = "RDBG1|abcA|1|400|forward|oldA|[REFSEQ:b0001]\nRDBG2|abcB|410|900|forward||[REFSEQ:b0002]"
LAYOUTS = [
    (regulondb.read_operons, "operons", OPERONS, "operonId operonName firstGeneLeftPos "
     "lastGeneRightPos strand numberOfGenes operonGenes operonEvidence confidenceLevel"),
    (regulondb.read_units, "transcription_units", UNITS, "id name operonId operonName tuGenes "
     "promoterId promoterName terminatorIds tuEvidence addEvidence confidenceLevel PMIDs"),
    (regulondb.read_network, "regulation", LINKS, "regulatorId regulatorName RegulatorGeneName "
     "regulatedGeneId regulatedGeneName function confidenceLevel"),
    (regulondb.read_sigma_network, "regulation", SIGMAS,
     "sigmaName regulatedGeneName function promoterEvidence confidenceLevel"),
    (regulondb.read_genes, "genes", GENES,
     "geneId geneName leftEndPos rightEndPos strand geneSynonyms otherDbsGeneIds"),
]  # fmt: skip


@pytest.mark.parametrize(("read", "role", "rows", "header"), LAYOUTS)
def test_columns_may_be_renamed_or_moved(saved, read, role, rows, header):
    def file(names, rows):
        numbered = "|".join(f"{number}){name}" for number, name in enumerate(names, 1))
        return saved(f"# Terms\n{numbered} \n{rows} \n".replace("|", "\t"))

    names = header.split()
    expected = read(TableFile(file(names, rows)))
    genes = expected["name"] if role == "genes" else expected["names"].str[0]
    assert genes.tolist() == ["abcA", "abcB"]
    renamed = ["column"] * len(names), rows
    moved = ["added", *names], "\n".join(f"x y|{row}" for row in rows.splitlines())
    for variant in (names, rows), renamed, moved:
        assert read(TableFile(file(*variant))).equals(expected)
        assert format_of(TableFile(file(*variant))).role == role
