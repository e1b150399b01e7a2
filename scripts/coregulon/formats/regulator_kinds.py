"""The kinds of regulator. The gene-set paper's network has only the first."""

import re

FACTOR, SIGMA, SMALL_RNA, RIBOSWITCH, COMPOUND, OTHER = (
    "transcription factor", "sigma factor", "small RNA", "riboswitch", "compound", "other",
)  # fmt: skip
_WORDS = {
    SIGMA: re.compile(r"sigma"),
    RIBOSWITCH: re.compile(r"riboswitch|rna switch"),
    SMALL_RNA: re.compile(r"antisense|\bs?rna\b|ncrna"),
    COMPOUND: re.compile(r"metabolite|compound|small.molecule"),
    OTHER: re.compile(r"genomic isl"),
}
# Names that tell the kind in every bacterium.
_NAMES = {
    SIGMA: re.compile(r"sig[a-z]|rpo[defhns]\d?|flia|sigma.?\w{1,3}"),
    RIBOSWITCH: re.compile(r".*(riboswitch|rna switch|-box\b|[ _]leader|yybp-ykoy).*"),
    COMPOUND: re.compile(r"\(?p?\)?ppgpp|c-di-[ag]mp"),
}


def parse_kind(text: str, name: str = "") -> str:
    """The kind that a regulator's name or free text gives; by default, a transcription factor."""
    by_name = (kind for kind, names in _NAMES.items() if names.fullmatch(name.lower()))
    by_text = (kind for kind, words in _WORDS.items() if words.search(text.lower()))
    return next(by_name, None) or next(by_text, FACTOR)
