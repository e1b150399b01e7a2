"""Use a report as a reader does, in Chromium with no network."""

import shutil
from contextlib import contextmanager

import pandas as pd
import pytest
from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 390, "height": 800}
# The smallest text of each figure, in pixels on the screen. Matplotlib's smallest is 7 points.
SMALLEST_TEXT = """() => [...document.querySelectorAll('.picture > *')]
  .filter(one => one.checkVisibility())
  .map(one => one.getBoundingClientRect().width * (one.src
    ? 7 * 4 / 3 / one.naturalWidth : 12 / one.viewBox.baseVal.width))"""


@contextmanager
def opened(report, **options):
    """The page must raise no error, and ask for nothing but itself."""
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(offline=True, **options)
        complaints, requests = [], []
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda request: requests.append(request.url.partition(":")[0]))
        page.goto(report.as_uri())
        page.wait_for_selector("#search")
        yield page
        assert complaints == []
        assert set(requests) <= {"file", "data", "blob"}


def go(page, address):
    """Follow an address, and return once the page shows it."""
    page.evaluate(
        """address => location.hash === address || new Promise(done => {
             addEventListener('hashchange', done, {once: true});
             location.hash = address;
           })""",
        address,
    )


def table_called(page, title):
    return page.locator(".table:visible", has=page.get_by_role("heading", name=title, exact=True))


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path()


def saved_table(page, title):
    button = table_called(page, title).get_by_role("button", name="Download CSV")
    return pd.read_csv(downloaded(page, button), encoding="utf-8-sig")


def tour(page):
    """Follow every section's link and one to each kind of view, and return the kinds."""
    links = "[...document.querySelectorAll('nav a, main a')].map(one => one.getAttribute('href'))"
    go(page, "#findings")
    seen, waiting = set(), page.evaluate(links)
    while waiting:
        address = waiting.pop(0)
        if (kind := address.partition("=")[0]) in seen:
            continue
        seen.add(kind)
        go(page, address)
        if kind == address:
            expect(page.locator(address)).to_be_attached()
        else:
            assert "was not found" not in page.inner_text("#view h2")
            waiting += page.evaluate(links)
        text = page.inner_text("main")
        assert not [one for one in ("NaN", "undefined ", "null", "[object", " nan") if one in text]
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
    go(page, "#findings")
    return seen


def summary(page):
    return page.locator(".summary li > span").all_text_contents()


def cut_off(page):
    """The titles of the tables that are wider than their room."""
    return page.locator(".rows:visible").evaluate_all(
        "all => all.filter(one => one.scrollWidth > one.clientWidth + 1).map(one => one.ariaLabel)"
    )
