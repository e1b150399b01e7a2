"""An invented RNA-seq series, with its files at GEO's paths."""

import numpy as np
import pandas as pd

from tools.simulated_chips import packed

GEO = "ftp://ftp.ncbi.nlm.nih.gov/geo"
SAMPLES = {f"GSM{at + 1}": f"{['WT', 'fur'][at // 3]} rep{at % 3 + 1}" for at in range(6)}
_RANDOM = np.random.default_rng(0)
_MEANS = np.exp(_RANDOM.normal(5, 2, (600, 1)) + _RANDOM.normal(0, 0.4, (600, 2)).repeat(3, axis=1))
COUNTS = pd.DataFrame(
    _RANDOM.poisson(_MEANS * _RANDOM.uniform(1, 3, 6)),
    pd.Index([f"b{at:04d}" for at in range(600)], name="gene"),
    [title.replace(" rep", "_") for title in SAMPLES.values()],
)
TPM = (COUNTS / COUNTS.sum() * 1e6).round(3)


def served_series(whole=None, each=None, listed=()):
    """GSE1's files. `whole` and `each` give tables by their names' endings."""
    files = {}

    def offer(path, table, **options):
        separator = "," if ".csv" in path else "\t"
        files[path] = packed(table.to_csv(sep=separator, **options).encode())
        return GEO + path

    folder = "/series/GSEnnn/GSE1"
    addresses = [offer(f"{folder}/suppl/GSE1_{n}.gz", table) for n, table in (whole or {}).items()]
    addresses += [f"{GEO}{folder}/suppl/GSE1_RAW.tar"] * bool(each)
    lines = ["^SERIES = GSE1", *(f"!Series_sample_id = {sample}" for sample in SAMPLES)]
    lines += [f"!Series_supplementary_file = {address}" for address in [*addresses, *listed]]
    lines += ["^PLATFORM = GPL1", "!Platform_title = Illumina NextSeq 500"]
    for (sample, title), column in zip(SAMPLES.items(), COUNTS, strict=True):
        start = f"/samples/GSMnnn/{sample}/suppl/{sample}_{column}"
        own = [offer(f"{start}_{n}.gz", t[column], header=False) for n, t in (each or {}).items()]
        lines += [f"^SAMPLE = {sample}", f"!Sample_title = {title}", "!Sample_platform_id = GPL1"]
        lines += ["!Sample_library_strategy = RNA-Seq", "!Sample_data_row_count = 0"]
        lines += [
            f"!Sample_supplementary_file_{at} = {one}" for at, one in enumerate(own or ["NONE"], 1)
        ]
    files[f"{folder}/soft/GSE1_family.soft.gz"] = packed("\n".join(lines).encode())
    return files


def mirror(server):
    return {"mirrors": {GEO.replace("ftp:", "https:"): server.url}, "backoff": 0}
