"""The writer for Excel workbooks. No cell is a formula.

It streams SpreadsheetML into the archive, because XlsxWriter and openpyxl take longer to write a row than the `fast`
model takes to score it.
"""

import datetime
import html
import logging
import re
import zipfile
from collections.abc import Iterator
from itertools import chain, count, islice
from typing import IO, Any

from hf_abuse.io.values import FormattedCell, format_value, is_missing

from .layout import ColumnValues, OutputTable

logger = logging.getLogger(__name__)

MAX_SHEET_ROWS = 1_048_576
MAX_CELL_CHARACTERS = 32_767

_MAX_SHEET_BYTES = 2_000_000_000  # a larger member needs ZIP64, which some spreadsheets reject
_MAX_EXACT_NUMBER = 10**15  # Excel rounds a longer number, such as the id of a post
_EPOCH = datetime.datetime(1899, 12, 30)
_DATE_FORMATS = {datetime.datetime: "yyyy-mm-dd hh:mm:ss", datetime.date: "yyyy-mm-dd"}
_FIRST_CUSTOM_FORMAT_ID = 164
# Characters that XML does not preserve, and an underscore that would start an escape sequence.
_ESCAPED_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")

_SCHEMAS = "http://schemas.openxmlformats.org"
_NAMESPACE = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_RELATIONSHIPS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_SHEET_START = (
    f'<worksheet {_NAMESPACE}><sheetViews><sheetView workbookViewId="0">'
    '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><sheetData>'
)


class _RowEncoder:
    """Encodes rows as XML, and collects their number formats."""

    def __init__(self) -> None:
        self.style_ids: dict[str, int] = {}
        self.overflow_count = 0
        self._overflow: dict[int, str] = {}

    def encode_batch(self, columns: list[ColumnValues], result_types: list[type | None]) -> Iterator[str]:
        """Yield the cells of each row. Text beyond `MAX_CELL_CHARACTERS` continues in cells after the last column."""
        self._overflow = {}
        cells = [
            ["<c/>" if value is None else f"<c><v>{value:.9g}</v></c>" for value in values]
            if result_type is float
            else list(map(self._encode_cell, values, count()))
            for values, result_type in zip(columns, result_types, strict=True)
        ]
        self.overflow_count += len(self._overflow)
        for index, row in enumerate(zip(*cells, strict=True)):
            yield "".join(row) + self._overflow.get(index, "")

    def _encode_cell(self, value: Any, row_index: int) -> str:
        if type(value) is not str:
            if is_missing(value):
                return "<c/>"
            if type(value) is bool:
                return f'<c t="b"><v>{value:d}</v></c>'
            cell = value if type(value) is FormattedCell else FormattedCell(value, _DATE_FORMATS.get(type(value), ""))
            if (number := _to_number(cell)) is not None:
                style_id = cell.number_format and self.style_ids.setdefault(cell.number_format, len(self.style_ids) + 1)
                return f'<c s="{style_id or 0}"><v>{number}</v></c>'
            value = format_value(value)
        for start in range(MAX_CELL_CHARACTERS, len(value), MAX_CELL_CHARACTERS):
            chunk = value[start : start + MAX_CELL_CHARACTERS]
            self._overflow[row_index] = self._overflow.get(row_index, "") + _encode_string(chunk)
        return _encode_string(value[:MAX_CELL_CHARACTERS])


def _encode_string(text: str) -> str:
    text = html.escape(text, quote=False)
    if "_x" in text or not text.isprintable():
        text = _ESCAPED_CHARACTER.sub(lambda match: f"_x{ord(match[0]):04X}_", text.replace("\r", "&#13;"))
    return f'<c t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>'


def _to_number(cell: FormattedCell) -> float | None:
    """Return the number that Excel stores for `cell`, or `None` if only a string preserves its value."""
    value = cell.value
    if type(value) in (int, float):
        return value if abs(value) < _MAX_EXACT_NUMBER else None
    if not cell.number_format or getattr(value, "tzinfo", None):
        return None
    if type(value) is datetime.time:
        value = datetime.datetime.combine(_EPOCH, value) - _EPOCH
    elif type(value) is datetime.date:
        value = datetime.datetime.combine(value, datetime.time())
    if isinstance(value, datetime.datetime):
        return (value - _EPOCH) / datetime.timedelta(days=1) if value.year > 1900 else None
    return value / datetime.timedelta(days=1)


