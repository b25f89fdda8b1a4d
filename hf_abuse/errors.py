"""Exceptions for invalid user input."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """A text, file, model directory or setting is invalid. The CLI prints the message without a traceback."""


class ArgumentError(InputError):
    """An `InputError` that a different argument resolves.

    :param message: The description. It writes each parameter name in backticks, which the CLI replaces with its flag.
    :param parameter: The name of the parameter to change.
    """

    def __init__(self, message: str, parameter: str) -> None:
        super().__init__(message, parameter)
        self.parameter = parameter

    def __str__(self) -> str:
        return self.args[0]


@contextmanager
def require_extra(extra: str, feature: str) -> Iterator[None]:
    """Convert an `ImportError` into an `InputError` that names the install command."""
    try:
        yield
    except ImportError as error:
        raise InputError(f"{feature} needs the {extra} extra: pip install '.[{extra}]' ({error})") from error
