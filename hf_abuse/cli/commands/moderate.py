"""Decide whether to allow, review or block each text, and write a review queue."""

import logging
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from hf_abuse.cli.console import supports_color
from hf_abuse.cli.inputs import RowBatchReader, add_input_options, open_rows, resolve_output_format
from hf_abuse.cli.options import load_classifier
from hf_abuse.explanation.rendering.terminal import highlight_spans
from hf_abuse.io import FORMAT_BY_SUFFIX, SPREADSHEET_FORMATS
from hf_abuse.io.columns import resolve_column
from hf_abuse.io.table import get_valid_texts, pair_results
from hf_abuse.io.writers import OUTPUT_FORMATS, ResultColumn, get_score_column, write_rows
from hf_abuse.moderation import Moderator, load_policy
from hf_abuse.moderation.decision import ACTIONS
from hf_abuse.moderation.policy import FLAG_SCORE
from hf_abuse.moderation.queue import ModeratedRow, get_field, sort_queue
from hf_abuse.utils.files import open_atomic, validate_output_path
from hf_abuse.utils.strings import MAX_CHARACTERS, escape_control_characters

logger = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    add_input_options(parser)
    help_text = "a YAML file of thresholds, blocklist, allowlist and mask (default: from the model's flag_threshold)"
    parser.add_argument("--policy", type=Path, help=help_text)
    help_text = "the column with the text of the parent post; quotes from it do not count against the reply"
    parser.add_argument("--context_column", help=help_text)
    parser.add_argument("--author_column", help="the column that the HTML queue filters and summarizes authors by")
    help_text = (
        "html, csv, tsv and xlsx are sorted worst first; the others keep the input order "
        "(default: the suffix of --output; without it, text in a terminal, else jsonl)"
    )
    parser.add_argument("--format", choices=["text", "html", *OUTPUT_FORMATS], help=help_text)


def run_command(arguments: Namespace) -> int:
    output_format = resolve_output_format(arguments, {".html": "html", ".txt": "text", **FORMAT_BY_SUFFIX})
    policy = load_policy(arguments.policy)
    if arguments.policy:
        validate_output_path(arguments.output, arguments.policy)
    with open_rows(arguments) as reader, open_atomic(arguments.output) as stream:
        output_format = output_format or ("text" if stream.isatty() else "jsonl")
        classifier = load_classifier(arguments)
        if output_format == "html" and policy.mask is not None and classifier.label_schema.flag_labels:
            policy = replace(policy, mask=(*policy.mask, FLAG_SCORE))  # the page highlights what would be masked
        moderator = Moderator(classifier, policy)
        batches = _moderate_rows(reader, moderator, arguments)
        if output_format == "text":
            _write_text(batches, stream)
        elif output_format == "html":
            from hf_abuse.moderation.queue_page import render_queue_page

            columns = {"author_column": arguments.author_column, "context_column": arguments.context_column}
            stream.writelines(render_queue_page(sort_queue(batches, moderator), moderator, reader.table, **columns))
        else:
            is_spreadsheet = output_format in SPREADSHEET_FORMATS
            result_columns = _get_result_columns(classifier.label_schema.names, is_spreadsheet)
            batches = sort_queue(batches, moderator) if is_spreadsheet else batches
            write_rows(batches, stream, output_format, reader.table, result_columns)
    return reader.report_exit_status()


def _moderate_rows(reader: RowBatchReader, moderator: Moderator, arguments: Namespace) -> Iterator[list[ModeratedRow]]:
    """Yield each batch with its decisions, and finally log the number of each action."""
    columns = dict.fromkeys(reader.table.columns or ())
    _validate_columns(list(columns), arguments)
    action_counts: Counter[str] = Counter()
    for rows in reader.batches:
        columns |= {name: None for row in rows for name in row.fields}
        contexts = [get_field(row, arguments.context_column) or "" for row in rows if not row.error_message]
        decisions = moderator.moderate(get_valid_texts(rows), [context[:MAX_CHARACTERS] for context in contexts])
        action_counts.update(decision.action for decision in decisions)
        yield pair_results(rows, decisions)
    _validate_columns(list(columns), arguments)  # in JSON, any row may be the first with a column
    if arguments.output:
        logger.info("%s", ", ".join(f"{action}: {action_counts[action]:,}" for action in ACTIONS))


def _validate_columns(columns: Sequence[str], arguments: Namespace) -> None:
    for parameter in ("context_column", "author_column"):
        if columns and (column_name := getattr(arguments, parameter)) is not None:
            resolve_column(columns, column_name, parameter)


def _get_result_columns(labels: Sequence[str], is_spreadsheet: bool) -> list[ResultColumn]:
    joined_reasons = ResultColumn("reasons", str, lambda decision: "; ".join(decision.reasons))
    return [
        ResultColumn("action", str),
        joined_reasons if is_spreadsheet else ResultColumn("reasons", list),
        ResultColumn("masked_text", str),
        *([] if is_spreadsheet else [ResultColumn("spans", list)]),
        ResultColumn("unsupported_language", str),
        get_score_column(labels),
    ]


def _write_text(batches: Iterable[Sequence[ModeratedRow]], stream: TextIO) -> None:
    use_color = supports_color(stream)
    for batch in batches:
        for row, decision in batch:
            if decision:
                stream.write(f"{decision.action:8}{highlight_spans(row.text, decision.spans, use_color)}\n")
                stream.writelines(f"{'':8}- {escape_control_characters(reason)}\n" for reason in decision.reasons)
        stream.flush()
