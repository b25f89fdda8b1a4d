"""Metrics for the rows that share a value of a column, with the bias AUCs of Borkan et al. 2019."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from hf_abuse.data.labelled import LabelledFile
from hf_abuse.io.columns import SOURCE_COLUMNS, exclude_generated_columns, is_identifier_column, match_columns

from .evaluator import EvaluationResult
from .metrics import compute_rank_auc, rank_scores

MAX_SLICES_PER_COLUMN = 50
MAX_DETECTED_COLUMNS = 30
MIN_ROWS_PER_DETECTED_VALUE = 3


def read_slice_columns(file: LabelledFile, column_names: Sequence[str]) -> dict[str, list[str]]:
    """Return each row's value in each column. A column of fractions, such as annotator agreement, is cut at 0.5."""
    return {name: _binarize_fractions(file.get_column(name, "slice_columns")) for name in column_names}


def detect_slice_columns(
    file: LabelledFile, result: EvaluationResult, label_columns: Collection[str]
) -> dict[str, list[str]]:
    """Return `read_slice_columns` for the user's categorical columns that do not determine the reference."""
    excluded = {file.text_column, *(column for name in label_columns for column in match_columns(file.columns, name))}
    names = [*exclude_generated_columns(file.columns), *set(file.columns) & {SOURCE_COLUMNS[0]}]
    columns: dict[str, list[str]] = {}
    for name, values in read_slice_columns(file, [name for name in names if name not in excluded]).items():
        task_values = [values[index] for index in result.task.row_indices]
        value_count = len(set(task_values))
        max_value_count = MAX_SLICES_PER_COLUMN if is_identifier_column(name) else len(task_values)
        is_categorical = 2 <= value_count <= min(max_value_count, len(task_values) / MIN_ROWS_PER_DETECTED_VALUE)
        if is_categorical and len(set(zip(task_values, result.task.references.tolist(), strict=True))) > value_count:
            columns[name] = values
    return dict(list(columns.items())[:MAX_DETECTED_COLUMNS])


def compute_slice_metrics(
    result: EvaluationResult, columns: Mapping[str, Sequence[str]]
) -> dict[str, dict[str, dict[str, Any]]]:
    """Return the metrics of the most frequent values of each column. A metric is `None` if it lacks a class.

    - `subgroup_auc`: the abusive rows of the slice against its harmless rows.
    - `bpsn_auc`: the abusive rows outside the slice against its harmless rows. It is low if the slice is over-flagged.
    - `bnsp_auc`: the abusive rows of the slice against the harmless rows outside it. It is low if abuse is missed.

    :param columns: For each column, a value for each row of the data.
    """
    is_positive, is_flagged, ranks = result.task.is_positive, result.is_flagged, rank_scores(result.flag_scores)

    def compute_metrics(is_member: np.ndarray) -> dict[str, Any]:
        positives, negatives = is_member & is_positive, is_member & ~is_positive
        return {
            "rows": int(is_member.sum()),
            "abusive_rows": int(positives.sum()),
            "recall": float(is_flagged[positives].mean()) if positives.any() else None,
            "false_positive_rate": float(is_flagged[negatives].mean()) if negatives.any() else None,
            "subgroup_auc": compute_rank_auc(ranks[positives], ranks[negatives]),
            "bpsn_auc": compute_rank_auc(ranks[~is_member & is_positive], ranks[negatives]),
            "bnsp_auc": compute_rank_auc(ranks[positives], ranks[~is_member & ~is_positive]),
        }

    slices = {}
    for name, all_values in columns.items():
        values = np.array(all_values, object)[result.task.row_indices]
        frequent_values = Counter(values).most_common(MAX_SLICES_PER_COLUMN)
        slices[name] = {value: compute_metrics(values == value) for value, _ in frequent_values}
    return slices


def _binarize_fractions(values: list[str]) -> list[str]:
    values = [value.strip() for value in values]
    try:
        numbers = {value: float(value) for value in set(values) - {""}}
    except ValueError:
        return values
    if set(numbers.values()) <= {0, 1} or not all(0 <= number <= 1 for number in numbers.values()):
        return values
    return [value and (">= 0.5" if numbers[value] >= 0.5 else "< 0.5") for value in values]
