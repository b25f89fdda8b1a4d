"""One module for each subcommand.

A module's docstring is its `--help` description. It defines `add_arguments(parser)`, and `run_command(arguments)`,
which returns the exit status.
"""
