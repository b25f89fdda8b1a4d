"""The writer for delimited text."""

import re
from collections.abc import Iterable
from typing import Any, TextIO

from hf_abuse.io.table import CsvDialect
from hf_abuse.io.values import format_value
from hf_abuse.utils.strings import escape_control_characters, escape_spreadsheet_formula

from .layout import ColumnValues, OutputTable

_BOOLEANS = {True: "true", False: "false", None: ""}


def write_csv(table: OutputTable, stream: TextIO, dialect: CsvDialect) -> None:
    """Write RFC 4180 rows in which no cell is a formula.

    `csv.writer` cannot quote selected cells. A cell such as `a;=1+1` needs quotes under any delimiter, because a
    spreadsheet splits at the delimiter of its own locale.
    """
    delimiter, is_terminal = dialect.delimiter, stream.isatty()
    needs_quotes = re.compile(rf'["\r\n{delimiter}]|[,;\t|] *+[=+@-]').search

    def format_cell(value: Any) -> str:
        text = value if type(value) is str else format_value(value)
        text = escape_spreadsheet_formula(escape_control_characters(text) if is_terminal else text)
        return '"' + text.replace('"', '""') + '"' if needs_quotes(text) else text

    def format_column(values: ColumnValues, result_type: type | None) -> Iterable[str]:
        if result_type is float:
            return ["" if value is None else f"{value:.6f}" for value in values]
        return map(_BOOLEANS.__getitem__ if result_type is bool else format_cell, values)

    if dialect.has_byte_order_mark and not is_terminal:
        stream.write("\ufeff")
    stream.write(delimiter.join(map(format_cell, table.header)) + "\r\n")
    result_types = [*[None] * len(table.input_columns), *table.result_types.values()]
    for columns in table.batches:
        rows = zip(*map(format_column, columns, result_types, strict=True), strict=True)
        stream.write("\r\n".join(map(delimiter.join, rows)) + "\r\n")
        stream.flush()
