"""The argument parser of every command."""

import argparse
import re
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any, NoReturn

from hf_abuse.utils.strings import escape_control_characters

_FLAG = re.compile(r"--([\w-]+)(=.*)?", re.DOTALL)


class Parser(argparse.ArgumentParser):
    """A parser that accepts `-` for `_` in flags and reports an error in one line."""

    _unknown_flags: Sequence[str] = ()

    def get_flags(self) -> dict[str, str]:
        """Map each parameter name and each flag name to the flag's documented form."""
        flags: dict[str, str] = {}
        for action in self._actions:
            if names := [name.removeprefix("--") for name in action.option_strings if name.startswith("--")]:
                flags |= {action.dest: f"--{names[0]}"} | {name: f"--{name}" for name in names if name != action.dest}
        return flags

    def replace_parameter_names(self, message: str) -> str:
        """Replace each parameter name that is in backticks with its flag."""
        flags = self.get_flags()
        return re.sub(r"`(\w+)`", lambda match: flags.get(match[1], match[0]), message)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        arguments = list(sys.argv[1:] if args is None else args)
        names = self.get_flags()
        unknown_flags = []
        for index, argument in enumerate(arguments):
            if argument == "--":
                break
            if match := _FLAG.fullmatch(argument):
                name = match[1].replace("-", "_")
                if any(known_name.startswith(name) for known_name in names):  # argparse accepts a prefix
                    arguments[index] = f"--{name}{match[2] or ''}"
                else:
                    unknown_flags.append(f"--{match[1]}")
        self._unknown_flags = unknown_flags
        return super().parse_known_args(arguments, namespace)

    def error(self, message: str) -> NoReturn:
        """Report an unknown flag first: argparse reads its value as a positional argument and reports that instead."""
        if self._unknown_flags:
            flag = self._unknown_flags[0]
            closest = get_close_matches(flag, list(self.get_flags().values()), 1)
            message = f"there is no flag {flag}" + (f"; the nearest is {closest[0]}" if closest else "")
        self.exit(2, f"{self.prog}: {escape_control_characters(message)}. See `{self.prog} --help`.\n")
