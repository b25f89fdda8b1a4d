"""Measure models on labelled rows, audit them, or check one against a baseline."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path

from hf_abuse.artifacts.model_directory import list_bundled_models
from hf_abuse.artifacts.run_record import read_run_record
from hf_abuse.cli.argument_types import create_path_parser, parse_tolerance
from hf_abuse.cli.evaluation_report import print_reports
from hf_abuse.cli.inputs import add_reference_options, read_references
from hf_abuse.cli.options import add_hub_options, add_runtime_options, get_model_options
from hf_abuse.errors import ArgumentError
from hf_abuse.evaluation.audit.files import get_report_paths, validate_report_path, write_report
from hf_abuse.evaluation.evaluator import ClassificationEvaluator, evaluate_predictions
from hf_abuse.evaluation.predictions import write_predictions
from hf_abuse.evaluation.regression import check_regression, validate_comparable_tasks
from hf_abuse.evaluation.slices import compute_slice_metrics, detect_slice_columns, read_slice_columns
from hf_abuse.evaluation.tasks import EvaluationTask
from hf_abuse.external import TextClassifier, load_text_classifier
from hf_abuse.utils.files import validate_output_path


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "The exit status is 1 if the verdict against --baseline is FAIL, and 2 if the command failed."
    add_reference_options(parser)
    help_text = "a model of this package or any Hugging Face text classifier; can be repeated (default: default)"
    parser.add_argument("--model", action="append", help=help_text)
    parser.add_argument("--baseline", help="fail if --model is significantly worse than this model, or more biased")
    help_text = "the decrease in AUC or macro-F1 that passes even if it is significant (default: 0)"
    parser.add_argument("--tolerance", type=parse_tolerance, default=0.0, help=help_text)
    add_runtime_options(parser)
    add_hub_options(parser)
    help_text = "the labels of the model that detect abuse (default: its flag labels)"
    parser.add_argument("--outputs", dest="positive_labels", metavar="LABEL", nargs="+", default=[], help=help_text)
    help_text = "also report each value of these columns (default in the audit: every categorical column)"
    parser.add_argument("--slice_columns", metavar="COLUMN", nargs="+", default=[], help=help_text)
    parser.add_argument("--predictions", type=Path, help="write the predictions to this file, for `hf-abuse compare`")
    help_text = "write the audit to this .html file, and to a .json file with the same stem"
    parser.add_argument("--report", type=create_path_parser(".html", ".json"), help=help_text)
    help_text = "the parent of the hatecheck and identity_templates directories (default: $HF_ABUSE_DATA, or download)"
    parser.add_argument("--corpora_dir", type=Path, default=os.environ.get("HF_ABUSE_DATA"), help=help_text)
    parser.add_argument("--record", metavar="NAME", help="add the metrics to the model card, under this dataset name")
    parser.add_argument("--format", choices=["table", "json"], default="table", help="the format of standard output")


def run_command(arguments: Namespace) -> int:
    model_names, baseline = list(dict.fromkeys(arguments.model or ["default"])), arguments.baseline
    _validate_arguments(arguments, model_names)
    file, references = read_references(arguments, "test")
    slice_columns = read_slice_columns(file, arguments.slice_columns)
    names = dict.fromkeys(filter(None, [*model_names, baseline]))
    models = {name: load_text_classifier(name, **get_model_options(arguments)) for name in names}
    evaluator, first = ClassificationEvaluator(file.texts, references, arguments.flag_labels), model_names[0]
    tasks = _build_tasks(evaluator, models, arguments.positive_labels, needs_scores=bool(slice_columns))
    if baseline:
        validate_comparable_tasks(tasks[first], tasks[baseline])

    results = {name: evaluate_predictions(tasks[name], model.predict(file.texts)) for name, model in models.items()}
    reports = {name: dict(results[name].metrics) for name in model_names}
    if slice_columns:
        for name, report in reports.items():
            report["slices"] = compute_slice_metrics(results[name], slice_columns)
    check, tolerance = None, arguments.tolerance
    if baseline:
        check = check_regression(models[first], results[first], models[baseline], results[baseline], tolerance)

    if arguments.predictions:
        write_predictions(arguments.predictions, file.texts, results[first])
    if arguments.record:
        from hf_abuse.export.model_card import add_results, select_card_results

        add_results(Path(first), select_card_results(arguments.record, results[first].metrics))
    if arguments.report:
        from hf_abuse.evaluation.audit.runner import run_audit  # importing datasets takes a second

        label_columns = list(references) if isinstance(references, dict) else []
        slice_columns = slice_columns or detect_slice_columns(file, results[first], label_columns)
        findings = run_audit(models, results, file.texts, slice_columns, arguments.corpora_dir)
        write_report(arguments.report, findings | (check.to_dict() if check else {}))

    print_reports(reports, check, arguments.format)
    return 1 if check and check.failures else 0


def _validate_arguments(arguments: Namespace, model_names: list[str]) -> None:
    for parameter in ("baseline", "predictions", "record"):
        if len(model_names) > 1 and getattr(arguments, parameter):
            raise ArgumentError(f"`{parameter}` requires one `model`, got {len(model_names)}.", parameter)
    if arguments.record and (model_names[0] in list_bundled_models() or not read_run_record(Path(model_names[0]))):
        raise ArgumentError("`record` requires a `model` directory that train or calibrate wrote.", "record")
    report_paths = get_report_paths(arguments.report) if arguments.report else ()
    for path in filter(None, [arguments.predictions, *report_paths]):
        validate_output_path(path, *filter(None, [arguments.file]))
    if arguments.predictions and arguments.predictions.resolve() in map(Path.resolve, report_paths):
        raise ArgumentError(f"`report` also writes {arguments.predictions}. Choose another name.", "predictions")
    if arguments.report:
        validate_report_path(arguments.report)


def _build_tasks(
    evaluator: ClassificationEvaluator,
    models: Mapping[str, TextClassifier],
    positive_labels: list[str],
    needs_scores: bool,
) -> dict[str, EvaluationTask]:
    """Give each model those of `positive_labels` that it has."""
    schemas = {name: model.label_schema for name, model in models.items()}
    for label in positive_labels:
        if all(schema.find_index(label) is None for schema in schemas.values()):
            names = ", ".join({name: None for schema in schemas.values() for name in schema.names})
            message = f"`positive_labels` contains {label!r}, which no model has. Expected one of: {names}."
            raise ArgumentError(message, "positive_labels")
    tasks = {
        name: evaluator.build_task(schema, [label for label in positive_labels if schema.find_index(label) is not None])
        for name, schema in schemas.items()
    }
    if needs_scores and not all(task.score_labels for task in tasks.values()):
        raise ArgumentError("`slice_columns` requires a model with flag labels, or `positive_labels`.", "slice_columns")
    return tasks
