"""The words of verdict.tsv, and how they read in a figure or the report."""

TOO_FEW, NO_DIFFERENCE = "too few to tell", "not shown"


def readable(verdict: str) -> str:
    return "no clear difference" if verdict == NO_DIFFERENCE else verdict
