"""The one place where locus tags, old locus tags, names and synonyms meet."""

import re
from collections.abc import Iterable, Sequence

import pandas as pd

from coregulon.errors import InputError, examples
from coregulon.files import PathLike
from coregulon.formats.input_file import InputFile
from coregulon.notes import note
from coregulon.store import load_table

GENE_COLUMNS = [
    "gene", "name", "old_ids", "synonyms", "product", "contig", "start", "end", "strand",
]  # fmt: skip
MIN_MATCH_RATE = 0.3

_FEATURE_PREFIX = re.compile(r"^(gene[-:]|rna-)")  # as in a GFF3's IDs
_WORD = re.compile(r"[^\W_]+")
_ACCESSION = re.compile(r"(?=.*\d{3})(?=.*[^\W\d_]).{5,}")
MOST_WORDS = 4  # in one identifier, as in NP_414542.1
_MONTH = "jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_DATE = re.compile(
    rf"\d{{1,2}}[-. /]+({_MONTH})[a-z]*([-. /]+\d+)?|({_MONTH})[-. /]+\d{{1,4}}"
    r"|\d{4}-\d\d-\d\d( .*)?|\d{1,2}[/.]\d{1,2}[/.]\d{2,4}",
    re.IGNORECASE,
)


class Resolver:
    """Finds the study's identifier for any name of a gene. It never guesses between two genes.

    Identifiers outrank old identifiers, these outrank names, and names outrank synonyms. At each
    rank, the exact spelling outranks one that differs in case or underscores.
    """

    def __init__(self, genes: pd.DataFrame, min_match_rate: float = MIN_MATCH_RATE) -> None:
        self.genes = genes.reindex(columns=GENE_COLUMNS)
        self.min_match_rate = min_match_rate
        self._ranks: list[dict[str, set[str]]] = []
        for column in ("gene", "old_ids", "name", "synonyms"):
            exact: dict[str, set[str]] = {}
            loose: dict[str, set[str]] = {}
            for gene, cell in zip(self.genes["gene"], self.genes[column], strict=True):
                if isinstance(cell, str) and cell:
                    for name in cell.split("|") if column.endswith("s") else [cell]:
                        exact.setdefault(name, set()).add(gene)
                        loose.setdefault(_loosely(name), set()).add(gene)
            self._ranks += [exact, loose]

    def resolve(self, *names: str) -> str | None:
        """The gene that the best-ranked of these alternative names stands for."""
        return self._best(names)[1]

    def find(self, text: str) -> str | None:
        """The same for a name that may be part of a longer one, as in `eco:b0001`."""
        return self.resolve(text) or self._within(text)

    def translate(
        self, names: Sequence[Sequence[str]], subject: str, one_to_one: bool = False
    ) -> list[str]:
        """An identifier for each group of alternative names; an unknown one keeps its first name.

        Notes the match rate, and stops if it is too low. With `one_to_one`, a gene that several
        groups point to goes to the best-ranked group alone, or to none if they tie.
        """
        groups = [tuple(group) for group in names]
        best = {group: self._best(group) for group in dict.fromkeys(groups)}
        # Only a whole file's style counts: a lone PA0001.1 is another gene than PA0001.
        if 2 * sum(gene is not None for _, gene in best.values()) < len(best):
            for group in [group for group in best if best[group][1] is None]:
                best[group] = len(self._ranks), self._within(group[0])
        found = _sole_claims(best) if one_to_one else {g: gene for g, (_, gene) in best.items()}
        self._report(found, subject)
        return [found[group] or group[0] for group in groups]

    def _best(self, names: Iterable[str]) -> tuple[int, str | None]:
        exact = [name for name in names if name]
        spellings = exact, [_loosely(name) for name in exact]
        for rank, known in enumerate(self._ranks):
            hits = [known[name] for name in spellings[rank % 2] if name in known]
            if hits:
                agreed = set.intersection(*hits) or hits[0]
                return rank, next(iter(agreed)) if len(agreed) == 1 else None
        return len(self._ranks), None

    def _within(self, text: str) -> str | None:
        """The one gene whose identifier stands in the text. Names are too short to be sure of."""
        words = [] if self.genes.empty else list(_WORD.finditer(text[:1000]))
        genes, reach = set(), 0
        for at, first in enumerate(words):
            for last in reversed(words[at : at + MOST_WORDS]):
                part = text[first.start() : last.end()]
                if last.end() > reach and _ACCESSION.match(part) and (gene := self.resolve(part)):
                    genes.add(gene)
                    reach = last.end()
        return genes.pop() if len(genes) == 1 else None

    def _report(self, found: dict[tuple[str, ...], str | None], subject: str) -> None:
        if not found or self.genes.empty:
            return
        unmatched = [group[0] for group, gene in found.items() if gene is None]
        matched = len(found) - len(unmatched)
        # Either side may cover only a part of the genome.
        if matched < self.min_match_rate * min(len(found), len(self.genes)):
            raise InputError(
                f"{subject}: only {matched:,} of its {len(found):,} genes match the study's. "
                f"It has {examples(unmatched)}; the study has {examples(self.genes['gene'])}. "
                "Use the same identifiers in both, or give a GFF3 or gene table that links them "
                "as `annotation: genes`. If the files are right, lower `min_match_rate`."
            )
        text = f"{matched:,} of {len(found):,} genes ({matched / len(found):.1%}) are known."
        if unmatched:
            text += f" Unknown or ambiguous, and kept under their own names: {examples(unmatched)}."
        note("match", subject, text, matched=matched, total=len(found), unmatched=unmatched[:20])


def load_resolver(path: PathLike | None, min_match_rate: float) -> Resolver:
    """The resolver for a table of genes. With no table, every name stands for itself."""
    return Resolver(load_table(path) if path else pd.DataFrame(), min_match_rate)


def refuse_dates(names: Iterable[str], lines: Iterable[int], file: InputFile) -> None:
    """Excel turns names such as sep2 or mar1 into dates, and the name cannot be recovered."""
    for name, line in zip(names, lines, strict=False):
        if _DATE.fullmatch(name):
            raise file.error(
                f"the gene {name!r} looks like a name that Excel turned into a date. Type the "
                "name again with the cell formatted as text, or use locus tags.",
                line,
            )


def _loosely(name: str) -> str:
    return _FEATURE_PREFIX.sub("", name.casefold()).replace("_", "").replace("|", ":")


def _sole_claims(
    best: dict[tuple[str, ...], tuple[int, str | None]],
) -> dict[tuple[str, ...], str | None]:
    ranks: dict[str | None, list[int]] = {}
    for rank, gene in best.values():
        ranks.setdefault(gene, []).append(rank)
    winning = {gene: min(r) for gene, r in ranks.items() if r.count(min(r)) == 1}
    return {g: gene if winning.get(gene) == rank else None for g, (rank, gene) in best.items()}
