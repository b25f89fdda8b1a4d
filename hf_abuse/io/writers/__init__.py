"""Writers for rows and their results."""

from collections.abc import Sequence
from typing import TextIO

from hf_abuse.errors import ArgumentError
from hf_abuse.io import FORMAT_BY_SUFFIX
from hf_abuse.io.table import Table

from .csv import write_csv
from .json import write_json, write_jsonl
from .layout import ResultBatches, ResultColumn, build_output_table, get_prediction_columns, get_score_column

__all__ = ["OUTPUT_FORMATS", "ResultColumn", "get_prediction_columns", "get_score_column", "write_rows"]

OUTPUT_FORMATS = tuple(dict.fromkeys(FORMAT_BY_SUFFIX.values()))


def write_rows(
    batches: ResultBatches, stream: TextIO, output_format: str | None, table: Table, columns: Sequence[ResultColumn]
) -> None:
    """Write the fields of each row, followed by `columns` of its result.

    :param output_format: One of `OUTPUT_FORMATS`. Default: CSV if `table` has fixed columns, else JSON Lines.
    :param table: The input, which supplies the column order, the types and the CSV dialect.
    """
    if output_format in ("xlsx", "parquet") and stream.isatty():
        raise ArgumentError(f"Cannot write {output_format} to a terminal. Set `output`.", "output")
    match output_format or ("jsonl" if table.columns is None else "csv"):
        case "jsonl":
            write_jsonl(batches, stream, columns)
        case "json":
            write_json(batches, stream, columns)
        case "parquet":
            from .parquet import write_parquet

            output = build_output_table(batches, list(table.types) or None, columns)
            write_parquet(output, stream.buffer, table.types, table.class_names)
        case "xlsx":
            from .xlsx import write_xlsx

            write_xlsx(build_output_table(batches, table.columns, columns), stream.buffer)
        case _:
            output = build_output_table(batches, table.columns, columns)
            dialect = table.dialect._replace(delimiter="\t") if output_format == "tsv" else table.dialect
            write_csv(output, stream, dialect)
