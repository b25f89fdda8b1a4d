"""Texts and references from a labelled table."""

import logging
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.io.columns import (
    exclude_generated_columns,
    find_label_columns,
    is_identifier_column,
    normalize_column_name,
    remove_conflict_prefix,
    require_single_column,
    resolve_column,
)
from hf_abuse.io.table import ReadOptions, Row, Table
from hf_abuse.io.values import format_value, is_missing, unwrap_value
from hf_abuse.utils.strings import replace_lone_surrogates

from .label_names import is_moderation_label, is_negative_label

if TYPE_CHECKING:
    import datasets

logger = logging.getLogger(__name__)

# The class of each row; or, for each label, the probability in each row, where NaN means unknown.
type References = list[str] | dict[str, list[float]]

MAX_CLASSES = 200

_BOOLEANS = {"yes": 1.0, "y": 1.0, "true": 1.0, "x": 1.0, "no": 0.0, "n": 0.0, "false": 0.0, "": math.nan}
# Under a name that contains one of these words, 1 means abuse by convention.
_GENERIC_LABEL_NAME = re.compile(r"label|class|categor|decision|verdict|target|gold|truth|annotat|outcome|result|^y$")


@dataclass(frozen=True)
class LabelledFile:
    """All the rows of a table. Labels are required only by `parse_references`."""

    table: Table
    rows: list[Row]
    texts: list[str]
    columns: list[str]

    @classmethod
    def from_table(cls, table: Table) -> Self:
        """Read `table`.

        :raises InputError: If any row or sheet cannot be read, because metrics without it would be misleading.
        """
        rows = list(table.rows)
        if table.omissions:
            raise InputError(f"{table.name}: {table.omissions[0]}.")
        if invalid_rows := [row for row in rows if row.error_message]:
            total = f" {len(invalid_rows):,} rows are invalid in total." if len(invalid_rows) > 1 else ""
            raise InputError(f"{table.format_row_error(invalid_rows[0])}.{total}")
        if not rows:
            raise InputError(f"{table.name} has no rows.")
        texts = [replace_lone_surrogates(row.text) for row in rows]
        if not any(map(str.strip, texts)):
            message = f"Every text in {table.name} is empty. Select another column with `text_column`."
            raise ArgumentError(message, "text_column")
        return cls(table, rows, texts, list({name: None for row in rows for name in row.fields}))

    @classmethod
    def from_dataset(cls, dataset: datasets.Dataset, name: str, options: ReadOptions) -> Self:
        """Read an in-memory dataset, which error messages refer to as `name`."""
        from hf_abuse.io.readers.hub import read_dataset

        return cls.from_table(replace(read_dataset(dataset, options.text_column), name=name))

    @property
    def name(self) -> str:
        return self.table.name

    @property
    def text_column(self) -> str:
        return self.table.text_column

    def format_row_location(self, index: int) -> str:
        return self.table.format_row_location(self.rows[index])

    def get_column(self, column_name: str, parameter: str) -> list[str]:
        """Return the values, as text, of the column that `parameter` names."""
        column = resolve_column(self.columns, column_name, parameter)
        return [format_value(self._decode_class(column, row.fields.get(column))) for row in self.rows]

    def parse_references(
        self, label_column: str | None = None, label_columns: Sequence[str] = (), flag_labels: Sequence[str] = ()
    ) -> References:
        """Parse `label_columns`, or else `label_column`, or else the detected label columns.

        Detection never selects a column of this package's own predictions.

        :param flag_labels: The labels that the user declared abusive. If set, classes keep their names in the file.
        """
        if label_columns:
            columns = [resolve_column(self.columns, name, "label_columns") for name in label_columns]
            return dict(zip(label_columns, map(self._parse_probabilities, columns), strict=True))
        if label_column is not None:
            return self._parse_column(resolve_column(self.columns, label_column, "label_column"))
        columns = [column for column in exclude_generated_columns(self.columns) if column != self.text_column]
        candidates = find_label_columns(columns)
        is_multi_label = not candidates and len(candidates := self._find_unnamed_label_columns(columns)) > 1
        if candidates and candidates != ["label"]:
            logger.info("Reading the labels from: %s.", ", ".join(map(repr, candidates)))
        if is_multi_label:
            return {_get_label_name(column): self._parse_probabilities(column) for column in candidates}
        cause = "No column name identifies the labels"
        if "label" in self.columns:
            cause = "The column 'label' contains a model's predictions, and no other column name identifies the labels"
        column = require_single_column(candidates, self.columns, "label_column", cause)
        return self._parse_column(column, has_unknown_meaning=not flag_labels and not _has_known_meaning(column))

    def _find_unnamed_label_columns(self, columns: Sequence[str]) -> list[str]:
        """Return the binary columns with names such as `toxic`, or else the only column that is not an identifier."""
        remaining = [column for column in columns if not is_identifier_column(column)]
        binary = [column for column in remaining if self._contains_probabilities(column)]
        moderation = [column for column in binary if is_moderation_label(_get_label_name(column))]
        if len(remaining) == 1 or (moderation and binary == remaining):
            return remaining
        return moderation if len(moderation) == 1 or moderation == binary else []

    def _contains_probabilities(self, column: str) -> bool:
        if any(isinstance(row.fields.get(column), list | dict) for row in self.rows):
            return False
        values = set(self._get_labels(column))
        return any(values) and all(_parse_probability(value) is not None for value in values)

    def _parse_column(self, column: str, *, has_unknown_meaning: bool = False) -> References:
        if all(isinstance(row.fields.get(column), list) for row in self.rows):
            label_sets = [
                {_normalize_label(self._decode_class(column, label)).casefold() for label in row.fields[column]}
                for row in self.rows
            ]
            return {name: [float(name in labels) for labels in label_sets] for name in sorted(set().union(*label_sets))}
        values, name = self._get_labels(column), _get_label_name(column)
        if "" in values:
            total = f" {values.count(''):,} rows have none in total." if values.count("") > 1 else ""
            raise InputError(f"{self.format_row_location(values.index(''))}: the row has no label.{total}")
        probabilities = {value: _parse_probability(value) for value in set(values)}
        if None not in probabilities.values():
            if not set(probabilities.values()) <= {0, 1}:
                return {name: self._parse_probabilities(column)}
            if has_unknown_meaning or (len(name) > 1 and is_negative_label(name)):  # under `approved`, 1 is not abuse
                return [name if probabilities[value] else f"not {name}" for value in values]
            if set(probabilities.values()) == {0, 1}:  # 1, yes and TRUE are one class, named by the most frequent
                spellings = {probabilities[value]: value for value, _ in reversed(Counter(values).most_common())}
                return [spellings[probabilities[value]] for value in values]
        if len(probabilities) > MAX_CLASSES:
            raise InputError(f"The column {column!r} has {len(probabilities):,} values. The limit is {MAX_CLASSES}.")
        return values

    def _parse_probabilities(self, column: str) -> list[float]:
        values, probabilities = self._get_labels(column), []
        for index, value in enumerate(values):
            if (probability := _parse_probability(value)) is None:
                location = self.format_row_location(index)
                raise InputError(f"{location}: {value[:40]!r} is not yes, no, empty or a number from 0 to 1.")
            probabilities.append(probability)
        if "" in values and 1 in probabilities and not any(probability < 1 for probability in probabilities):
            logger.info("The column %r has no negative value, so its empty cells are read as no.", column)
            return [float(probability == 1) for probability in probabilities]
        return probabilities

    def _get_labels(self, column: str) -> list[str]:
        return [_normalize_label(self._decode_class(column, row.fields.get(column))) for row in self.rows]

    def _decode_class(self, column: str, value: Any) -> Any:
        """Return the class name for a `ClassLabel` index, where -1 means no label, and any other value unchanged."""
        names = self.table.class_names.get(column)
        if names and type(value) is int:
            return names[value] if 0 <= value < len(names) else None
        return value


