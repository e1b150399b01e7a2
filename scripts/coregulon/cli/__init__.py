"""The `coregulon` command. Each subcommand is a module, whose docstring is the help text."""
