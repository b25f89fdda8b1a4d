"""The writers for JSON and JSON Lines."""

from collections.abc import Iterator, Sequence
from typing import Any, TextIO

from hf_abuse.io.columns import prefix_conflicting_columns
from hf_abuse.io.table import Row
from hf_abuse.io.values import encode_json
from hf_abuse.utils.strings import escape_control_characters

from .layout import ResultBatches, ResultColumn


def _encode_batch(batch: Sequence[tuple[Row, Any]], columns: Sequence[ResultColumn]) -> Iterator[str]:
    names = [column.name for column in columns]
    result_values = [column.extract_values(result for _, result in batch) for column in columns]
    for (row, _), *values in zip(batch, *result_values, strict=True):
        keys = [*prefix_conflicting_columns(row.fields, names), *names]
        yield escape_control_characters(encode_json(dict(zip(keys, [*row.fields.values(), *values], strict=True))))


def write_jsonl(batches: ResultBatches, stream: TextIO, columns: Sequence[ResultColumn]) -> None:
    for batch in batches:
        stream.writelines(f"{line}\n" for line in _encode_batch(batch, columns))
        stream.flush()


def write_json(batches: ResultBatches, stream: TextIO, columns: Sequence[ResultColumn]) -> None:
    stream.write("[")
    for index, item in enumerate(item for batch in batches for item in _encode_batch(batch, columns)):
        stream.write(f",\n{item}" if index else f"\n{item}")
    stream.write("\n]\n")
