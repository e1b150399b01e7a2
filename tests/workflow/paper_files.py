"""Invented files in the layouts of the `paper` study's sources, by their real addresses.

To serve one more file, add to `served_files`; M3D's archive is made from `m3d_members`.
"""

import hashlib
import json
import shutil
from itertools import pairwise

import numpy as np
import pandas as pd
from ruamel.yaml import YAML

from tests.geo_files import Array, family_soft
from tests.real_data import ROOT
from tools import simulated_chips as chips
from tools.simulated_study import simulate_genes, simulate_network, simulate_values

GEO = "ftp.ncbi.nlm.nih.gov/geo/series"
GENOME = "ftp.ncbi.nlm.nih.gov/genomes/all/GCF/000/005/845/GCF_000005845.2_ASM584v2"
PACKAGES = "www.bioconductor.org/packages/3.18/data/annotation/src/contrib"
M3D = "E_coli_v4_Build_6"
GENES = simulate_genes(120, np.random.default_rng(0)).assign(
    gene=[f"b{number:04d}" for number in range(1, 121)],
    name=[f"y{first}{second}A" for first in "abcdefghijkl" for second in "abcdefghij"],
)
GENES.loc[10:13, "name"] = "rhaB", "araB", "narG", "ftsZ"  # those that the study plots
MEDIUM = [
    ("aeration", "aerobic", "", "list"),
    ("strain", "MG1655", "", "list"),
    *(
        (name, 10, "mM", "number")
        for name in ("glucose", "ammonium_sulfate", "potassium_phosphate_dibasic")
    ),
]
# Each series' folder, platforms, and format of CEL files.
SERIES = {
    "GSE6836": ("GSE6nnn", ["GPL199"], chips.text_cel),
    "GSE33147": ("GSE33nnn", ["GPL199"], chips.binary_cel),
    "GSE10160": ("GSE10nnn", ["GPL199", "GPL3154"], chips.binary_cel),
    "GSE35371": ("GSE35nnn", ["GPL3154"], chips.calvin_cel),
    "GSE21869": ("GSE21nnn", ["GPL199"], chips.binary_cel),
    "GSE17505": ("GSE17nnn", ["GPL199"], chips.text_cel),
    "GSE4778": ("GSE4nnn", ["GPL199"], None),
}
CONDITIONS = ["MG1655 t10", "MG1655 t20", "MG1063 t10", "MG1063 t20"]
NOT_ON_GPL3154 = 5  # the last genes


def platform(name):
    """Its chip, its title and its table. GPL3154 gives every other gene another strain's locus."""
    pairs = list(zip(GENES["gene"], GENES["name"], strict=True))
    if name == "GPL199":
        rows = [(f"{symbol}_{tag}_at", tag, symbol) for tag, symbol in pairs]
        chip, size = "Ecoli_ASv2", (56, 50)
    else:
        rows = [
            (f"17590{at:03d}_s_at", f"c{at:04d}" if at % 2 else tag, f"ECs{at:04d} /// {symbol}")
            for at, (tag, symbol) in enumerate(pairs[:-NOT_ON_GPL3154])
        ]
        chip, size = "E_coli_2", (50, 50)
    rows.append(("AFFX-BioB-5_at", "", ""))
    design = chips.design_chip(chip, *size, [row[0] for row in rows])
    return design, f"[{chip}] Affymetrix array", [("ID", "ORF", "Gene Symbol"), *rows]


def series_files(accession, folder, platforms, write_cel, rng):
    arrays, tables = [], {}
    for name in platforms:
        design, *tables[name] = platform(name)
        conditions = pd.DataFrame({"series": name, "phenotype": np.repeat(CONDITIONS, 3)})
        levels = simulate_values(GENES, conditions, rng).T
        for at, (condition, own) in enumerate(zip(conditions["phenotype"], levels, strict=True)):
            own = np.append(own[: len(design.pairs) - 1], 8)
            values = dict(zip(design.pairs, (2**own).round(1), strict=True))
            cel = write_cel and chips.packed(write_cel(design, chips.scan(design, own, rng)))
            sample = f"GSM{accession[3:]}{len(arrays):02d}"
            arrays.append(Array(sample, f"{condition}_r{at % 3 + 1}", name, values, cel))
    base = f"{GEO}/{folder}/{accession}"
    soft = chips.packed(family_soft(accession, tables, arrays))
    files = {f"{base}/soft/{accession}_family.soft.gz": soft}
    if write_cel:
        strays = [f"{arrays[0].accession}.CHP.gz", "notes.EXP", "GSM1.CEL.gz", "../../escape.CEL"]
        members = {array.file: array.cel for array in arrays} | dict.fromkeys(strays, b"stray")
        files[f"{base}/suppl/{accession}_RAW.tar"] = chips.tar(members)
    return files