def encode_labels(labels: Iterable[str]) -> tuple[list[str], list[int]]:
    """Return the sorted class names and the class index of each label.

    Labels that differ only in letter case are one class, named by its most frequent spelling.
    """
    labels = list(labels)
    names = dict(sorted({name.casefold(): name for name, _ in reversed(Counter(labels).most_common())}.items()))
    indices = {key: index for index, key in enumerate(names)}
    return list(names.values()), [indices[name.casefold()] for name in labels]


def _get_label_name(column: str) -> str:
    return remove_conflict_prefix(column).strip()


def _has_known_meaning(column: str) -> bool:
    name = _get_label_name(column)
    return is_moderation_label(name) or bool(_GENERIC_LABEL_NAME.search(normalize_column_name(name)))


def _parse_probability(value: str) -> float | None:
    if value.casefold() in _BOOLEANS:
        return _BOOLEANS[value.casefold()]
    if re.fullmatch(r"(?:\d+|\d*[.,]\d+)(?:[eE]-\d+)?", value) and (number := float(value.replace(",", "."))) <= 1:
        return number
    return None


def _normalize_label(value: Any) -> str:
    if isinstance(value, list | dict):
        raise InputError("Some labels are lists or objects. Use a list in every row, or one column for each label.")
    text = "" if is_missing(value) else replace_lone_surrogates(str(unwrap_value(value)))
    text = " ".join(unicodedata.normalize("NFKC", text).split()).rstrip(".")
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", text)  # spreadsheets convert 1 to 1.0
