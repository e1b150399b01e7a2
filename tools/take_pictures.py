"""Take the pictures of the README and the tutorial, from the tutorial's report.

python -m tools.take_pictures iron/results/iron/report.html
"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

DOCS = Path(__file__).parents[1] / "docs"
# Each picture's address, and the elements at its top and its bottom.
PICTURES = {
    "report": ("", "header", "#samples .finding"),
    "tutorial/samples": ("", "#samples h2", "#samples .table"),
    "tutorial/changes": ("", "#changes h2", "#changes .table"),
    "tutorial/regulator": ("#regulator=Irr", "#view h2", "#view figure"),
    "tutorial/gene": ("#gene=sidA", "#view h2", "#view .table"),
}
WIDTH, MARGIN = 940, 10
_EDGE = "(one, side) => one.getBoundingClientRect()[side] + scrollY"


def main(report: Path) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, (address, first, last) in PICTURES.items():
            page = browser.new_page(viewport={"width": WIDTH, "height": 800})
            page.goto(report.resolve().as_uri() + address)
            page.wait_for_selector("#search")
            top = max(0, page.locator(first).first.evaluate(_EDGE, "top") - MARGIN)
            height = page.locator(last).first.evaluate(_EDGE, "bottom") + MARGIN - top
            page.screenshot(
                path=DOCS / f"{name}.png",
                full_page=True,
                clip={"x": 0, "y": top, "width": WIDTH, "height": height},
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
