"""The readers for JSON Lines and for a file that is one JSON document."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import IO, Any

from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.io.columns import rank_text_columns
from hf_abuse.io.streams import DECODING_ERROR, MAX_ROW_CHARACTERS, UNDECODED_BYTE, LineReader, convert_read_errors
from hf_abuse.io.table import Row, create_line_row, create_row

MAX_OBJECT_CHARACTERS = 100_000_000  # an array is streamed, but an object is loaded into memory

_CHUNK_CHARACTERS = 1 << 16
_WHITESPACE = re.compile(r"\s*")
_ITEM_TERMINATOR = re.compile(r"\s*([,\]])")


def is_json_document(head: str, has_json_suffix: bool) -> bool:
    """Distinguish a document from JSON Lines and from plain lines, by the first characters of a file."""
    if re.match(r'\s*(?:\{[ \t]*[\r\n]\s*"|\[[ \t]*[\r\n]\s*["{\]]|\[\s*\{\s*")', head):
        return True
    return has_json_suffix and not re.match(r"\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\S", head) and bool(head.strip())


def iter_jsonl_rows(lines: LineReader) -> Iterator[Row]:
    for number, line in lines:
        if line.isspace():
            continue
        error_message = None
        try:
            fields = json.loads(line.removeprefix("\ufeff"))  # concatenated files keep their byte-order marks
            if not isinstance(fields, dict):
                raise ValueError(f"its type is {type(fields).__name__}")
        except (ValueError, RecursionError) as error:
            fields, error_message = {}, f"the row is not a JSON object ({getattr(error, 'msg', error)})"
        yield create_line_row(number, fields, line, error_message)


def iter_json_rows(text: IO[str], head: str, column_name: str | None) -> Iterator[Row]:
    items = _iter_array(text) if head.lstrip().startswith("[") else _extract_items(_load_document(text), column_name)
    for number, item in enumerate(items, 1):
        yield create_row(number, item if isinstance(item, dict) else {column_name or "text": item})


def _read_chunk(text: IO[str], size: int) -> str:
    with convert_read_errors():
        chunk = text.read(size)
    if UNDECODED_BYTE.search(chunk):
        raise ArgumentError(f"The file {DECODING_ERROR}.", "encoding")
    return chunk


def _iter_array(text: IO[str]) -> Iterator[Any]:
    """Yield the items of an array incrementally. `json.load` would read the whole document into memory."""
    decode = json.JSONDecoder().raw_decode
    buffer, offset, item_count = _read_chunk(text, _CHUNK_CHARACTERS).lstrip(), 1, 0
    if re.fullmatch(r"\[\s*\]\s*", buffer):
        return
    while True:
        try:
            item, end = decode(buffer, _WHITESPACE.match(buffer, offset).end())  # type: ignore[union-attr]
            if not (terminator := _ITEM_TERMINATOR.match(buffer, end)):
                raise ValueError("Expecting ',' or ']'")
        except (ValueError, RecursionError) as error:
            pending = buffer[offset:]
            chunk = "" if len(pending) > MAX_ROW_CHARACTERS else _read_chunk(text, max(len(pending), _CHUNK_CHARACTERS))
            if not chunk:
                raise InputError(
                    f"Item {item_count + 1:,} of the JSON array is invalid ({getattr(error, 'msg', error)}),"
                    f" or has over {MAX_ROW_CHARACTERS:,} characters."
                ) from error
            buffer, offset = pending + chunk, 0
            continue
        yield item
        offset, item_count = terminator.end(), item_count + 1
        if terminator[1] == "]":
            if (buffer[offset:] + _read_chunk(text, _CHUNK_CHARACTERS)).strip():
                raise InputError("The file has extra data after its JSON array.")
            return


def _load_document(text: IO[str]) -> Any:
    content = _read_chunk(text, MAX_OBJECT_CHARACTERS + 1)
    if len(content) > MAX_OBJECT_CHARACTERS:
        raise InputError(f"The JSON object has over {MAX_OBJECT_CHARACTERS:,} characters. Use an array or JSON Lines.")
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise InputError(f"The file is not valid JSON: {error}. For JSON Lines, use the suffix .jsonl.") from error


def _extract_items(document: Any, column_name: str | None) -> list[Any]:
    """Return the rows of an object that has one of pandas' orientations, or one list of rows as a value."""
    if not isinstance(document, dict):
        return [document]
    match document:
        case {"columns": list(columns), "data": list(rows)} if all(isinstance(row, list) for row in rows):
            return [dict(zip(map(str, columns), row, strict=False)) for row in rows]
    list_keys = [
        key for key, value in document.items() if isinstance(value, list) and value and isinstance(value[0], dict)
    ]
    has_only_objects = all(isinstance(value, dict) for value in document.values())
    if any(key not in list_keys for group in rank_text_columns(list(document), column_name) for key in group):
        if all(isinstance(value, list) for value in document.values()):
            return [dict(zip(document, row, strict=True)) for row in zip_longest(*document.values())]
        if has_only_objects:
            row_keys = {key: None for column in document.values() for key in column}
            return [{name: column.get(key) for name, column in document.items()} for key in row_keys]
        if not list_keys:
            return [document]
    if len(list_keys) > 1:
        raise InputError(f"The JSON object has several lists of rows: {', '.join(list_keys[:30])}. Save one of them.")
    if list_keys:
        return list(document[list_keys[0]])
    return [{"key": key, **row} for key, row in document.items()] if has_only_objects else [document]