def write_xlsx(table: OutputTable, stream: IO[bytes]) -> None:
    """Write `table`. Rows beyond the limit of a sheet continue on further sheets."""
    encoder = _RowEncoder()
    header = "".join(map(_encode_string, table.header))
    result_types = [*[None] * len(table.input_columns), *table.result_types.values()]
    rows = (row for columns in table.batches for row in encoder.encode_batch(columns, result_types))
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        sheet_count, first_rows = 0, list(islice(rows, 1))
        while first_rows or not sheet_count:
            sheet_count += 1
            with archive.open(f"xl/worksheets/sheet{sheet_count}.xml", "w") as member:
                _write_sheet(member, chain([header], first_rows, rows))
            first_rows = list(islice(rows, 1))
        for name, content in _build_package_parts(sheet_count, list(encoder.style_ids)).items():
            archive.writestr(name, content)
    if encoder.overflow_count:
        message = "%d rows have a cell that exceeds Excel's limit. It continues after the last column."
        logger.warning(message, encoder.overflow_count)


def _write_sheet(member: IO[bytes], rows: Iterator[str]) -> None:
    """Consume `rows` until the sheet is full."""
    byte_count = member.write(_SHEET_START.encode())
    for number, cells in enumerate(islice(rows, MAX_SHEET_ROWS), 1):
        byte_count += member.write(f'<row r="{number}">{cells}</row>'.encode("utf-8", "backslashreplace"))
        if byte_count > _MAX_SHEET_BYTES:
            break
    member.write(b"</sheetData></worksheet>")


def _build_relationships(targets: dict[str, str]) -> str:
    items = "".join(
        f'<Relationship Id="rId{number}" Type="{_RELATIONSHIPS}/{relationship}" Target="{target}"/>'
        for number, (target, relationship) in enumerate(targets.items(), 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{items}</Relationships>'


def _build_package_parts(sheet_count: int, number_formats: list[str]) -> dict[str, str]:
    """Return the archive members other than the sheets."""
    numbers = range(1, sheet_count + 1)
    parts = {f"worksheets/sheet{number}.xml": "worksheet" for number in numbers} | {"styles.xml": "styles"}
    overrides = "".join(
        f'<Override PartName="/xl/{name}" '
        f'ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{content_type}+xml"/>'
        for name, content_type in (parts | {"workbook.xml": "sheet.main"}).items()
    )
    sheets = "".join(f'<sheet name="Sheet{number}" sheetId="{number}" r:id="rId{number}"/>' for number in numbers)
    format_codes = dict(enumerate(map(html.escape, number_formats), _FIRST_CUSTOM_FORMAT_ID))
    formats = "".join(f'<numFmt numFmtId="{key}" formatCode="{code}"/>' for key, code in format_codes.items())
    styles = "".join(f'<xf numFmtId="{key}" xfId="0" applyNumberFormat="1"/>' for key in (0, *format_codes))
    return {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
        f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{overrides}</Types>',
        "_rels/.rels": _build_relationships({"xl/workbook.xml": "officeDocument"}),
        "xl/_rels/workbook.xml.rels": _build_relationships(parts),
        "xl/workbook.xml": f'<workbook {_NAMESPACE} xmlns:r="{_RELATIONSHIPS}"><bookViews><workbookView/></bookViews>'
        f"<sheets>{sheets}</sheets></workbook>",
        "xl/styles.xml": f"<styleSheet {_NAMESPACE}>{formats and f'<numFmts>{formats}</numFmts>'}"
        '<fonts><font><sz val="11"/><name val="Calibri"/></font></fonts><fills><fill><patternFill patternType="none"/>'
        '</fill><fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders>'
        f"<cellStyleXfs><xf/></cellStyleXfs><cellXfs>{styles}</cellXfs>"
        '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
    }
