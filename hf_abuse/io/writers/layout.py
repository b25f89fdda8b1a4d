"""The column layout that the tabular writers share."""

import pickle
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import IO, Any

from hf_abuse.io.columns import prefix_conflicting_columns
from hf_abuse.io.table import Row
from hf_abuse.io.values import unwrap_value

type ResultBatches = Iterable[Sequence[tuple[Row, Any]]]  # the result of an invalid row is None
type ColumnValues = Sequence[Any]


class WideInteger:
    """The marker type of an int64 value that float64 cannot represent."""


@dataclass(frozen=True)
class ResultColumn:
    """An output column that is computed from the result of a row.

    :param value_type: `str`, `bool`, `int`, `float`, or `list`, which tabular formats store as JSON.
    :param get_value: Extracts the value from a result. Default: the result's attribute `name`.
    :param labels: If set, the value maps each label to a score, and tabular formats have a column for each label.
    """

    name: str
    value_type: type
    get_value: Callable[[Any], Any] | None = None
    labels: tuple[str, ...] = ()

    @property
    def tabular_names(self) -> list[str]:
        return [f"score_{label}" for label in self.labels] or [self.name]

    def extract_values(self, results: Iterable[Any]) -> list[Any]:
        get_value = self.get_value or attrgetter(self.name)
        return [None if result is None else get_value(result) for result in results]

    def extract_tabular_values(self, results: Iterable[Any]) -> list[ColumnValues]:
        values = self.extract_values(results)
        return [[scores and scores[label] for scores in values] for label in self.labels] or [values]


def get_score_column(labels: Sequence[str]) -> ResultColumn:
    return ResultColumn("scores", float, labels=tuple(labels))


def get_prediction_columns(labels: Sequence[str]) -> list[ResultColumn]:
    return [ResultColumn("label", str), ResultColumn("flagged", bool), get_score_column(labels)]


@dataclass(frozen=True)
class OutputTable:
    """The input columns followed by the result columns.

    :param result_types: The value type of each result column.
    :param batches: Batches of rows, in column-major order.
    :param input_types: The Python types in each input column, if the columns were collected from the rows.
    """

    input_columns: list[str]
    result_types: dict[str, type]
    batches: Iterable[list[ColumnValues]]
    input_types: dict[str, set[type]]

    @property
    def header(self) -> list[str]:
        return [*prefix_conflicting_columns(self.input_columns, self.result_types), *self.result_types]


def get_value_type(value: Any) -> type:
    """Return the type that determines how `value` is stored. An integer outside int64 is stored as a string."""
    value = unwrap_value(value)
    if type(value) is int and abs(value) > 2**53:
        return WideInteger if abs(value) < 2**63 else str
    return type(value)


def collect_column_types(rows: Iterable[Mapping[str, Any]]) -> dict[str, set[type]]:
    """Return the columns of `rows` in order of first occurrence, with the types of their values."""
    types: dict[str, set[type]] = {}
    for fields in rows:
        for name, value in fields.items():
            types.setdefault(name, set()).add(str if type(value) is str else get_value_type(value))
    return types


def build_output_table(
    batches: ResultBatches, input_columns: list[str] | None, result_columns: Sequence[ResultColumn]
) -> OutputTable:
    """Lay out `batches`. If `input_columns` is `None`, all rows are first spooled to a file to collect the columns."""

    def split_batch(batch: Sequence[tuple[Row, Any]]) -> tuple[list[dict[str, Any]], list[ColumnValues]]:
        results = [result for _, result in batch]
        result_values = [values for column in result_columns for values in column.extract_tabular_values(results)]
        return [row.fields for row, _ in batch], result_values

    split_batches: Iterable[Any] = map(split_batch, filter(None, batches))
    input_types: dict[str, set[type]] = {}
    if input_columns is None:
        spool = tempfile.TemporaryFile()  # noqa: SIM115 (_read_spool closes it)
        input_types = collect_column_types(_write_spool(split_batches, spool))
        input_columns, split_batches = list(input_types), _read_spool(spool)
    column_batches = (
        [*([fields.get(name) for fields in rows] for name in input_columns), *result_values]
        for rows, result_values in split_batches
    )
    result_types = {name: column.value_type for column in result_columns for name in column.tabular_names}
    return OutputTable(input_columns, result_types, column_batches, input_types)


def _write_spool(batches: Iterable[Any], spool: IO[bytes]) -> Iterator[dict[str, Any]]:
    for rows, result_values in batches:
        pickle.dump((rows, result_values), spool)
        yield from rows


def _read_spool(spool: Any) -> Iterator[Any]:
    with spool:
        spool.seek(0)
        while spool.peek(1):
            yield pickle.load(spool)
