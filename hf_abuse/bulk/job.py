"""A scoring job that writes Parquet parts. Each part is written atomically, so a rerun scores only the missing ones."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from tqdm import tqdm

from hf_abuse.classifier import Classifier
from hf_abuse.errors import ArgumentError
from hf_abuse.io.paths import concatenate_files
from hf_abuse.io.table import ReadOptions, Row, Table, get_valid_texts, pair_results
from hf_abuse.io.writers.layout import build_output_table
from hf_abuse.io.writers.parquet import write_parquet
from hf_abuse.utils.batching import batch_by_size
from hf_abuse.utils.files import compute_sha256, lock_directory, open_atomic

from .manifest import MANIFEST_FILE, update_manifest
from .results import ScoreResult, get_result_columns
from .schema import infer_common_types

logger = logging.getLogger(__name__)

SUCCESS_FILE = "_SUCCESS"

# Maps batches of texts to batches of results, in order. It may read ahead.
type BatchScorer = Callable[[Iterable[list[str]]], Iterator[list[ScoreResult]]]


def run_job(
    files: list[str],
    options: ReadOptions,
    classifier: Classifier,
    output_directory: Path,
    *,
    rows_per_part: int,
    score_batches: BatchScorer,
    read_rows: Callable[[Table], Iterator[Row]],
) -> None:
    """Lock `output_directory`, record the job in it, and write the missing parts.

    :param rows_per_part: The maximum row count of a part. A part contains rows of one file only.
    :param read_rows: Returns the rows of a table. It is called for every file, so it can report all invalid rows.
    :raises InputError: If the directory is in use, or contains other files or the parts of another job.
    """
    has_other_files = any(output_directory.glob("[!.]*")) and not (output_directory / MANIFEST_FILE).exists()
    if output_directory.is_file() or has_other_files:
        message = f"{output_directory} is neither an empty directory nor a job's output. Choose another `output`."
        raise ArgumentError(message, "output")
    input_types = infer_common_types(files, options)
    settings = {
        "model": [classifier.model_digest, classifier.label_schema.flag_threshold],
        "options": {name: getattr(options, name) for name in ("text_column", "input_format", "encoding", "sheet")}
        | {"part_rows": rows_per_part},
        "columns": {name: str(arrow_type) for name, arrow_type in input_types.items()},
    }
    with lock_directory(output_directory):
        files = update_manifest(output_directory, settings, {file: compute_sha256(file) for file in files})
        for path in (output_directory / SUCCESS_FILE, *output_directory.glob(".part-*.partial")):
            path.unlink(missing_ok=True)
        existing_count, written_count = len(list(output_directory.glob("part-*"))), 0
        file_rows = (read_rows(concatenate_files([file], options)) for file in files)
        pending: deque[tuple[Path, list[Row]]] = deque()

        def iter_texts() -> Iterator[list[str]]:
            for path, rows in _iter_missing_batches(file_rows, output_directory, rows_per_part):
                pending.append((path, rows))
                yield get_valid_texts(rows)

        scored_batches = ((*pending.popleft(), results) for results in score_batches(iter_texts()))
        for path, part in tqdm(groupby(scored_batches, itemgetter(0)), unit=" parts", delay=1, disable=None):
            batches = (pair_results(rows, results) for _, rows, results in part)
            table = build_output_table(batches, list(input_types), get_result_columns(classifier))
            with open_atomic(path) as stream:
                write_parquet(table, stream.buffer, input_types, {})
            written_count += 1
        (output_directory / SUCCESS_FILE).touch()
    logger.info("Wrote %d parts to %s, which already had %d.", written_count, output_directory, existing_count)


def _iter_missing_batches(
    file_rows: Iterable[Iterator[Row]], output_directory: Path, rows_per_part: int
) -> Iterator[tuple[Path, list[Row]]]:
    for file_index, rows in enumerate(file_rows):
        for part_index, part in groupby(enumerate(rows), lambda item: item[0] // rows_per_part):
            path = output_directory / f"part-{file_index:06d}-{part_index:06d}.parquet"
            if not path.exists():
                yield from ((path, batch) for batch in batch_by_size(map(itemgetter(1), part), lambda row: row.size))
