"""The predictions file, which `evaluate` writes and `compare` reads: JSON Lines of `id`, `gold` and `predicted`.

`id` is a digest of the text, so files can be checked for equal rows and shared without the texts.
"""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.io.readers import open_table
from hf_abuse.io.table import ReadOptions
from hf_abuse.utils.files import open_atomic

from .evaluator import EvaluationResult


class PredictionRecord(NamedTuple):
    id: str
    gold: str
    predicted: str


def write_predictions(path: Path, texts: Sequence[str], result: EvaluationResult) -> None:
    task = result.task
    with open_atomic(path) as stream:
        for row_index, reference, prediction in zip(task.row_indices, task.references, result.predictions, strict=True):
            digest = hashlib.sha256(texts[row_index].encode()).hexdigest()[:16]
            record = PredictionRecord(digest, task.labels[reference], task.labels[prediction])
            stream.write(json.dumps(record._asdict()) + "\n")


def read_predictions(path: Path) -> list[PredictionRecord]:
    records = []
    try:
        with open_table(str(path.absolute()), ReadOptions(text_column="gold", input_format="jsonl")) as table:
            for row in table.rows:
                values = [row.fields.get(name) for name in PredictionRecord._fields]
                if row.error_message or None in values:
                    cause = row.error_message or f"expected the keys {', '.join(PredictionRecord._fields)}"
                    raise InputError(f"{table.format_row_location(row)}: {cause}.")
                records.append(PredictionRecord(*map(str, values)))
    except ArgumentError as error:  # the first rows have no `gold`
        raise InputError(f"{path} is not a file from `hf-abuse evaluate --predictions`.") from error
    if not records:
        raise InputError(f"{path} has no rows.")
    return records


def get_correct_mask(records: Sequence[PredictionRecord]) -> np.ndarray:
    return np.array([record.gold == record.predicted for record in records])
