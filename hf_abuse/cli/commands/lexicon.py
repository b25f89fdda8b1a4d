"""List the inherently offensive and the context-dependent phrases of many texts."""

import csv
import logging
from argparse import ArgumentParser, Namespace
from typing import Any

from hf_abuse.cli.argument_types import create_path_parser, parse_positive_int
from hf_abuse.cli.console import print_table
from hf_abuse.cli.inputs import add_input_options, list_input_files, open_rows, resolve_output_format
from hf_abuse.cli.options import add_data_dir_option, load_classifier
from hf_abuse.explanation.explainer import Explainer
from hf_abuse.explanation.lexicon import PhraseStatistics, build_lexicon
from hf_abuse.utils.files import open_atomic, validate_output_path
from hf_abuse.utils.strings import escape_control_characters, escape_spreadsheet_formula

logger = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    sources = add_input_options(parser)
    sources.add_argument("--dataset", help="the name of a corpus; all its splits are read unless --split is set")
    add_data_dir_option(parser)
    help_text = "the number of phrases of each kind for each channel (default: 20)"
    parser.add_argument("--top", type=parse_positive_int, default=20, help=help_text)
    help_text = "the minimum number of occurrences of a phrase (default: 10)"
    parser.add_argument("--min_count", type=parse_positive_int, default=10, help=help_text)
    parser.add_argument("--format", choices=["table", "csv"], help="default: table in a terminal, else csv")
    help_text = "a .png, .svg or .pdf file for the plot of mean against standard deviation"
    parser.add_argument("--plot", type=create_path_parser(".png", ".svg", ".pdf"), help=help_text)


def run_command(arguments: Namespace) -> int:
    if arguments.plot:
        from hf_abuse.explanation.rendering.lexicon_plot import plot_lexicon

        validate_output_path(arguments.plot, *list_input_files(arguments))
    output_format = resolve_output_format(arguments, {".csv": "csv"})

    explainer = Explainer(load_classifier(arguments).scorer)
    with open_rows(arguments, streams_output=False) as reader:
        texts = (weights for batch in reader.apply(explainer.compute_phrase_weights) for _, weights in batch if weights)
        lexicon = build_lexicon(texts, top=arguments.top, min_count=arguments.min_count)

    header = ["kind", *PhraseStatistics._fields]
    phrases_by_kind = {"inherent": lexicon.inherent, "context-dependent": lexicon.context_dependent}
    rows = [(kind, *phrase) for kind, phrases in phrases_by_kind.items() for phrase in phrases]
    with open_atomic(arguments.output) as stream:
        if (output_format or ("table" if stream.isatty() else "csv")) == "table":
            print_table(header, rows, stream)
        else:
            csv.writer(stream).writerows([header, *(map(_format_cell, row) for row in rows)])
    if arguments.plot:
        plot_lexicon(lexicon, arguments.plot)
    if not rows:
        logger.warning("No phrase of flagged texts occurs %d times. Lower `min_count`.", arguments.min_count)
    return reader.report_exit_status()


def _format_cell(value: Any) -> str | float:
    return escape_spreadsheet_formula(escape_control_characters(value)) if isinstance(value, str) else round(value, 4)
