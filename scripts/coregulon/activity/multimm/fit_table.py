"""The fits as a table for users, with a row for each gene."""

import numpy as np
import pandas as pd

from coregulon.activity.methods import Calls
from coregulon.activity.multimm.names import VARIANTS


def fit_table(calls: Calls) -> pd.DataFrame:
    """Columns that start with `unimm_` describe the gene alone; `multimm_`, its set's fit."""
    sets, of_gene = calls.sets, calls.sets.set_of_gene
    columns = {
        "gene": calls.genes,
        "set": np.array(sets.names)[of_gene],
        "set_size": np.bincount(of_gene)[of_gene],
        "confidence": sets.confidence[of_gene],
    }
    for model, fit_of_gene in ("unimm", np.arange(len(of_gene))), ("multimm", of_gene):
        fits = calls.fits[model]
        per_fit = {
            "samples": [fit.samples for fit in fits],
            "ln_k": [fit.ln_k for fit in fits],
            **{f"c_{variant}": calls.changing[f"{model}_{variant}"] for variant in VARIANTS},
            "pi": [fit.pi for fit in fits],
        }
        per_gene = {
            "mean_inactive": [fit.means[0] for fit in fits],
            "mean_active": [fit.means[1] for fit in fits],
            "sd": [np.sqrt(fit.covariance.diagonal()) for fit in fits],
        }
        # Joining the fits lists the genes set by set.
        place = np.argsort(np.argsort(fit_of_gene, kind="stable"))
        for name, values in per_fit.items():
            columns[f"{model}_{name}"] = np.asarray(values)[fit_of_gene]
        for name, parts in per_gene.items():
            columns[f"{model}_{name}"] = np.concatenate(parts)[place]
    return pd.DataFrame(columns).round(6)
