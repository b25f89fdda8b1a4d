"""The reader for Parquet, and for Arrow data in general."""

import json
from collections.abc import Iterable, Iterator
from typing import IO

import pyarrow as pa
from pyarrow import parquet

from hf_abuse.errors import InputError
from hf_abuse.io.columns import deduplicate_column_names
from hf_abuse.io.table import Row, Table, create_row, create_table

BATCH_ROWS = 512


def read_parquet(file: IO[bytes], column_name: str | None) -> Table:
    try:
        reader = parquet.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)  # never loads a whole row group
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"The Parquet file is corrupt: {error}") from error
    return read_arrow(reader.schema_arrow, reader.iter_batches(BATCH_ROWS, use_threads=False), column_name)


def read_arrow(schema: pa.Schema, batches: Iterable[pa.RecordBatch | pa.Table], column_name: str | None) -> Table:
    columns = deduplicate_column_names(schema.names, column_name)
    features = json.loads((schema.metadata or {}).get(b"huggingface", "{}")).get("info", {}).get("features", {})
    class_names = {
        column: names
        for column, feature in features.items()
        if isinstance(feature, dict) and isinstance(names := feature.get("feature", feature).get("names"), list)
    }
    types = dict(zip(columns, schema.types, strict=True))
    rows = _iter_rows(batches, columns)
    return create_table(rows, columns, column_name, unit="row", types=types, class_names=class_names)


def _iter_rows(batches: Iterable[pa.RecordBatch | pa.Table], columns: list[str]) -> Iterator[Row]:
    number = 0
    try:
        for batch in batches:
            for fields in batch.rename_columns(columns).to_pylist():
                number += 1
                yield create_row(number, fields)
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise InputError(f"The file is corrupt after row {number}: {error}") from error
