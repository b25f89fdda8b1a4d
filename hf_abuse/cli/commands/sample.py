"""Select the rows to label next: those that the model is least certain about, and that differ from each other."""

import logging
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from hf_abuse.classifier import Classifier
from hf_abuse.cli.argument_types import parse_positive_int
from hf_abuse.cli.inputs import RowBatchReader, add_input_options, open_rows, resolve_output_format
from hf_abuse.cli.options import load_classifier
from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.io.columns import exclude_generated_columns, match_columns, resolve_column
from hf_abuse.io.readers import open_table
from hf_abuse.io.table import ReadOptions, Row, get_valid_texts
from hf_abuse.io.values import format_value, is_missing
from hf_abuse.io.writers import OUTPUT_FORMATS, ResultColumn, write_rows
from hf_abuse.sampling import Candidate, UncertaintySampler
from hf_abuse.sources import load_labelled_file
from hf_abuse.utils.files import open_atomic, validate_output_path

logger = logging.getLogger(__name__)

_LABEL_COLUMN_NAMES = ("label", "input_label", "decision", "verdict")
# There are no score columns, which would bias the person who labels.
_RESULT_COLUMNS = (ResultColumn("uncertainty", float), ResultColumn("label", str, lambda _: ""))
# Beside a model's `flagged`, the new `label` column would be read as a prediction.
_OMITTED_GENERATED_COLUMNS = {"label", "flagged", "uncertainty"}


def add_arguments(parser: ArgumentParser) -> None:
    add_input_options(parser)
    parser.add_argument("--count", type=parse_positive_int, default=200, help="the number of rows (default: 200)")
    help_text = "files of rows that are already labelled or assigned; their texts are not selected"
    parser.add_argument("--exclude", metavar="FILE", nargs="+", action="extend", default=[], help=help_text)
    help_text = "the input column whose non-empty cells mark labelled rows (default: label, decision or verdict)"
    parser.add_argument("--label_column", help=help_text)
    parser.add_argument("--seed", type=int, default=0, help="the random seed (default: 0)")
    parser.add_argument("--format", choices=OUTPUT_FORMATS, help="default: from the suffix of --output, or the input's")
    parser.add_argument("--overwrite", action="store_true", help="replace an --output file that contains labels")


def run_command(arguments: Namespace) -> int:
    output_path, output_format = arguments.output, resolve_output_format(arguments)
    validate_output_path(output_path, *arguments.exclude)
    if output_path and output_path.is_file() and not arguments.overwrite and _contains_labels(output_path):
        raise ArgumentError(f"{output_path} contains labels. Choose another `output`, or set `overwrite`.", "output")
    classifier = load_classifier(arguments)
    with open_rows(arguments, streams_output=False) as reader:
        if arguments.label_column and reader.table.columns:
            resolve_column(reader.table.columns, arguments.label_column, "label_column")
        candidates = _sample_rows(reader, classifier, arguments)
    if not candidates:
        raise InputError("There is no row to select: every text is blank, invalid, labelled or excluded.")
    if len(candidates) < arguments.count:
        logger.warning("`count` is %d, but only %d distinct texts can be selected.", arguments.count, len(candidates))

    table = reader.table
    rows = [replace(candidate.item, fields=_get_output_fields(candidate.item)) for candidate in candidates]
    names = {name for row in rows for name in row.fields}
    columns = table.columns and [name for name in table.columns if name in names]
    table = replace(table, columns=columns, types={name: table.types[name] for name in table.types if name in names})
    with open_atomic(output_path) as stream:
        write_rows([list(zip(rows, candidates, strict=True))], stream, output_format, table, _RESULT_COLUMNS)
    if output_path:
        logger.info("Wrote %d rows to %s. Fill in the label column, with keep or remove.", len(rows), output_path)
    return reader.report_exit_status()


def _sample_rows(reader: RowBatchReader, classifier: Classifier, arguments: Namespace) -> list[Candidate[Row]]:
    """Select from the unlabelled rows, or from the labelled rows if there are no others."""
    sampler, labelled_sampler = (UncertaintySampler[Row](classifier, arguments.count, arguments.seed) for _ in range(2))
    for path in arguments.exclude:
        texts = _read_texts(path, arguments.text_column)
        sampler.exclude_texts(texts)
        labelled_sampler.exclude_texts(texts)
    labelled_count = unlabelled_count = 0
    for batch in reader.batches:
        labelled_rows: list[Row] = []
        unlabelled_rows: list[Row] = []
        for row in batch:
            if not row.error_message:
                (labelled_rows if _has_label(row, arguments.label_column) else unlabelled_rows).append(row)
        labelled_count, unlabelled_count = labelled_count + len(labelled_rows), unlabelled_count + len(unlabelled_rows)
        sampler.exclude_texts(get_valid_texts(labelled_rows))
        sampler.add_items(unlabelled_rows, get_valid_texts(unlabelled_rows))
        if not unlabelled_count:
            labelled_sampler.add_items(labelled_rows, get_valid_texts(labelled_rows))
    if labelled_count and not unlabelled_count:
        logger.warning("Every row already has a label, so the selected rows are for a second opinion.")
        return labelled_sampler.select_candidates()
    if labelled_count:
        logger.info("Skipped %d rows that already have a label.", labelled_count)
    return sampler.select_candidates()


@lru_cache
def _find_label_columns(columns: tuple[str, ...], label_column: str | None) -> list[str]:
    if label_column:
        return match_columns(columns, label_column)
    user_columns = exclude_generated_columns(columns)
    return [column for name in _LABEL_COLUMN_NAMES for column in match_columns(user_columns, name)]


def _has_label(row: Row, label_column: str | None) -> bool:
    return any(not _is_blank(row.fields[name]) for name in _find_label_columns(tuple(row.fields), label_column))


def _is_blank(value: object) -> bool:
    return is_missing(value) or not format_value(value).strip()


def _get_output_fields(row: Row) -> dict[str, object]:
    """Omit the columns that the new `label` column replaces."""
    columns = list(row.fields)
    omitted = _OMITTED_GENERATED_COLUMNS.difference(exclude_generated_columns(columns))
    omitted |= {name for name in match_columns(columns, "label") if _is_blank(row.fields[name])}
    return {name: value for name, value in row.fields.items() if name not in omitted}


def _read_texts(path: str, text_column: str | None) -> list[str]:
    """Read the column `text_column` if the file has it, or else the detected text column."""
    try:
        return load_labelled_file(ReadOptions(text_column=text_column), file=path).texts
    except ArgumentError:
        return load_labelled_file(ReadOptions(), file=path).texts


def _contains_labels(path: Path) -> bool:
    """Return whether the file has a value in a `label` column."""
    with suppress(InputError), open_table(str(path), ReadOptions(text_column="label")) as table:
        return any(not _is_blank(row.fields.get(table.text_column)) for row in table.rows)
    return False
