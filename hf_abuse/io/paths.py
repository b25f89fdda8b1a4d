"""Expansion of directories and globs, and several files as one table."""

import glob
import logging
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from hf_abuse.errors import InputError
from hf_abuse.utils.files import is_same_file
from hf_abuse.utils.hub import has_data_suffix

from .columns import SOURCE_COLUMNS, prefix_conflicting_columns
from .readers import open_table
from .table import ReadOptions, Row, Table

logger = logging.getLogger(__name__)


def is_multi_file_input(names: Sequence[str]) -> bool:
    return len(names) > 1 or any(Path(name).is_dir() or _is_glob(name) for name in names)


def _is_glob(name: str) -> bool:
    return glob.escape(name) != name and not Path(name).exists()


def find_files(names: Sequence[str], excluded_directory: Path | None = None, *, log_skipped: bool = True) -> list[str]:
    """Expand directories and globs, each in name order, and remove duplicates.

    :param excluded_directory: The output directory, whose files are not input.
    :param log_skipped: Whether to log each file in a directory that is not a data file.
    """
    files: dict[Path, str] = {}
    for name in names:
        matches = sorted(glob.glob(name, recursive=True)) if _is_glob(name) else [name]  # noqa: PTH207
        expanded = [file for match in matches for file in _expand_path(match, log_skipped)]
        if excluded_directory:
            expanded = [file for file in expanded if excluded_directory.resolve() not in Path(file).resolve().parents]
        if not expanded:
            raise InputError(f"{name} matches no data file.")
        for file in expanded:
            files.setdefault(Path(file).resolve(strict=True), file)
    # The file that the shell creates for `> directory/out.jsonl`, or `tee` creates, is empty until this process writes.
    return [
        file
        for path, file in files.items()
        if not (path.is_file() and not path.stat().st_size) and not is_same_file(path, sys.stderr)
    ]


def _expand_path(name: str, log_skipped: bool) -> Iterator[str]:
    if not Path(name).is_dir():
        yield name
        return
    for path in sorted(Path(name).iterdir()):
        if path.name.startswith((".", "~$")):  # hidden files and Excel's lock files
            continue
        if path.is_dir() or (has_data_suffix(path.name) and not path.name.startswith("_")):
            yield from _expand_path(str(path), log_skipped)
        elif log_skipped:
            logger.warning("%s is skipped: its name is not that of a data file.", path)


def log_text_column(table: Table, options: ReadOptions) -> None:
    """Report a text column that was detected, unless it is named `text`."""
    if not options.text_column and table.text_column != "text":
        logger.info("%s: the text column is %r. Set `text_column` to override it.", table.name, table.text_column)


@contextmanager
def open_named_table(file: str, options: ReadOptions) -> Iterator[Table]:
    """Open one of several files, and prefix its name to any error."""
    try:
        with open_table(file, options) as table:
            yield table
    except InputError as error:
        raise InputError(f"{file}: {error}") from error


def concatenate_files(files: Sequence[str], options: ReadOptions) -> Table:
    """Return the rows of all `files`, each with `SOURCE_COLUMNS`. The metadata is updated as each file is opened."""

    def iter_rows() -> Iterator[Row]:
        reported_columns = set()
        for file in files:
            with open_named_table(file, options) as table:
                if table.text_column not in reported_columns:
                    reported_columns.add(table.text_column)
                    log_text_column(table, options)
                if file == files[0]:
                    combined.dialect, combined.text_column = table.dialect, table.text_column
                combined.omissions += [f"{file}: {message}" for message in table.omissions]
                for row in table.rows:
                    names = [*prefix_conflicting_columns(row.fields, SOURCE_COLUMNS), *SOURCE_COLUMNS]
                    fields = dict(zip(names, [*row.fields.values(), file, row.number], strict=True))
                    yield Row(row.number, fields, row.size, row.text, row.error_message and table.format_row_error(row))

    combined = Table(iter_rows(), None)
    return combined
