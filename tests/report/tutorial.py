"""Do what docs/tutorial.md says."""

import os
import re

from tests.real_data import ROOT
from tests.workflow_runs import finished


def follow_tutorial(folder, programs):
    """Run its commands with the `coregulon` in `programs`, and return what they print."""
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    done = finished(
        ["bash", "-ec", "".join(_blocks("sh"))], folder, env=os.environ | {"PATH": path}
    )
    return done.stdout + done.stderr


def promised_lines():
    return _blocks("text")[0].splitlines()


def _blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.S)