def regulondb_files(rng):
    def answer(header, rows):
        numbered = [f"{number}){name}" for number, name in enumerate(header.split(), 1)]
        content = lines([numbered, *rows]).decode().replace("\n", " \n")
        return json.dumps({"data": {"getDataOfFile": {"content": content, "rdbVersion": "0.0"}}})

    # The first gene goes by a name that only RegulonDB's synonyms know.
    named = GENES.assign(name=["oldA", *GENES["name"][1:]])
    operons = [
        (name, own["start"].min(), own["end"].max(), list(own["name"]))
        for name, own in named.groupby("operon")
    ]
    links = simulate_network(named.assign(gene=named["name"]), rng).itertuples(index=False)
    answers = {
        "GeneProductAllIdentifiersSet": answer(
            "geneId geneName leftEndPos rightEndPos strand geneSynonyms otherDbsGeneIds",
            [
                (
                    f"RDB{one.Index}",
                    one.name,
                    one.start,
                    one.end,
                    "forward",
                    old,
                    f"[REFSEQ:{one.gene}]",
                )
                for one, old in zip(GENES.itertuples(), named["name"], strict=True)
            ],
        ),
        "OperonSet": answer(
            "operonId operonName firstGeneLeftPos lastGeneRightPos strand numberOfGenes "
            "operonGenes operonEvidence confidenceLevel",
            [
                (f"RDB{name}", name, left, right, "forward", len(genes), ";".join(genes), "", "S")
                for name, left, right, genes in operons
            ],
        ),
        "TUSet": answer(
            "id name operonId operonName tuGenes promoterId promoterName",
            [
                (f"RDBTU{name}", name, f"RDB{name}", name, ";".join(genes[1:]) + ";", "RDBP", "p")
                for name, _, _, genes in operons
                if len(genes) > 1
            ],
        ),
        "NetworkRegulatorGene": answer(
            "regulatorId regulatorName RegulatorGeneName regulatedGeneId regulatedGeneName "
            "function confidenceLevel",
            [(f"RDBECOLITFC{tf}", tf, tf, "RDB", gene, effect, "S") for tf, gene, effect in links],
        ),
        "NetworkSigmaGene": answer(
            "sigmaName regulatedGeneName function promoterEvidence confidenceLevel",
            [
                (f"sigma{28 + at % 2 * 42}", gene, "+", "", "W")
                for at, gene in enumerate(named["name"])
            ],
        ),
    }
    return {
        f"regulondb.ccg.unam.mx/graphql#{name}": text.encode() for name, text in answers.items()
    }


def annotation_files():
    genes = list(GENES.itertuples())
    gff = [
        ("NC_0", "RefSeq", "gene", one.start, one.end, ".", one.strand, ".",
         f"ID=gene-{one.gene};Name={one.name};gene={one.name};locus_tag={one.gene}")
        for one in genes
    ]  # fmt: skip
    gaf = [
        ("UniProtKB", f"P{one.Index}", one.name, "enables", f"GO:{one.Index % 6 + 1:07d}", "PMID:0",
         "IDA", "", "F", "", f"{one.name}|{one.gene}", "protein", "taxon:83333", "20000101", "X")
        for one in genes
    ]  # fmt: skip
    terms = "".join(f"\n[Term]\nid: GO:{term:07d}\nname: term {term}\n" for term in range(1, 7))
    pairs = [
        (at, at + 1, one.gene, other.gene, one.name, other.name,
         *(("TRUE", 0.9) if one.operon == other.operon and at % 7 else ("FALSE", 0.1)))
        for at, (one, other) in enumerate(pairwise(genes))
    ]  # fmt: skip
    pair_header = ("Gene1", "Gene2", "SysName1", "SysName2", "Name1", "Name2", "bOp", "pOp")
    return {
        f"{GENOME}/GCF_000005845.2_ASM584v2_genomic.gff.gz": chips.packed(
            lines([["##gff-version 3"], *gff])
        ),
        "current.geneontology.org/annotations/gaf/ECOLI-uniprot.gaf.gz": chips.packed(
            lines([["!gaf-version: 2.2"], *gaf])
        ),
        "current.geneontology.org/ontology/go-basic.obo": f"format-version: 1.2\n{terms}".encode(),
        "rest.kegg.jp/link/pathway/eco": lines(
            (f"eco:{one.gene}", f"path:eco{one.Index % 5:05d}") for one in genes
        ),
        "rest.kegg.jp/list/pathway/eco": lines(
            (f"eco{number:05d}", f"Pathway {number} - Escherichia coli") for number in range(5)
        ),
        "www.microbesonline.org/operons/gnc511145.named": lines([pair_header, *pairs]),
    }


