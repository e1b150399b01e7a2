import gzip

import numpy as np
import pytest

from coregulon.errors import InputError
from coregulon.formats.table import TableFile
from coregulon.formats.text import MIB, read_text
from tests.saved_forms import random_form, workbook

WANTED = {"sample": ("sample", "sampleid"), "phenotype": ("phenotype",)}
ROWS = [["sample", "phenotype"], ["s1", "42 °C, µM"], ["007", "NA"], ["#3", 'say "a"; b']]


def read(file):
    table = TableFile(file).require(WANTED)
    return [list(WANTED), *table[list(WANTED)].to_numpy().tolist()]


@pytest.mark.parametrize("seed", range(100))
def test_every_saved_form_gives_the_clean_table(saved, seed):
    assert read(saved(random_form(ROWS, np.random.default_rng(seed)))) == ROWS


@pytest.mark.parametrize(
    "text",
    [
        " Sample ID ,PHENOTYPE\na,x\n",
        "sample phenotype\n1 a x\n",
        "phenotype,remark,sample\nx,,a",
        "sep=;\nsample;phenotype;;\na;x;;\n;;;\n",
        ",,\n,sample,phenotype\n,a,x\n",
        "#sample\tphenotype\na\tx",
        "sample,phenotype\nsample,phenotype\na,x\n",
        "sample,phenotype\na,x,\n",
        'sample,phenotype,remark\na,x,"two\nlines"\n',
    ],
)
def test_layouts(saved, text):
    assert read(saved(text))[1:] == [["a", "x"]]


def test_the_study_can_name_the_columns(saved):
    file = saved("sample,Medium,phenotype\na,x,y", columns={"phenotype": "medium"})
    assert read(file)[1:] == [["a", "x"]]


def test_the_sheet_with_the_headers_is_found_and_two_are_not_guessed_between(saved):
    assert read(saved(workbook(Notes=[["hello"]], Samples=ROWS))) == ROWS
    both = workbook(Old=ROWS[:2], New=ROWS)
    with pytest.raises(InputError, match=r"several sheets.*Old, New"):
        read(saved(both))
    assert read(saved(both, sheet="new")) == ROWS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ("sample,phenotype\n", "line 1: no rows follow"),
        ("sample,medium\na,x", "no header with the columns phenotype, sample.*line 1 has: sample"),
        ("sample,phenotype\na,x\nb,x,y\nc,x", "line 3: 3 cells under a header of 2"),
        ('sample,phenotype\na,"x\nb,y\nc,z', "line 2: a quote"),
        ("sample,phenotype,phenotype\na,x,y", "line 1: two different columns"),
        (gzip.compress(b"sample,phenotype\n" * 99)[:-9], "gzip data is damaged"),
        (b"\x89PNG\x00\x00", "not a text file"),
        (b"PK\x03\x04 and no more", "not a readable .xlsx"),
    ],
)
def test_faults(saved, content, message):
    with pytest.raises(InputError, match=f"table.txt.*{message}"):
        read(saved(content))


def test_a_gzip_bomb_is_refused_at_the_limit(saved):
    bomb = gzip.compress(b"0" * MIB) * 100_000
    with pytest.raises(InputError, match="past the limit of 4 MiB"):
        read_text(saved(bomb).path, 4 * MIB)
