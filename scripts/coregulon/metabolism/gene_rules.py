"""A reaction's gene rule: a gene, or `["and" | "or", rule, rule, ...]`."""

from collections.abc import Collection, Mapping
from functools import reduce
from typing import Any

import numpy as np

Rule = str | list[Any]


def genes_of(rule: Rule) -> set[str]:
    return {rule} if isinstance(rule, str) else set().union(*map(genes_of, rule[1:]))


def needed_genes(rule: Rule, deleted: Collection[str]) -> set[str] | None:
    """The genes whose loss alone would break the rule; None if `deleted` has broken it."""
    if isinstance(rule, str):
        return None if rule in deleted else {rule}
    parts = [needed_genes(part, deleted) for part in rule[1:]]
    working = [part for part in parts if part is not None]
    if rule[0] == "and":
        return set.union(*working) if len(working) == len(parts) else None
    return set.intersection(*working) if working else None


def rule_activity(rule: Rule, activity: Mapping[str, np.ndarray]) -> np.ndarray:
    """A complex is as active as its least active gene, and isozymes as their most active one.

    An unmeasured gene counts as active, so that a lack of data never shuts a reaction.
    """
    if isinstance(rule, str):
        return activity.get(rule, np.ones(1))
    join = np.minimum if rule[0] == "and" else np.maximum
    return reduce(join, (rule_activity(part, activity) for part in rule[1:]))
