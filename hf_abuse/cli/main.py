"""The entry point: dispatch, exit statuses and error formatting."""

import argparse
import io
import logging
import os
import re
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

import hf_abuse
from hf_abuse.errors import InputError
from hf_abuse.utils.strings import escape_control_characters

from .parser import Parser

# A command's module is imported only when it runs, so that no command loads the libraries of another.
COMMANDS = {
    "score": "score texts, files or standard input",
    "explain": "show the phrases that caused each flag",
    "moderate": "decide whether to allow, review or block each text, and write a review queue",
    "sample": "select the rows to label next",
    "lexicon": "list the offensive phrases of a file or a corpus",
    "train": "train a model from a recipe",
    "evaluate": "measure a model on a labelled file or a corpus",
    "calibrate": "fit a model's scores and threshold to your data",
    "compare": "test whether the predictions of two models differ",
    "corpus": "list the corpora, describe one, or export it as Parquet",
    "export": "rewrite the ONNX graph of a model directory",
    "push": "upload a model to the Hugging Face Hub",
    "serve": "serve a model over HTTP",
}

# The messages of safetensors, tokenizers and torch for a failed write. None of them raises OSError.
_WRITE_FAILURE = re.compile(
    r"\(os error (?:27|28|122)\)|PytorchStreamWriter failed|inline_container.*unexpected pos|iostream error"
)


class _FlagFormatter(logging.Formatter):
    """Formats the library's log messages with flags for parameter names."""

    def __init__(self, parser: Parser) -> None:
        super().__init__()
        self._parser = parser

    def format(self, record: logging.LogRecord) -> str:
        return escape_control_characters(self._parser.replace_parameter_names(super().format(record)))


def _import_command(command: str) -> ModuleType:
    return import_module(f".commands.{command}", __package__)


def build_parser(command: str) -> Parser:
    module = _import_command(command)
    parser = Parser(f"hf-abuse {command}", description=module.__doc__)
    module.add_arguments(parser)
    return parser


def _parse_command(argv: Sequence[str]) -> str:
    parser = Parser(
        "hf-abuse",
        description="Find abusive language.",
        epilog="commands:\n" + "\n".join(f"  {name:11}{help_text}" for name, help_text in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="see `hf-abuse COMMAND --help`")
    parser.add_argument("--version", action="version", version=f"hf-abuse {hf_abuse.__version__}")
    return parser.parse_args(argv[:1]).command


def _configure_output(parser: Parser) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a label may have characters that the locale lacks
    handler = logging.StreamHandler()
    handler.setFormatter(_FlagFormatter(parser))
    logger = logging.getLogger("hf_abuse")
    logger.handlers, logger.propagate = [handler], False
    logger.setLevel(logging.INFO)


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    command = _parse_command(argv)
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # unwinds, which removes temporary files
    parser = Parser()
    try:
        parser = build_parser(command)
        _configure_output(parser)
        return _import_command(command).run_command(parser.parse_args(argv[1:]))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again
        return 141
    except KeyboardInterrupt:
        print("hf-abuse: interrupted", file=sys.stderr)
        return 130
    except InputError as error:
        message = parser.replace_parameter_names(str(error))
    except ModuleNotFoundError as error:
        if (error.name or "hf_abuse").startswith("hf_abuse"):
            raise
        message = f"This needs the package {error.name}, which a scoring-only install omits. Run `pip install .`."
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except Exception as error:
        if not _WRITE_FAILURE.search(str(error)):
            raise
        message = f"Cannot write a file; the disk may be full. {error}"
    print(f"hf-abuse: {escape_control_characters(message)}", file=sys.stderr)
    return 2
