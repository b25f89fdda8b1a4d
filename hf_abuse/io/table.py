"""The format-independent representation of an input file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any, NamedTuple

from hf_abuse.errors import ArgumentError
from hf_abuse.utils.hub import HubOptions
from hf_abuse.utils.strings import get_text_error

from .columns import match_columns, select_text_column
from .streams import DECODING_ERROR, LOOKAHEAD_ROWS, MAX_ROW_CHARACTERS, UNDECODED_BYTE, InputStream
from .values import format_value, is_missing


class MissingSplitError(ArgumentError):
    """A dataset does not have the requested split."""


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """Options for reading a file or a dataset.

    :param text_column: Default: detected from the column names and the first rows.
    :param input_format: One of `readers.TEXT_FORMATS`. Default: detected from the suffix, or else from the content.
    :param encoding: Default: detected.
    :param sheet: The sheet of a workbook.
    :param dataset_config: The configuration of a dataset.
    :param split: The split of a dataset.
    :param default_split: The split to read if `split` is not set and there are several. `None` reads all splits.
    :param data_dir: The directory that contains the files of a corpus.
    :param hub: Download options for a dataset on the Hub.
    """

    text_column: str | None = None
    input_format: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    dataset_config: str | None = None
    split: str | None = None
    default_split: str | None = "train"
    data_dir: str | None = None
    hub: HubOptions = field(default_factory=HubOptions, repr=False)  # may contain a token


@dataclass(slots=True)
class Row:
    """One row of input. A reader creates it, and `create_table` sets `text`.

    :param number: The 1-based position in its file, in `Table.unit`.
    :param size: The approximate number of characters in `fields`.
    :param error_message: The reason that the row cannot be scored. `text` is then empty.
    """

    number: int
    fields: dict[str, Any]
    size: int
    text: str = ""
    error_message: str | None = None


class CsvDialect(NamedTuple):
    delimiter: str = ","
    has_byte_order_mark: bool = False


@dataclass
class Table:
    """A stream of rows and its metadata.

    :param columns: `None` if each row has its own fields, as in JSON.
    :param name: The name of the input, for messages. Empty if each row's `error_message` includes its location.
    :param unit: The unit of `Row.number`.
    :param types: The Arrow type of each column, if the format defines it.
    :param class_names: The class names of each column that contains class indices.
    :param dialect: The dialect that CSV output preserves.
    :param omissions: A message for each part of the input that may contain texts and is not read.
    :param stream: The source of `rows`, if it is read sequentially.
    """

    rows: Iterator[Row]
    columns: list[str] | None
    text_column: str = "text"
    name: str = ""
    unit: str = "line"
    types: dict[str, Any] = field(default_factory=dict)
    class_names: dict[str, list[str]] = field(default_factory=dict)
    dialect: CsvDialect = field(default_factory=CsvDialect)
    omissions: list[str] = field(default_factory=list)
    stream: InputStream | None = None

    def format_row_location(self, row: Row) -> str:
        return f"{self.name}, {self.unit} {row.number}"

    def format_row_error(self, row: Row) -> str:
        return f"{self.format_row_location(row)}: {row.error_message}" if self.name else str(row.error_message)


def create_line_row(number: int, fields: dict[str, Any], line: str, error_message: str | None = None) -> Row:
    """Create a row of a text format.

    :param line: The source text of the row. Empty if it exceeds `MAX_ROW_CHARACTERS`.
    :param error_message: The reason that `line` cannot be parsed. `create_table` stores such a line as the text field.
    """
    unparsed_text = line.rstrip("\r\n") if error_message else ""
    if not line:
        error_message = f"the row has over {MAX_ROW_CHARACTERS:,} characters"
    elif not line.isascii() and UNDECODED_BYTE.search(line):
        error_message = f"the row {DECODING_ERROR}"
    return Row(number, fields, len(line), unparsed_text, error_message)


def create_row(number: int, fields: dict[str, Any], error_message: str | None = None) -> Row:
    size = sum([len(value) if isinstance(value, str | bytes) else 8 for value in fields.values()])
    return Row(number, fields, size, "", error_message)


def create_table(
    rows: Iterator[Row],
    columns: list[str] | None,
    column_name: str | None,
    *,
    formats_text: bool = False,
    **metadata: Any,
) -> Table:
    """Select the text column, and validate the text of each of `rows`.

    :param column_name: The requested text column.
    :param formats_text: Whether any value is a valid text, as in a workbook. Otherwise only strings and numbers are.
    :param metadata: Other fields of `Table`.
    """
    sample = [] if columns else list(islice(rows, 1))
    is_ready = stream.is_ready if (stream := metadata.get("stream")) else lambda: True

    def get_sample() -> list[dict[str, Any]]:
        while len(sample) < LOOKAHEAD_ROWS and (not any(row.fields for row in sample) or is_ready()):
            if (row := next(rows, None)) is None:
                break
            sample.append(row)
        return [row.fields for row in sample]

    names = columns or [name for row in sample for name in row.fields]
    if not columns and not match_columns(names, column_name or "text"):
        names = list({name: None for fields in get_sample() for name in fields})
    text_column = select_text_column(names, column_name, get_sample) if names else column_name or "text"
    validated_rows = _set_texts(chain(sample, rows), columns or (), text_column, formats_text)
    return Table(validated_rows, columns, text_column, **metadata)


def _set_texts(rows: Iterable[Row], columns: Sequence[str], text_column: str, formats_text: bool) -> Iterator[Row]:
    for row in rows:
        if row.error_message and not row.fields:
            row.fields = {text_column: row.text}
        text = row.fields.get(text_column)
        if type(text) is not str and (formats_text or type(text) in (int, float)):
            text = format_value(text) if formats_text or not is_missing(text) else None
        if not row.error_message:
            row.error_message = f"the row has no {text_column!r}" if text is None else get_text_error(text)
        if len(row.fields) < len(columns):
            row.fields = dict.fromkeys(columns, "") | row.fields
        row.text = "" if row.error_message else str(text)
        yield row


def get_valid_texts(rows: Iterable[Row]) -> list[str]:
    return [row.text for row in rows if not row.error_message]


def pair_results[T](rows: Iterable[Row], results: Iterable[T]) -> list[tuple[Row, T | None]]:
    """Pair each row with its result, or with `None` if the row is invalid.

    :param results: One result for each of `get_valid_texts(rows)`.
    """
    remaining = iter(results)
    return [(row, None if row.error_message else next(remaining)) for row in rows]
