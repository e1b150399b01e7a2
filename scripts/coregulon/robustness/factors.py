"""The genes that encode the transcription factors."""

import re
from collections.abc import Iterable

from coregulon.errors import examples
from coregulon.identifiers import Resolver
from coregulon.notes import note


def factor_genes(regulators: Iterable[str], resolver: Resolver) -> list[str]:
    """A regulator is a gene's name (Fur, H-NS), or a complex of several (FlhD;FlhC, CRP-cAMP)."""
    found = {name: _genes_of(name, resolver) for name in sorted(set(regulators))}
    subject = "Transcription factors as single genes"
    if not found:
        note("skipped", subject, "The study has no network. Give one as `regulation`.")
    elif unknown := [name for name, genes in found.items() if not genes]:
        note(
            "skipped",
            subject,
            f"{len(unknown):,} of {len(found):,} regulators name no known gene: "
            f"{examples(unknown)}. Add them as synonyms to the study's `genes`.",
        )
    return sorted(set().union(*found.values()))


def _genes_of(regulator: str, resolver: Resolver) -> set[str]:
    if gene := resolver.resolve(regulator) or resolver.resolve(regulator.replace("-", "")):
        return {gene}
    return set(filter(None, map(resolver.resolve, re.split(r"[-;,+/]\s*", regulator))))
