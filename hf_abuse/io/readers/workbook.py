"""Streaming access to the cells of an xlsx workbook.

openpyxl reads the metadata. The cells are parsed here, because its reader is several times slower, returns either a
formula or its result but not both, and corrupts escaped underscores.
"""

import datetime
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_datetime, is_timedelta_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import from_excel, from_ISO8601
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import ARC_STYLE, SHARED_STRINGS, SHEET_MAIN_NS

from hf_abuse.errors import InputError
from hf_abuse.io.values import FormattedCell

MAX_UNCOMPRESSED_BYTES = 2_000_000_000

_ROW, _VALUE, _FORMULA, _INLINE_STRING, _SHARED_STRING, _RUN, _TEXT = (
    f"{{{SHEET_MAIN_NS}}}{name}" for name in ("row", "v", "f", "is", "si", "r", "t")
)


class SheetRow(NamedTuple):
    """:param formulas: The formula of each cell that has one, by column index. Its entry in `values` is the result."""

    number: int
    values: list[Any]
    formulas: dict[int, str]


class _NumberFormat(NamedTuple):
    code: str
    is_date: bool
    has_time: bool
    is_duration: bool


class Workbook:
    def __init__(self, file: IO[bytes]) -> None:
        warnings.filterwarnings("ignore", module="openpyxl")  # about unsupported extensions
        try:
            reader = ExcelReader(file, read_only=True, keep_links=False)
            self._archive = archive = reader.archive
            if sum(member.file_size for member in archive.infolist()) > MAX_UNCOMPRESSED_BYTES:
                raise ValueError(f"it has over {MAX_UNCOMPRESSED_BYTES:,} bytes uncompressed. Save it as CSV")
            reader.read_manifest()
            reader.read_workbook()
            if not (sheets := list(reader.parser.find_sheets())):
                raise ValueError("it has no sheet. Strict Open XML is not supported")
            self.sheet_paths: dict[str, str] = {sheet.name: relationship.target for sheet, relationship in sheets}
            self.visible_titles = {sheet.name for sheet, _ in sheets if sheet.state == "visible"}
            part = reader.package.find(SHARED_STRINGS)
            strings = _iter_elements(archive, part.PartName.removeprefix("/"), _SHARED_STRING) if part else ()
            self._shared_strings = list(map(_parse_string, strings))
            self._number_formats, self._epoch = _read_number_formats(archive), reader.wb.epoch
        except Exception as error:  # openpyxl propagates the errors of its zip and XML readers
            raise InputError(f"The file is a zip archive, but not a supported xlsx workbook: {error}") from error

    def iter_rows(self, title: str) -> Iterator[SheetRow]:
        """Yield the rows that the sheet stores, which need not be consecutive."""
        number = 0
        try:
            for row in _iter_elements(self._archive, self.sheet_paths[title], _ROW):
                number = int(float(row.get("r") or number + 1))
                values: list[Any] = []
                formulas = {}
                for cell in row:
                    if reference := cell.get("r"):
                        values += [None] * (column_index_from_string(reference.rstrip("0123456789")) - 1 - len(values))
                    if formula := cell.findtext(_FORMULA):
                        formulas[len(values)] = f"={formula}"
                    values.append(self._parse_cell(cell))
                yield SheetRow(number, values, formulas)
        except Exception as error:  # zip, XML and value errors have no common base class
            raise InputError(f"The sheet {title!r} is corrupt: {error}") from error

    def _parse_cell(self, cell: Element) -> Any:
        cell_type = cell.get("t", "n")
        if cell_type == "inlineStr":
            return None if (string := cell.find(_INLINE_STRING)) is None else _parse_string(string)
        if not (text := cell.findtext(_VALUE)):
            return None
        match cell_type:
            case "s":
                return self._shared_strings[int(text)]
            case "n":
                number = int(text) if text.lstrip("-").isdecimal() else float(text)
                number_format = self._number_formats.get(cell.get("s", "0"))
                return self._apply_format(number, number_format) if number_format else number
            case "b":
                return text in ("1", "true")
            case "d":
                return from_ISO8601(text)
        return unescape(text)

    def _apply_format(self, number: float, number_format: _NumberFormat) -> FormattedCell:
        value: Any = number
        if number_format.is_date:
            with suppress(OverflowError, ValueError):  # the number is outside the range of dates
                value = from_excel(number, self._epoch, timedelta=number_format.is_duration)
            if type(value) is datetime.datetime and not number_format.has_time and number == int(number):
                value = value.date()
        return FormattedCell(value, number_format.code)


def _iter_elements(archive: ZipFile, path: str, tag: str) -> Iterator[Element]:
    with archive.open(path) as member:
        for _, element in iterparse(member):
            if element.tag == tag:
                yield element
                element.clear()


def _parse_string(element: Element) -> str:
    """Return the text of a plain or rich string, without its phonetic runs."""
    text = element.findtext(_TEXT) or "".join([run.findtext(_TEXT, "") for run in element.findall(_RUN)])
    return unescape(text) if "_x" in text else text


def _read_number_formats(archive: ZipFile) -> dict[str, _NumberFormat]:
    """Return the format of each style that has one other than General, by style index."""
    styles = fromstring(archive.read(ARC_STYLE) if ARC_STYLE in archive.namelist() else "<styleSheet/>")
    custom_codes = {int(item.attrib["numFmtId"]): item.get("formatCode") for item in styles.iterfind("{*}numFmts/*")}
    codes = BUILTIN_FORMATS | custom_codes
    return {
        str(index): _NumberFormat(code, is_date_format(code), is_datetime(code) != "date", is_timedelta_format(code))
        for index, style in enumerate(styles.iterfind("{*}cellXfs/*"))
        if (code := codes.get(int(style.get("numFmtId", 0)))) and code.casefold() != "general"
    }
