"""Gene-set classification and gene activity states for bacterial expression data."""

import argparse
import importlib
import io
import sys

from coregulon.errors import InputError
from coregulon.version import __version__

COMMANDS = ("init", "check", "run", "apply", "example")


def main(words: list[str] | None = None) -> None:
    words = sys.argv[1:] if words is None else words
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name that the terminal cannot show is no fault
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser("coregulon", description=__doc__)
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    # Some commands take a second to import, so only the one asked for is loaded.
    for name in [word for word in words[:1] if word in COMMANDS] or COMMANDS:
        module = importlib.import_module(f"coregulon.cli.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(
            name, help=summary, description=module.__doc__, allow_abbrev=False
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    arguments, others = parser.parse_known_args(words)
    if "passed_on" in arguments:
        arguments.passed_on = others
    elif others:
        parser.error(f"unrecognised arguments: {' '.join(others)}")
    try:
        arguments.run(arguments)
    except InputError as error:
        sys.exit(f"Error: {error}")
