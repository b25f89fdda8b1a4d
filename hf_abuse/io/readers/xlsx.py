"""The reader for Excel workbooks: selection of the sheet and the header."""

import logging
import re
from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile, islice, repeat
from typing import IO, Any

from openpyxl.cell.cell import ERROR_CODES
from openpyxl.utils import get_column_letter

from hf_abuse.errors import ArgumentError
from hf_abuse.io.columns import (
    deduplicate_column_names,
    is_header_preamble,
    is_identifier_column,
    is_title_row,
    match_columns,
    rank_text_columns,
)
from hf_abuse.io.streams import LOOKAHEAD_ROWS
from hf_abuse.io.table import Row, Table, create_row, create_table
from hf_abuse.io.values import format_value

from .workbook import SheetRow, Workbook

logger = logging.getLogger(__name__)

_DOCUMENTATION_SHEET = re.compile(
    r"notes?|read ?me|about|info(?:rmation)?|legend|instructions|guidelines|summary|metadata|cover", re.IGNORECASE
)
_LETTER_OR_EMOJI = re.compile(r"[^\W\d_]|[\u2600-\u27bf\U0001f000-\U0001faff]")

type _Preview = dict[int, list[str]]  # the first non-empty rows of a sheet as text, by row number


def read_xlsx(file: IO[bytes], sheet_name: str | None, column_name: str | None) -> Table:
    """Read the sheet `sheet_name`, or else the only visible sheet that has a text column."""
    workbook = Workbook(file)
    titles = list(workbook.sheet_paths)
    if sheet_name is not None and not (titles := match_columns(titles, sheet_name)):
        listing = ", ".join(map(repr, workbook.sheet_paths))
        raise ArgumentError(f"There is no sheet {sheet_name!r}. Set `sheet` to one of: {listing}.", "sheet")
    previews = {title: preview for title in titles if (preview := _read_preview(workbook.iter_rows(title)))}
    if not previews:
        return Table(iter([]), ["text"], unit="row")
    visible_previews = {title: preview for title, preview in previews.items() if title in workbook.visible_titles}
    title, header_number = _find_sheet(visible_previews or previews, column_name)

    preview = previews.pop(title)
    if header_number > min(preview):
        logger.warning("The header is in row %d. The rows above it are skipped.", header_number)
    sample = [row for number, row in preview.items() if number >= header_number]
    column_count = max(number for row in sample for number, value in enumerate(row, 1) if value)
    columns = deduplicate_column_names([*sample[0], *[""] * column_count][:column_count], column_name)
    text_indices = {columns.index(column) for group in rank_text_columns(columns, column_name) for column in group}
    data_rows = dropwhile(lambda row: row.number <= header_number, workbook.iter_rows(title))
    rows = _iter_rows(data_rows, columns, text_indices)
    return create_table(rows, columns, column_name, formats_text=True, unit="row", omissions=_list_omissions(previews))


def _is_blank(values: Iterable[Any]) -> bool:
    return all(value is None or (type(value) is str and not value.strip()) for value in values)


def _read_preview(rows: Iterable[SheetRow]) -> _Preview:
    texts = (
        (number, [format_value(value) or formulas.get(index, "") for index, value in enumerate(values)])
        for number, values, formulas in rows
    )
    return dict(islice(((number, row) for number, row in texts if not _is_blank(row)), LOOKAHEAD_ROWS))


def _find_sheet(previews: dict[str, _Preview], column_name: str | None) -> tuple[str, int]:
    """Return the title of the sheet to read and the number of its header row."""
    header_numbers: dict[str, int] = {}
    for title, preview in previews.items():
        for number, row in preview.items():
            preamble = [cells for other_number, cells in preview.items() if other_number < number]
            if number - 1 not in preview:
                preamble.append([])
            next_row = next((cells for other_number, cells in preview.items() if other_number > number), [])
            is_header = rank_text_columns(row, column_name) and is_header_preamble(preamble, row)
            if is_header and not is_title_row(row, next_row, column_name):
                header_numbers.setdefault(title, number)
    if len(header_numbers) > 1:
        listing = ", ".join(map(repr, header_numbers))
        raise ArgumentError(f"More than one sheet has a text column: {listing}. Select one with `sheet`.", "sheet")
    if header_numbers:
        return header_numbers.popitem()
    # `create_table` then raises an error that lists the cells of the widest row as the columns.
    rows = ((title, number, row) for title, preview in previews.items() for number, row in preview.items())
    return max(rows, key=lambda item: sum(map(bool, item[2])))[:2]


def _list_omissions(previews: dict[str, _Preview]) -> list[str]:
    """Return a message for each unread sheet that may contain texts, and log a warning for the others."""
    omissions = []
    for title, preview in previews.items():
        first_row, *other_rows = preview.values()
        # A single row is either a header or a post without a header.
        values = chain(*other_rows) if other_rows else (value for value in first_row if len(value.split()) > 1)
        has_ids = any(value.strip() and is_identifier_column(value) for value in first_row)
        if any(map(_LETTER_OR_EMOJI.search, values)) and (has_ids or not _DOCUMENTATION_SHEET.fullmatch(title.strip())):
            listing = ", ".join(repr(value[:40]) for value in first_row[:10] if value)
            omissions.append(f"the sheet {title!r} (first row: {listing}) is not read; select a sheet with `sheet`")
        else:
            logger.warning("The sheet %r is skipped: it has no text column.", title)
    return omissions


def _iter_rows(rows: Iterable[SheetRow], columns: list[str], text_indices: set[int]) -> Iterator[Row]:
    for number, values, formulas in rows:
        for index, formula in formulas.items():
            # A post that starts with "=" is often saved as a formula, whose result is a number or an error.
            is_text_result = type(values[index]) is str and values[index] not in ERROR_CODES
            if values[index] is None or (index in text_indices and not is_text_result):
                values[index] = formula
        if _is_blank(values):
            continue
        error_message = None
        for column_number, value in enumerate(values[len(columns) :], len(columns) + 1):
            if value is not None:
                letter = get_column_letter(column_number)
                error_message = f"column {letter} has the value {format_value(value)[:40]!r} but no header"
        yield create_row(number, dict(zip(columns, chain(values, repeat(None)), strict=False)), error_message)
