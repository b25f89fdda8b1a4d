"""The writer for Parquet."""

import datetime
import json
from collections.abc import Iterable, Mapping
from typing import IO, Any

import pyarrow as pa
from pyarrow import parquet

from hf_abuse.io.values import format_value, unwrap_value

from .layout import ColumnValues, OutputTable, WideInteger

_ROW_GROUP_BYTES = 16_000_000
# The first entry that covers all the Python types of a column determines its Arrow type.
_ARROW_TYPES: list[tuple[set[type], pa.DataType]] = [
    ({bool}, pa.bool_()),
    ({int, WideInteger}, pa.int64()),
    ({int, float}, pa.float64()),
    ({datetime.date}, pa.date32()),
    ({datetime.date, datetime.datetime}, pa.timestamp("us")),
]


def infer_arrow_type(value_types: Iterable[type]) -> pa.DataType:
    """Return the type of a column whose values have `value_types`. Mixed and nested values are stored as strings."""
    present = set(value_types) - {type(None)}
    return next((arrow_type for covered, arrow_type in _ARROW_TYPES if present and present <= covered), pa.string())


def write_parquet(
    table: OutputTable, stream: IO[bytes], types: Mapping[str, Any], class_names: Mapping[str, list[str]]
) -> None:
    """Write `table`.

    :param types: The Arrow type of each input column. If empty, they are inferred from `table.input_types`.
    :param class_names: The class names of each `ClassLabel` input column.
    """
    arrow_types = [types[name] if types else infer_arrow_type(table.input_types[name]) for name in table.input_columns]
    arrow_types += [infer_arrow_type([value_type]) for value_type in table.result_types.values()]
    schema = pa.schema(zip(table.header, arrow_types, strict=True))
    features = {
        field.name: {"names": class_names[name], "_type": "ClassLabel"}
        for name, field in zip(table.input_columns, schema, strict=False)
        if name in class_names and pa.types.is_integer(field.type)
    }
    if features:
        schema = schema.with_metadata({"huggingface": json.dumps({"info": {"features": features}})})
    with parquet.ParquetWriter(stream, schema) as writer:
        row_group: list[pa.RecordBatch] = []
        byte_count = 0
        for columns in table.batches:
            row_group.append(pa.record_batch(list(map(_to_array, columns, schema.types, strict=True)), schema=schema))
            if (byte_count := byte_count + row_group[-1].nbytes) >= _ROW_GROUP_BYTES:
                writer.write_table(pa.Table.from_batches(row_group))
                row_group, byte_count = [], 0
        if row_group:
            writer.write_table(pa.Table.from_batches(row_group))


def _to_array(values: ColumnValues, arrow_type: pa.DataType) -> pa.Array:
    try:
        return pa.array(values, arrow_type)
    except pa.ArrowException, TypeError, UnicodeError:
        return pa.array([None if value is None else _convert_value(value, arrow_type) for value in values], arrow_type)


def _convert_value(value: Any, arrow_type: pa.DataType) -> Any:
    value = unwrap_value(value)
    if pa.types.is_string(arrow_type) or pa.types.is_large_string(arrow_type):
        return format_value(value).encode("utf-8", "backslashreplace")
    if pa.types.is_timestamp(arrow_type) and type(value) is datetime.date:
        return datetime.datetime.combine(value, datetime.time())
    return value
