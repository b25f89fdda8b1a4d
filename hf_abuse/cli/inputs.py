"""The input of commands: streamed rows with a report of the invalid ones, and labelled files."""

import logging
import sys
from argparse import ArgumentParser, Namespace, _MutuallyExclusiveGroup
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from hf_abuse.data.labelled import LabelledFile, References
from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.io import FORMAT_BY_SUFFIX
from hf_abuse.io.paths import concatenate_files, find_files, is_multi_file_input
from hf_abuse.io.table import Row, Table, get_valid_texts, pair_results
from hf_abuse.sources import load_labelled_file, open_input
from hf_abuse.utils.batching import batch_by_size
from hf_abuse.utils.files import validate_output_path
from hf_abuse.utils.strings import get_text_error

from .console import track_progress
from .options import FILE_FORMATS_HELP, add_data_dir_option, add_file_options, add_model_options, get_read_options

logger = logging.getLogger(__name__)

_BINARY_SUFFIXES = (".xlsx", ".xls", ".ods", ".parquet", ".gz", ".zip")


def add_input_options(parser: ArgumentParser) -> _MutuallyExclusiveGroup:
    """Add the flags of a command that streams rows through a model, and return the group of input sources."""
    parser.epilog = "The exit status is 1 if part of the input could not be scored, and 2 if the command failed."
    sources = parser.add_mutually_exclusive_group(required=True)
    help_text = f"{FILE_FORMATS_HELP}; plain lines; a directory or a glob; - for standard input"
    sources.add_argument("files", nargs="*", default=[], metavar="FILE", help=help_text)
    sources.add_argument("--text", action="append", help="a text; can be repeated")
    parser.add_argument("--output", "-o", type=_parse_output_path, help="the output file (default: standard output)")
    add_file_options(parser)
    add_model_options(parser)
    return sources


def _parse_output_path(text: str) -> Path | None:
    return None if text == "-" else Path(text)


def list_input_files(arguments: Namespace) -> list[str]:
    """Return the input files, without logging those that are skipped: `open_rows` does."""
    return find_files(arguments.files, log_skipped=False) if is_multi_file_input(arguments.files) else arguments.files


def resolve_output_format(arguments: Namespace, format_by_suffix: Mapping[str, str] = FORMAT_BY_SUFFIX) -> str | None:
    """Validate `--output`, and return `--format`, or else the format of its suffix."""
    validate_output_path(arguments.output, *list_input_files(arguments))
    suffix = arguments.output.suffix.lower() if arguments.output else ""
    is_binary = suffix in _BINARY_SUFFIXES
    if suffix not in format_by_suffix and (is_binary or not (arguments.format or suffix in ("", ".txt"))):
        message = f"Cannot write {suffix} files. `output` can end in {', '.join(format_by_suffix)}."
        raise ArgumentError(message, "output")
    if is_binary and arguments.format not in (None, format_by_suffix[suffix]):
        raise ArgumentError(f"`format` {arguments.format} cannot be written to a {suffix} file.", "format")
    return arguments.format or format_by_suffix.get(suffix)


class RowErrorReporter:
    """Logs the parts of the input that cannot be scored."""

    def __init__(self) -> None:
        self._invalid_row_count = 0
        self._omissions: list[str] = []

    def report_row_errors(self, table: Table) -> Iterator[Row]:
        """Yield the rows of `table`, and log each invalid one."""
        for row in table.rows:
            if row.error_message:
                self._invalid_row_count += 1
                logger.error("%s", table.format_row_error(row))
            yield row
        self._omissions += [f"{table.name}: {message}" if table.name else message for message in table.omissions]

    def report_exit_status(self) -> int:
        """Log a summary, and return 1 if any input was not scored, else 0."""
        for message in self._omissions:
            logger.error("hf-abuse: %s.", message)
        if self._invalid_row_count:
            logger.error("hf-abuse: %s of the rows could not be scored.", f"{self._invalid_row_count:,}")
        return 1 if self._invalid_row_count or self._omissions else 0


class RowBatchReader(RowErrorReporter):
    """Reads a table in batches. A batch ends early if the next row of a pipe has not arrived."""

    def __init__(self, table: Table, show_progress: bool) -> None:
        super().__init__()
        self.table = table
        is_ready = table.stream.is_ready if table.stream else lambda: True
        self.batches = batch_by_size(self.report_row_errors(table), lambda row: row.size, is_ready)
        if show_progress:
            self.batches = track_progress(self.batches, table.stream)

    def apply[T](self, function: Callable[[list[str]], Sequence[T]]) -> Iterator[list[tuple[Row, T | None]]]:
        """Yield each batch with the results of `function` for its texts. The result of an invalid row is `None`."""
        return (pair_results(rows, function(get_valid_texts(rows))) for rows in self.batches)


@contextmanager
def open_rows(arguments: Namespace, *, streams_output: bool = True) -> Iterator[RowBatchReader]:
    """Open the input of `add_input_options`, or `--dataset` if the command adds it to the sources.

    :param streams_output: Whether the command writes rows as they are scored.
    """
    # A progress bar would interleave with output to the terminal.
    show_progress = sys.stderr.isatty() and not (streams_output and not arguments.output and sys.stdout.isatty())
    if arguments.text:
        for number, text in enumerate(arguments.text, 1):
            if error_message := get_text_error(text):
                raise InputError(f"Text {number}: {error_message}.")
        rows = (Row(number, {"text": text}, len(text), text) for number, text in enumerate(arguments.text, 1))
        yield RowBatchReader(Table(rows, ["text"], types={"text": "string"}), show_progress=False)
    elif is_multi_file_input(arguments.files):
        yield RowBatchReader(concatenate_files(find_files(arguments.files), get_read_options(arguments)), show_progress)
    else:
        dataset = getattr(arguments, "dataset", None)
        options = get_read_options(arguments, None if dataset else "train")
        with open_input(options, file=next(iter(arguments.files), None), dataset=dataset) as table:
            yield RowBatchReader(table, show_progress)


def add_reference_options(parser: ArgumentParser) -> None:
    """Add the flags of a command that reads labelled rows."""
    sources = parser.add_mutually_exclusive_group(required=True)
    sources.add_argument("file", nargs="?", help=f"the labelled rows: {FILE_FORMATS_HELP}")
    sources.add_argument("--dataset", help="the name of a corpus, or a dataset on the Hub")
    add_data_dir_option(parser)
    add_file_options(parser)
    parser.add_argument("--label_column", help="the label column (default: detected)")
    parser.add_argument("--label_columns", nargs="+", default=[], help="one column for each label")
    help_text = "the labels of the data that mean abuse (default: inferred from their names)"
    parser.add_argument("--flag_labels", nargs="+", default=[], help=help_text)


def read_references(arguments: Namespace, default_split: str) -> tuple[LabelledFile, References]:
    options = get_read_options(arguments, default_split)
    file = load_labelled_file(options, file=arguments.file, dataset=arguments.dataset)
    return file, file.parse_references(arguments.label_column, arguments.label_columns, arguments.flag_labels)
