"""The common Arrow schema of several input files."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import pyarrow as pa

from hf_abuse.io.columns import SOURCE_COLUMNS, prefix_conflicting_columns
from hf_abuse.io.paths import open_named_table
from hf_abuse.io.table import ReadOptions
from hf_abuse.io.values import unwrap_value
from hf_abuse.io.writers.layout import collect_column_types
from hf_abuse.io.writers.parquet import infer_arrow_type


def infer_common_types(files: Sequence[str], options: ReadOptions) -> dict[str, pa.DataType]:
    """Return, for each column of `files` and for `SOURCE_COLUMNS`, a type that represents all its values exactly."""
    types_by_column: dict[str, dict[str, pa.DataType]] = defaultdict(dict)
    for file in files:
        types = _read_types(file, options)
        for column, arrow_type in zip(prefix_conflicting_columns(types, SOURCE_COLUMNS), types.values(), strict=True):
            types_by_column[column][file] = arrow_type
    common_types = {column: _unify_types(column, types, options) for column, types in types_by_column.items()}
    return common_types | dict(zip(SOURCE_COLUMNS, (pa.string(), pa.int64()), strict=True))


def _read_types(file: str, options: ReadOptions) -> dict[str, pa.DataType]:
    """Return the column types of `file`. Its rows are read only if its format has no schema."""
    with open_named_table(file, options) as table:
        if table.types:
            return {field.name: field.type for field in pa.schema(table.types)}
        value_types = collect_column_types(row.fields for row in table.rows)
    return {
        name: pa.null() if types == {type(None)} else infer_arrow_type(types) for name, types in value_types.items()
    }


def _unify_types(column: str, types_by_file: Mapping[str, pa.DataType], options: ReadOptions) -> pa.DataType:
    schemas = [pa.schema({column: arrow_type}) for arrow_type in types_by_file.values()]
    try:
        common_type = pa.unify_schemas(schemas, promote_options="permissive").types[0]
        for file, arrow_type in types_by_file.items():
            if arrow_type in (pa.int64(), pa.uint64()) and arrow_type != common_type:  # this promotion can lose digits
                with open_named_table(file, options) as table:
                    largest = max((abs(unwrap_value(row.fields.get(column)) or 0) for row in table.rows), default=0)
                pa.scalar(largest, common_type)  # raises unless the conversion is exact
    except pa.ArrowException, OverflowError:
        return pa.string()
    return pa.string() if pa.types.is_null(common_type) else common_type
