"""Validating `type=` functions for argparse."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any


def _create_number_parser(number_type: type, is_valid: Callable[[float], bool], expected: str) -> Callable[[str], Any]:
    def parse_number(text: str) -> Any:
        with suppress(ValueError):
            if is_valid(number := number_type(text)):
                return number
        raise ArgumentTypeError(f"must be {expected}, got {text!r}")

    return parse_number


parse_positive_int = _create_number_parser(int, lambda number: number >= 1, "an integer >= 1")
parse_fraction = _create_number_parser(float, lambda number: 0 < number <= 1, "a number above 0 and at most 1")
parse_tolerance = _create_number_parser(float, lambda number: 0 <= number <= 1, "a number from 0 to 1")
parse_port = _create_number_parser(int, lambda number: 0 <= number <= 65535, "an integer from 0 to 65535")


def create_path_parser(*suffixes: str) -> Callable[[str], Path]:
    """Return a `type=` function for a path that has one of `suffixes`."""

    def parse_path(text: str) -> Path:
        if Path(text).suffix.lower() not in suffixes:
            raise ArgumentTypeError(f"must end in {' or '.join(suffixes)}, got {text!r}")
        return Path(text)

    return parse_path
