"""Score texts, files or standard input."""

from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from hf_abuse.bulk.results import UnsupportedLanguageCounter, get_result_columns, score_texts
from hf_abuse.cli.argument_types import parse_positive_int
from hf_abuse.cli.inputs import RowErrorReporter, add_input_options, list_input_files, open_rows, resolve_output_format
from hf_abuse.cli.options import get_read_options, load_classifier
from hf_abuse.errors import ArgumentError, require_extra
from hf_abuse.io.paths import find_files, is_multi_file_input
from hf_abuse.io.writers import OUTPUT_FORMATS, write_rows
from hf_abuse.utils.files import open_atomic


def add_arguments(parser: ArgumentParser) -> None:
    add_input_options(parser)
    help_text = "default: the suffix of --output; without it, table in a terminal, else csv or jsonl"
    parser.add_argument("--format", choices=["table", *OUTPUT_FORMATS], help=help_text)
    help_text = "the address of a Dask scheduler; --output is then a directory of Parquet parts"
    parser.add_argument("--scheduler", help=help_text)
    help_text = "the number of rows in each Parquet part (default: 10,000)"
    parser.add_argument("--part_rows", type=parse_positive_int, default=10_000, help=help_text)


def run_command(arguments: Namespace) -> int:
    output = arguments.output
    is_directory = output and (output.is_dir() or not (output.suffix or output.exists()))
    is_parquet = arguments.format in (None, "parquet")
    if arguments.scheduler and not (output and is_parquet and arguments.files and "-" not in arguments.files):
        raise ArgumentError("`scheduler` requires input files, and a directory for Parquet as `output`.", "scheduler")
    is_bulk = arguments.scheduler or (is_directory and is_parquet and is_multi_file_input(arguments.files))
    language_counter = UnsupportedLanguageCounter()
    reporter = (_score_to_parts if is_bulk else _score_to_stream)(arguments, language_counter)
    language_counter.log_summary()
    return reporter.report_exit_status()


def _score_to_stream(arguments: Namespace, language_counter: UnsupportedLanguageCounter) -> RowErrorReporter:
    output_format = resolve_output_format(arguments)
    with open_rows(arguments) as reader, open_atomic(arguments.output) as stream:
        classifier, table = load_classifier(arguments), reader.table
        batches = reader.apply(lambda texts: language_counter.record(score_texts(classifier, texts)))
        if output_format == "table" or (output_format is None and stream.isatty()):
            from hf_abuse.cli.score_table import write_score_table

            write_score_table(batches, stream, classifier.label_schema)
            return reader
        if output_format == "parquet" and is_multi_file_input(arguments.files):
            from hf_abuse.bulk.schema import infer_common_types

            table = replace(table, types=infer_common_types(list_input_files(arguments), get_read_options(arguments)))
        write_rows(batches, stream, output_format, table, get_result_columns(classifier))
    return reader


def _score_to_parts(arguments: Namespace, language_counter: UnsupportedLanguageCounter) -> RowErrorReporter:
    from hf_abuse.bulk.job import run_job

    files = find_files(arguments.files, arguments.output)
    if arguments.scheduler:
        with require_extra("dask", "--scheduler"):
            from hf_abuse.bulk.dask import create_dask_scorer
        classifier = load_classifier(arguments, threads=arguments.threads or 1)  # a worker runs a task on each thread
        scorer = create_dask_scorer(arguments.scheduler, classifier)
    else:
        classifier = load_classifier(arguments)
        scorer = nullcontext(partial(map, partial(score_texts, classifier)))  # type: ignore[assignment]
    reporter = RowErrorReporter()
    with scorer as score_batches:
        run_job(
            files,
            get_read_options(arguments),
            classifier,
            arguments.output,
            rows_per_part=arguments.part_rows,
            score_batches=lambda batches: map(language_counter.record, score_batches(batches)),
            read_rows=reporter.report_row_errors,
        )
    return reporter
