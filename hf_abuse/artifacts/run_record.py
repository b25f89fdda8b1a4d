"""`run.json`: the record of how a model was trained."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from hf_abuse.utils.files import open_atomic

from .model_directory import RUN_RECORD, build_damaged_file_error


@dataclass
class RunRecord:
    """How a model was trained. It holds no text, local path or token.

    :param results: The corpus, metric and value of each evaluation on held-out data.
    :param inherited: The `sources` of the models that this one was initialized or distilled from.
    :param calibration: The row count, precision and recall that `hf-abuse calibrate` reported.
    """

    settings: dict[str, Any]
    sources: list[dict[str, Any]]
    rows: dict[str, int]
    validation: dict[str, float]
    versions: dict[str, str]
    results: list[dict[str, Any]] = field(default_factory=list)
    inherited: list[dict[str, Any]] = field(default_factory=list)
    calibration: dict[str, float] = field(default_factory=dict)


def read_run_record(model_directory: Path) -> RunRecord | None:
    """Return the directory's record, or `None` if it has none, as after a plain `save_pretrained`."""
    if not (path := model_directory / RUN_RECORD).is_file():
        return None
    try:
        return RunRecord(**json.loads(path.read_bytes()))
    except (TypeError, ValueError) as error:
        raise build_damaged_file_error(path, error) from error


def write_run_record(record: RunRecord, model_directory: Path) -> None:
    with open_atomic(model_directory / RUN_RECORD) as file:
        file.write(json.dumps(asdict(record), indent=2, ensure_ascii=False) + "\n")
