"""Files that say the same thing in two places agree."""

import re
import tomllib

from coregulon.fingerprint import LIBRARY
from coregulon.layout import CONFIG
from coregulon.study_file.document import load_schema, read_document, with_defaults
from tests.real_data import ROOT
from tools import write_envs, write_settings


def test_environments_follow_the_imports_and_the_pinned_versions():
    written = {path.name: path.read_text() for path in (ROOT / "envs").glob("*.yaml")}
    assert written == write_envs.environments(), "run `make generated`"


def test_the_package_declares_what_it_imports_and_no_more():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = {re.split("[<>=]", line)[0] for line in project["dependencies"]}
    imported = write_envs.packages_behind(set(LIBRARY.parent.rglob("*.py")))
    assert declared == imported - {"pip"} | {"snakemake"}


def test_the_settings_page_follows_the_schemas():
    assert write_settings.PAGE.read_text() == write_settings.page(), "run `make generated`"


def test_the_shipped_config_shows_the_defaults():
    schema, config = load_schema("config.schema.yaml"), read_document(CONFIG).content
    assert with_defaults(config, schema) == with_defaults({"study": config["study"]}, schema)


def test_every_link_in_the_docs_leads_to_a_file():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("config/*.md"), *ROOT.glob("docs/**/*.md")]
    for page in pages:
        for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
