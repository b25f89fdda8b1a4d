"""Format detection. All readers stream, and an invalid row does not stop the rows after it."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO

from hf_abuse.errors import InputError
from hf_abuse.io import FORMAT_BY_SUFFIX
from hf_abuse.io.streams import InputStream, Line, LineReader, SnapshotFile, convert_read_errors
from hf_abuse.io.table import ReadOptions, Table, create_line_row, create_table
from hf_abuse.utils.hub import is_hub_id

from .csv import parse_header, read_csv
from .json import is_json_document, iter_json_rows, iter_jsonl_rows

TEXT_FORMATS = ("csv", "jsonl", "json", "lines")

_PARQUET_SIGNATURE = re.compile(rb"PAR1[\x00-\x1f]")
_ZIP_SIGNATURE = b"PK\x03\x04"
_UNSUPPORTED_SIGNATURE = re.compile(
    rb"\xd0\xcf\x11\xe0|%PDF-\d|\x89PNG|\xff\xd8\xff|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|ARROW1"
)


@contextmanager
def open_table(path: str, options: ReadOptions) -> Iterator[Table]:
    """Open a file, a dataset on the Hub, or standard input for "-"."""
    with ExitStack() as resources:
        if is_hub_id(path):
            from .hub import read_hub_dataset

            table = read_hub_dataset(path, options)
        else:
            with convert_read_errors():
                table = _read_file(path, options, resources)
        yield replace(table, name="standard input" if path == "-" else path)


def _read_file(path: str, options: ReadOptions, resources: ExitStack) -> Table:
    stream = InputStream(resources.enter_context(SnapshotFile(path)))
    if _UNSUPPORTED_SIGNATURE.match(stream.head):
        raise InputError(f"{path} has an unsupported format. Save it as CSV, xlsx, JSON or Parquet.")
    if _PARQUET_SIGNATURE.match(stream.head):
        from .parquet import read_parquet

        return read_parquet(_open_seekable(stream, resources), options.text_column)
    if stream.head.startswith(_ZIP_SIGNATURE):
        from .xlsx import read_xlsx

        return read_xlsx(_open_seekable(stream, resources), options.sheet, options.text_column)
    return _read_text(stream, Path(path.lower().removesuffix(".gz")).suffix, options)


def _open_seekable(stream: InputStream, resources: ExitStack) -> IO[bytes]:
    """Return the content with random access, which Parquet and xlsx require."""
    if stream.size is not None and not stream.is_compressed:
        return stream.data
    copy = resources.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    shutil.copyfileobj(stream.data, copy)
    copy.seek(0)
    return copy


def _read_text(stream: InputStream, suffix: str, options: ReadOptions) -> Table:
    text, head = stream.open_text(options.encoding)
    column_name = options.text_column
    if options.input_format == "json" or (not options.input_format and is_json_document(head, suffix == ".json")):
        return create_table(iter_json_rows(text, head, column_name), None, column_name, unit="item", stream=stream)
    lines = LineReader(text)
    first_line = next((line for line in lines if not line.text.isspace()), None)
    if first_line is None:
        return Table(iter([]), ["text"])
    lines.unread_lines([first_line])
    input_format = options.input_format or _detect_line_format(first_line.text, suffix, column_name)
    if input_format in ("csv", "tsv"):
        return read_csv(lines, column_name, stream, suffix)
    if input_format in ("jsonl", "json"):
        return create_table(iter_jsonl_rows(lines), None, column_name, stream=stream)
    lines.unread_lines([Line(number, "\n") for number in range(1, first_line.number)])
    rows = (create_line_row(number, {"text": line.rstrip("\r\n")}, line) for number, line in lines)
    return create_table(rows, ["text"], None, types={"text": "string"}, stream=stream)


def _detect_line_format(first_line: str, suffix: str, column_name: str | None) -> str:
    if FORMAT_BY_SUFFIX.get(suffix) in ("csv", "tsv", "jsonl", "json"):
        return FORMAT_BY_SUFFIX[suffix]
    if re.match(r'\s*\{\s*"', first_line) and first_line.rstrip().endswith("}"):
        return "jsonl"
    header = parse_header(first_line, column_name)
    return "csv" if column_name or (header and (len(header.names) > 1 or suffix != ".txt")) else "lines"