def m3d_members(rng):
    arrays = [f"experiment{at // 2}_r{at % 2 + 1}" for at in range(40)]
    experiments = [name.rpartition("_")[0] for name in arrays]
    values = simulate_values(GENES, pd.DataFrame({"series": "", "phenotype": experiments}), rng)
    probes = GENES["name"] + "_" + GENES["gene"] + "_15"
    return {
        f"{M3D}_chips907probes4297.tab": lines([
            (f"{M3D}:genes", *arrays), *zip(probes, *values.round(4).T, strict=True)
        ]),
        f"{M3D}.probe_set_descriptions": lines([
            ("probe_set_name", "locus", "gene_symbol", "friendly_name"),
            *zip(probes, GENES["gene"], GENES["name"], GENES["name"], strict=True),
        ]),
        f"{M3D}.experiment_descriptions": lines([
            ("chip_name", "experiment_name", "description"),
            *((*names, "aeration:aerobic") for names in zip(arrays, experiments, strict=True)),
        ]),
        f"{M3D}.experiment_feature_descriptions": lines([
            ("experiment_name", "feature_name", "value", "feature_units", "feature_type"),
            *((name, *feature) for name in dict.fromkeys(experiments) for feature in MEDIUM),
        ]),
    }  # fmt: skip


def served_files():
    """Every file's content, by `/<host>/<path>`."""
    rng = np.random.default_rng(1)
    files = annotation_files() | regulondb_files(rng)
    for accession, details in SERIES.items():
        files |= series_files(accession, *details, rng)
    for design, _, _ in map(platform, ("GPL199", "GPL3154")):
        files[f"{PACKAGES}/{design.package}_2.18.0.tar.gz"] = chips.cdf_package(design)
    members = {f"{M3D}/{name}": content for name, content in m3d_members(rng).items()}
    files[f"m3d.mssm.edu/norm/{M3D}.tar.gz"] = chips.packed(chips.tar(members))
    return {f"/{address}": content for address, content in files.items()}


def write_paper_study(folder, server):
    """The shipped study, with the served files' checksums and with the server as every mirror."""
    study = YAML(typ="safe").load(ROOT / "config/studies/paper.yaml")
    hosts = {path.split("/")[1] for path in server.files}

    def renew_checksums(node):
        if isinstance(node, dict) and "url" in node:
            content = server.files["/" + node["url"].partition("://")[2]]  # or it is not mirrored
            for algorithm in node.keys() & {"md5", "sha256"}:
                node[algorithm] = hashlib.new(algorithm, content).hexdigest()
        elif isinstance(node, dict | list):
            for child in node.values() if isinstance(node, dict) else node:
                renew_checksums(child)

    renew_checksums(study)
    mirrors = {
        f"{scheme}://{host}": f"{server.url}/{host}"
        for host in sorted(hosts)
        for scheme in ("http", "https")
    }
    shutil.copytree(ROOT / "config", folder / "config", dirs_exist_ok=True)
    path = folder / "config/studies/paper.yaml"
    path.write_text(json.dumps(study | {"download": {"mirrors": mirrors, "backoff": 0}}, indent=1))
    return path


def lines(rows):
    return "".join("\t".join(map(str, row)) + "\n" for row in rows).encode()
