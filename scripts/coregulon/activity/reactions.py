"""Carry gene activities through a metabolic model's gene rules."""

import pandas as pd

from coregulon.metabolism.gene_rules import rule_activity
from coregulon.metabolism.network import Network
from coregulon.metabolism.settings import has_model
from coregulon.study.data import Study


def reaction_activity(network: Network, states: pd.DataFrame) -> pd.DataFrame:
    """Reactions × samples, for the reactions that have a gene in `states` (genes × samples).

    A blank counts as active, as an unmeasured gene does.
    """
    activity = dict(zip(states.index, states.fillna(1).to_numpy(), strict=True))
    rows = {
        reaction: rule_activity(rule, activity)
        for reaction, rule in network.rules.items()
        if not activity.keys().isdisjoint(network.reaction_genes[reaction])
    }
    return pd.DataFrame(list(rows.values()), list(rows), states.columns)


def scope(study: Study) -> str | None:
    return "the metabolic model's reactions" if has_model(study.settings) else None
