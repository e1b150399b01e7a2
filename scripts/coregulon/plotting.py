"""The look that every figure shares, and how figures are saved."""

import io
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from coregulon.files import PathLike, atomic_write, write_json

# Okabe and Ito's colours, which stay apart under every common colour blindness.
BLUE, ORANGE, GREEN, RED, PURPLE, SKY, YELLOW, GREY = COLOURS = (
    "#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#F0E442", "#777777",
)  # fmt: skip
WIDTH = 7.0  # inches: two columns of a journal

# A decorator for all that draws. It leaves a notebook's own style as it was.
styled = matplotlib.rc_context({
    "axes.prop_cycle": f"cycler(color={COLOURS})",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 10,
    "font.size": 9,
    "legend.frameon": False,
    "pdf.fonttype": 42,  # journals refuse Type 3 fonts
    "savefig.dpi": 200,
    "svg.hashsalt": "coregulon",  # fixed element ids, so that equal figures are equal files
    "text.parse_math": False,  # a dollar sign in a user's name stays one
})  # fmt: skip
_NO_DATE = {".svg": {"Date": None}, ".pdf": {"CreationDate": None}}


class Chart(Figure):
    is_placeholder = False

    def _repr_svg_(self) -> str:
        """Notebooks show a figure by this, with no need for pyplot."""
        return _rendered(self, ".svg").decode()


def new_figure(rows: int = 1, columns: int = 1, height: float = 3.0, **options: Any) -> Any:
    """A figure and its axes, as `pyplot.subplots` gives them."""
    figure = Chart(figsize=(WIDTH, height), layout="constrained")
    return figure, figure.subplots(rows, columns, **options)


def placeholder(reason: str) -> Chart:
    """What takes a figure's place when the study cannot give it."""
    figure = Chart(figsize=(WIDTH, 1))
    figure.is_placeholder = True
    figure.text(0.5, 0.5, textwrap.fill(reason, 90), ha="center", va="center", color=GREY)
    return figure


def save_figure(figure: Chart, paths: Iterable[PathLike]) -> None:
    """Write the figure in the format of each path's ending. A `.json` gets the facts about it."""
    for path in map(Path, paths):
        if path.suffix == ".json":
            write_json({"is_placeholder": figure.is_placeholder}, path)
            continue
        with atomic_write(path) as scratch:
            scratch.write_bytes(_rendered(figure, path.suffix))
        figure.set_layout_engine("none")  # laying it out once is enough


@styled
def _rendered(figure: Figure, ending: str) -> bytes:
    content = io.BytesIO()
    figure.savefig(content, format=ending[1:], metadata=_NO_DATE.get(ending))
    return content.getvalue()
