"""The validation on a stand-in for M3D: its real descriptions, with simulated values."""

import gzip
import zipfile

import numpy as np
import pandas as pd
from ruamel.yaml import YAML

from tests.real_data import ROOT, shared
from tests.workflow_runs import snakemake

BUILD = "E_coli_v4_Build_6"
VALIDATION = YAML(typ="safe").load(ROOT / "config/studies/paper.yaml")["validation"]
VALIDATION |= {
    key: str(ROOT / "config/studies" / VALIDATION[key]) for key in ("compounds", "strains")
}


def write_stand_in(folder):
    with zipfile.ZipFile(folder / "m3d.zip", "w") as archive:
        for kind in "experiment", "experiment_feature":
            name = f"{BUILD}.{kind}_descriptions"
            content = gzip.decompress(shared(f"data/m3d/{name}.gz").read_bytes())
            archive.writestr(f"{BUILD}/{name}", content)
    chips = pd.read_table(shared(f"data/m3d/{BUILD}.experiment_descriptions.gz"))["chip_name"]
    genes = pd.read_table(shared("data/m3d/first_16_chips.tsv"), index_col=0).index
    rng = np.random.default_rng(0)
    noise = rng.normal(0, 0.4, (len(genes), len(chips)))
    switched = (rng.random(noise.shape) < 0.3) & (rng.random((len(genes), 1)) < 0.6)
    values = rng.normal(8, 1, (len(genes), 1)) + 1.5 * switched + noise
    pd.DataFrame(values, genes, chips).round(3).to_csv(folder / "values.tsv", sep="\t")
    study = {
        "name": "stand-in",
        "organism": "Escherichia coli",
        "archives": {"m3d": "m3d.zip"},
        "expression": [{"name": "m3d", "matrix": "values.tsv"}],
        "annotation": {"genes": str(shared("data/ecoli-annotation/genomic.gff.gz"))},
        "validation": VALIDATION,
    }
    YAML().dump(study, folder / "study.yaml")
    return folder / "study.yaml"


def test_the_real_descriptions_give_media_and_alignments(tmp_path):
    snakemake(tmp_path, write_stand_in(tmp_path), "validation")
    results = tmp_path / "results/stand-in/validation"
    media = pd.read_table(results / "media.tsv", index_col="sample")
    assert len(media) == 907
    assert "yeast_extract" in media.loc["dinI_U_N0025_r1", "left_out"]
    assert not media["left_out"].str.contains("lacks|no exchange").any()
    growth = media["growth"]
    assert growth.filter(like="fnr_wtAnaerobic").max() < growth.filter(like="WT_MOPS_cipro").min()
    assert pd.read_table(results / "flux_alignment.tsv")["alignment"].between(0.2, 0.8).all()
