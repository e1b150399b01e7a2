"""A clean table with further columns, in any order and under other headers."""

from contextlib import suppress

import numpy as np
import pandas as pd
import pytest

from coregulon.errors import InputError
from coregulon.expression.from_table import read_measurements
from coregulon.identifiers import Resolver

SAMPLES = [
    ["wt_1", "wt_2", "wt_3", "mut_1", "mut_2", "mut_3"],
    ["milk_1", "milk_2", "milk_3", "raw_milk_1", "raw_milk_2", "raw_milk_3"],
    ["start", "early", "mid", "end", "batch", "chemostat"],
    ["a1", "a2", "a3", "a1_heat", "a2_heat", "a3_heat"],
]


def invented(rng, size=60):
    lengths = 3 * rng.integers(100, 900, size)
    starts = np.cumsum(lengths + rng.integers(10, 300, size)) - lengths
    genes = pd.DataFrame({"gene": [f"QX_{at:04}" for at in range(size)], "start": starts})
    genes["end"], genes["name"] = starts + lengths - 1, [f"zq{at}A" for at in range(size)]
    levels = rng.normal(-1, 1.5, (size, 1)) + np.repeat(rng.normal(0, 0.5, (size, 2)), 3, axis=1)
    means = np.exp(levels + rng.normal(0, 0.15, (size, 6))) * lengths[:, None]
    counts = rng.poisson(means * rng.uniform(0.7, 1.4, 6))
    return genes, pd.DataFrame(counts, columns=SAMPLES[rng.integers(len(SAMPLES))])


def decoys(genes, counts, rng):
    """Groups of columns that are no samples. Some have headers that give nothing away."""
    pick, lengths = rng.choice, genes["end"] - genes["start"] + 1
    per_base = counts.div(lengths, axis="index")
    tpm = (1e6 * per_base / per_base.sum()).round(3)
    left, right = pick([["Start position", "End position"], ["from", "to"], ["Anfang", "Ende"]])
    return [
        {left: genes["start"], right: genes["end"]},
        {pick(["Length", "bp", "Länge"]): lengths},
        {pick(["Nr", "index", "#"]): genes.index + 1},
        {pick(["Mean", "overall"]): counts.mean(axis="columns").round(2)},
        {pick(["Total", "all"]): counts.sum(axis="columns")},
        {"log2FoldChange": rng.normal(size=len(genes)), "padj": rng.random(len(genes))},
        {pick(["product", "Name"]): rng.choice(["a kinase", "a lyase"], len(genes))},
        {"Strand": rng.choice(["+", "-"], len(genes)), "note": "NA"},
        dict(tpm.add_suffix(pick(["_TPM", " (fpkm)", ".scaled"])).items()),
        dict(np.log2(counts + 1).round(4).add_prefix(pick(["log2_", "transformed."])).items()),
    ]


def disguised(genes, counts, rng):
    groups = [group for group in decoys(genes, counts, rng) if rng.random() < 0.3]
    label = rng.choice(["gene", "Locus Tag", "Systematic", "Kennung", "ID"])
    table = pd.concat([genes["gene"].rename(label), counts, *map(pd.DataFrame, groups)], axis=1)
    table = table[rng.permutation(table.columns)] if rng.random() < 0.7 else table
    return table.rename(columns=lambda name: name if name in counts else name.upper())


def read(file, genes):
    return read_measurements([file], Resolver(genes)).values


def test_decoys_and_order_give_the_same_values_or_a_refusal(saved):
    read_count = 0
    for seed in range(150):
        rng = np.random.default_rng(seed)
        genes, counts = invented(rng)
        file = saved(disguised(genes, counts, rng).to_csv(index=False))
        with suppress(InputError):
            values = read(file, genes if seed % 3 else pd.DataFrame())
            assert values.to_dict() == counts.set_axis(genes["gene"]).to_dict(), seed
            read_count += 1
    assert read_count > 135


@pytest.mark.parametrize("label", ["gene", "Systematic", ""])
def test_a_last_column_with_no_header_shifts_no_name(saved, label):
    genes, counts = invented(np.random.default_rng(0))
    table = counts.set_axis(genes["gene"]).assign(last=np.random.default_rng(1).random(60))
    text = f"{label},{','.join(SAMPLES[0])}\n{table.to_csv(header=False)}"
    with pytest.raises(InputError, match="column 8 has values but no header"):
        read(saved(text), genes)


@pytest.mark.parametrize("summary", ["mean", "median", "min", "max"])
def test_each_conditions_summary_is_set_aside(saved, summary):
    genes, counts = invented(np.random.default_rng(0))
    counts = counts.set_axis(genes["gene"]).set_axis(SAMPLES[0], axis="columns")
    means = {name: counts.filter(like=name).agg(summary, axis=1).round() for name in ("wt", "mut")}
    assert list(read(saved(counts.assign(**means).to_csv()), genes)) == SAMPLES[0]


@pytest.mark.parametrize("form", ["eco:{}", "lcl|c1_cds_{}_7", "{}_abcA", "ID=x;locus_tag={}"])
def test_identifiers_within_longer_ones(saved, form):
    genes, counts = invented(np.random.default_rng(0))
    file = saved(counts.set_axis(genes["gene"].map(form.format)).to_csv(sep="\t"))
    assert read(file, genes).index.tolist() == genes["gene"].tolist()


def test_a_lone_longer_identifier_is_another_gene(saved):
    genes = pd.DataFrame({"gene": ["PA0001", "PA0002", "PA0003"]})
    values = read(saved("gene,a\nPA0001,1\nPA0002,2\nPA0003.1,3\nodc,4"), genes)
    assert values.index.tolist() == ["PA0001", "PA0002", "PA0003.1", "odc"]


def test_a_samples_file_that_is_cut_short_is_refused(saved):
    files = [saved("x\t1\ny\t2\nz\t3", "a.txt"), saved("x\t1\ny\t2", "b.txt")]
    with pytest.raises(InputError, match=r"b\.txt: it ends at y.*cut short"):
        read_measurements(files, Resolver(pd.DataFrame()))
