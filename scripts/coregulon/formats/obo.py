"""The Gene Ontology in OBO format: its terms' names, and what each term is a kind or a part of."""

from dataclasses import dataclass, field

from coregulon.formats.table import TableFile
from coregulon.formats.text import read_start, read_text


@dataclass
class Ontology:
    titles: dict[str, str] = field(default_factory=dict)
    parents: dict[str, list[str]] = field(default_factory=dict)
    current: dict[str, str] = field(default_factory=dict)  # a merged term's present identifier

    def with_ancestors(self, term: str) -> list[str]:
        """A gene of a term also belongs to every term above it."""
        found = [self.current.get(term, term)]
        for known in found:
            found.extend(parent for parent in self.parents.get(known, ()) if parent not in found)
        return found


def read_obo(opened: TableFile) -> Ontology | None:
    file = opened.file
    start = read_start(file.path) if file.frame is None else b""
    if b"format-version:" not in start and b"[Term]" not in start:
        return None
    ontology, term = Ontology(), ""
    for line in read_text(file.path).splitlines():
        key, _, value = line.strip().partition(": ")
        words = value.split() or [""]
        if key == "id":
            term = value
        elif key == "name":
            ontology.titles[term] = value
        elif key == "alt_id":
            ontology.current[value] = term
        elif key == "is_a":
            ontology.parents.setdefault(term, []).append(words[0])
        elif key == "relationship" and words[0] == "part_of":
            ontology.parents.setdefault(term, []).extend(words[1:2])
    return ontology
