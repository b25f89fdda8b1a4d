"""Show the phrases that caused each flag."""

from argparse import ArgumentParser, Namespace

from hf_abuse.cli.console import supports_color
from hf_abuse.cli.inputs import add_input_options, open_rows, resolve_output_format
from hf_abuse.cli.options import load_classifier
from hf_abuse.explanation.rendering.terminal import format_explanation
from hf_abuse.io import FORMAT_BY_SUFFIX, SPREADSHEET_FORMATS
from hf_abuse.io.writers import OUTPUT_FORMATS, ResultColumn, get_prediction_columns, write_rows
from hf_abuse.outputs import Explanation
from hf_abuse.utils.files import open_atomic


def add_arguments(parser: ArgumentParser) -> None:
    add_input_options(parser)
    help_text = "default: the suffix of --output; without it, text in a terminal, else jsonl"
    parser.add_argument("--format", choices=["text", "html", *OUTPUT_FORMATS], help=help_text)


def run_command(arguments: Namespace) -> int:
    output_format = resolve_output_format(arguments, {".html": "html", ".txt": "text", **FORMAT_BY_SUFFIX})
    with open_rows(arguments) as reader, open_atomic(arguments.output) as stream:
        classifier = load_classifier(arguments)
        batches = reader.apply(classifier.explain)
        explanations = (explanation for batch in batches for _, explanation in batch if explanation)
        match output_format or ("text" if stream.isatty() else "jsonl"):
            case "html":
                from hf_abuse.explanation.rendering.heat_map import render_heat_map

                stream.writelines(render_heat_map(explanations))
            case "text":
                for explanation in explanations:
                    print(format_explanation(explanation, supports_color(stream)), file=stream, flush=True)
            case file_format:
                columns = [*get_prediction_columns(classifier.label_schema.names), ResultColumn("spans", list)]
                if file_format in SPREADSHEET_FORMATS:  # offsets are unreadable in a spreadsheet
                    columns.append(ResultColumn("span_text", str, _join_span_texts))
                write_rows(batches, stream, file_format, reader.table, columns)
    return reader.report_exit_status()


def _join_span_texts(explanation: Explanation) -> str:
    return " … ".join(explanation.text[span.start : span.end] for span in explanation.spans)
