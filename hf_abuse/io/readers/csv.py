"""The reader for delimited text."""

import csv
import logging
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hf_abuse.errors import ArgumentError
from hf_abuse.io import FORMAT_BY_SUFFIX
from hf_abuse.io.columns import deduplicate_column_names, is_header_preamble, is_title_row, rank_text_columns
from hf_abuse.io.streams import (
    DECODING_ERROR,
    LOOKAHEAD_ROWS,
    MAX_ROW_CHARACTERS,
    UNDECODED_BYTE,
    InputStream,
    Line,
    LineReader,
)
from hf_abuse.io.table import CsvDialect, Row, Table, create_line_row, create_table

logger = logging.getLogger(__name__)

_DELIMITERS = ",\t;|"
_MAX_HEADER_CHARACTERS = 20_000

type _ParsedRow = tuple[int, list[str], str, str | None]  # line number, cells, source text, error message


class Header(NamedTuple):
    delimiter: str
    names: list[str]


def _split_line(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:_MAX_HEADER_CHARACTERS].rstrip("\r\n")], delimiter=delimiter), [])


def _list_header_candidates(line: str) -> list[Header]:
    """Split `line` by each delimiter, in descending order of cell count."""
    candidates = [Header(delimiter, _split_line(line, delimiter)) for delimiter in _DELIMITERS]
    return sorted(candidates, key=lambda header: -len(header.names))


def parse_header(line: str, column_name: str | None) -> Header | None:
    """Return the header if `line` names a text column."""
    candidates = _list_header_candidates(line)
    return next((header for header in candidates if rank_text_columns(header.names, column_name)), None)


def read_csv(lines: LineReader, column_name: str | None, stream: InputStream, suffix: str) -> Table:
    delimiter, names = _find_header(lines, column_name)
    if len(names) == 1 and FORMAT_BY_SUFFIX.get(suffix) == "tsv":
        delimiter = "\t"
    has_padding = len(names) > 1 and all(name.startswith(" ") for name in names[1:])  # as in "id, text, label"
    rows = _parse_rows(lines, delimiter, len(names), has_padding)
    columns = deduplicate_column_names(next(rows)[1], column_name)
    is_tsv = delimiter == "\t" and suffix != ".csv"  # CSV output of a TSV file is a conversion to commas
    dialect = CsvDialect("," if is_tsv else delimiter, stream.has_byte_order_mark)
    types = dict.fromkeys(columns, "string")
    return create_table(_iter_rows(rows, columns), columns, column_name, types=types, dialect=dialect, stream=stream)


def _find_header(lines: LineReader, column_name: str | None) -> Header:
    """Advance `lines` to the first line that names a text column. If there is none, the first line is the header."""
    preamble: list[Line] = []
    for line in islice(lines, LOOKAHEAD_ROWS):
        header = parse_header(line.text, column_name)
        if (
            header
            and is_header_preamble([_split_line(text, header.delimiter) for _, text in preamble], header.names)
            and not is_title_row(header.names, _peek_header_names(lines, column_name), column_name)
        ):
            lines.unread_lines([line])
            if any(text.strip(f"{header.delimiter} \r\n") for _, text in preamble):
                logger.warning("The header is on line %d. The lines above it are skipped.", line.number)
            break
        preamble.append(line)
    else:
        lines.unread_lines(preamble)
        line = preamble[0]
        header = _list_header_candidates(line.text)[0]
    if UNDECODED_BYTE.search(line.text):
        raise ArgumentError(f"The header {DECODING_ERROR}.", "encoding")
    return header


def _peek_header_names(lines: LineReader, column_name: str | None) -> list[str]:
    """Return the cells of the next non-empty line if it names a text column, without consuming it."""
    consumed = []
    for line in islice(lines, LOOKAHEAD_ROWS):
        consumed.append(line)
        if line.text.strip(f"{_DELIMITERS} \r\n"):
            break
    lines.unread_lines(consumed)
    header = parse_header(consumed[-1].text, column_name) if consumed else None
    return header.names if header else []


def _parse_rows(lines: LineReader, delimiter: str, column_count: int, has_padding: bool) -> Iterator[_ParsedRow]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    consumed: list[Line] = []

    def iter_lines() -> Iterator[str]:
        for line in lines:
            consumed.append(line)
            yield line.text

    while True:
        error_message = None
        try:
            for cells in csv.reader(iter_lines(), delimiter=delimiter, skipinitialspace=has_padding, strict=True):
                number, source = consumed[0]
                if len(consumed) > 1:
                    if _are_separate_rows(consumed, delimiter, column_count):
                        break
                    source = "".join(text for _, text in consumed) if all(text for _, text in consumed) else ""
                yield number, cells, source, None
                consumed.clear()
            else:
                return
        except csv.Error as error:
            error_message = f"a quote is misplaced or not closed ({error})"
        # The quote is a literal character, so the row ends with its first line.
        lines.unread_lines(consumed[1:])
        number, source = consumed[0]
        consumed.clear()
        cells = source.rstrip("\r\n").split(delimiter)
        is_unquoted_tsv = delimiter == "\t" and len(cells) == column_count
        yield number, cells, source, None if is_unquoted_tsv else error_message


def _are_separate_rows(lines: list[Line], delimiter: str, column_count: int) -> bool:
    """Return whether `lines`, which parse as one row with a quoted line break, are rows with unbalanced quotes."""
    first, *others = (text.rstrip("\r\n").split(delimiter) for _, text in lines)
    complete_rows = [cells for cells in others if len(cells) == column_count]
    if len(first) != column_count or not complete_rows:
        return False
    index = next((index for index, cell in enumerate(first) if cell.isdecimal() and len(cell) < 100), None)
    if delimiter == "\t":  # TSV is often unquoted, and a text rarely contains a tab
        return index is None or any(cells[index].isdecimal() for cells in complete_rows)
    # Other delimiters are common in texts, so consecutive row ids are required.
    return index is not None and others[0][index:][:1] == [str(int(first[index]) + 1)] and others[0] in complete_rows


def _iter_rows(rows: Iterator[_ParsedRow], columns: list[str]) -> Iterator[Row]:
    for number, cells, source, error_message in rows:
        if source and not any(map(str.strip, cells)) and (len(columns) > 1 or source.isspace()):
            continue
        if len(cells) > len(columns) and not error_message and any(map(str.strip, cells[len(columns) :])):
            error_message = f"the row has {len(cells)} cells and the header has {len(columns)}; a text may lack quotes"
        fields = {} if error_message else dict(zip(columns, cells, strict=False))
        yield create_line_row(number, fields, source, error_message)
