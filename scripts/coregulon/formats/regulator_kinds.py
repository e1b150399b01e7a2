"""The kinds of regulator. The gene-set paper's network has only the first."""

import re

FACTOR, SIGMA, SMALL_RNA, RIBOSWITCH, COMPOUND, OTHER = (
    "transcription factor", "sigma factor", "small RNA", "riboswitch", "compound", "other",
)  # fmt: skip
_WORDS = {
    SIGMA: re.compile(r"sigma"),
    RIBOSWITCH: re.compile(r"riboswitch"),
    SMALL_RNA: re.compile(r"antisense|\bs?rna\b|ncrna"),
    COMPOUND: re.compile(r"metabolite"),
    OTHER: re.compile(r"genomic isl"),
}


def parse_kind(text: str) -> str:
    """The kind that free text names. A regulator is a transcription factor unless it names one."""
    text = text.lower()
    return next((kind for kind, words in _WORDS.items() if words.search(text)), FACTOR)
