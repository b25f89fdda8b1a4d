"""Fit a model's scores and flag threshold, or a policy's thresholds, to labelled rows that it was not trained on."""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hf_abuse.artifacts.model_directory import CASCADE, resolve_model_directory
from hf_abuse.calibration.policy_file import read_existing_policy, write_policy
from hf_abuse.calibration.recalibration import CalibrationResult, calibrate_model, fit_policy_thresholds
from hf_abuse.calibration.thresholds import (
    DEFAULT_BLOCK_PRECISION,
    DEFAULT_REVIEW_RECALL,
    ThresholdConstraints,
    ThresholdMetrics,
)
from hf_abuse.cli.argument_types import create_path_parser, parse_fraction
from hf_abuse.cli.console import print_table
from hf_abuse.cli.evaluation_report import format_interval
from hf_abuse.cli.inputs import add_reference_options, read_references
from hf_abuse.cli.options import add_model_options, get_hub_options, load_classifier
from hf_abuse.errors import ArgumentError
from hf_abuse.evaluation.evaluator import ClassificationEvaluator
from hf_abuse.evaluation.identity_bias import format_identity_bias
from hf_abuse.labels import LabelSchema
from hf_abuse.moderation.policy import Thresholds
from hf_abuse.utils.files import validate_output_path
from hf_abuse.utils.strings import escape_control_characters

logger = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Without --precision, --recall or --policy_output, the flag threshold is the one with the best F1."
    add_reference_options(parser)
    add_model_options(parser)
    parser.add_argument("--output_dir", "-o", type=Path, help="write a calibrated copy of the model to this directory")
    help_text = "write the review and block thresholds to this policy file; an existing policy keeps its other keys"
    parser.add_argument("--policy_output", type=create_path_parser(".yaml", ".yml", ".json"), help=help_text)
    help_text = "replace the model in --output_dir, which may be --model, and rewrite a policy that has comments"
    parser.add_argument("--overwrite", action="store_true", help=help_text)
    help_text = (
        f"the minimum precision of the flag, or of a policy's block (default for block: {DEFAULT_BLOCK_PRECISION})"
    )
    parser.add_argument("--precision", type=parse_fraction, help=help_text)
    help_text = f"the minimum recall of the flag, or of a policy's review (default for review: {DEFAULT_REVIEW_RECALL})"
    parser.add_argument("--recall", type=parse_fraction, help=help_text)


def run_command(arguments: Namespace) -> int:
    _validate_arguments(arguments)
    output_directory, policy_path = arguments.output_dir, arguments.policy_output
    file, references = read_references(arguments, "validation")
    evaluator = ClassificationEvaluator(file.texts, references, arguments.flag_labels)
    classifier = load_classifier(arguments)
    schema, constraints = classifier.label_schema, ThresholdConstraints(arguments.precision, arguments.recall)
    policy = read_existing_policy(policy_path, schema, arguments.overwrite) if policy_path else None
    if output_directory:
        result = calibrate_model(
            classifier,
            resolve_model_directory(arguments.model, **get_hub_options(arguments)),
            evaluator,
            constraints,
            output_directory,
            overwrite=arguments.overwrite,
            for_policy=bool(policy),
        )
    else:
        result = fit_policy_thresholds(classifier, evaluator, constraints)
    if policy:
        thresholds = Thresholds(result.after.metrics.threshold, result.block.threshold if result.block else None)
        write_policy(policy_path, policy, schema, thresholds)

    _print_result(result, schema, for_policy=bool(policy))
    if output_directory:
        print(f"Wrote {output_directory}")
    if policy:
        print(f"Wrote {policy_path}. Its thresholds are for --model {output_directory or arguments.model}")
    return 0


def _validate_arguments(arguments: Namespace) -> None:
    output_directory, policy_path = arguments.output_dir, arguments.policy_output
    if not (output_directory or policy_path):
        raise ArgumentError("Set `output_dir`, `policy_output` or both.", "output_dir")
    if output_directory and arguments.model == CASCADE:
        raise ArgumentError(
            f"{CASCADE} combines two models, so it cannot be copied to `output_dir`. Fit its thresholds with "
            "`policy_output` alone, or calibrate default or fast.",
            "output_dir",
        )
    if policy_path and (policy_path.exists() or policy_path.parent != output_directory):
        validate_output_path(policy_path, *filter(None, [arguments.file]))


def _print_result(result: CalibrationResult, schema: LabelSchema, for_policy: bool) -> None:
    before, after = result.before, result.after
    rows = [("before", *_format_metrics(before.metrics))]
    rows.append(("review" if for_policy else "after", *_format_metrics(after.metrics)))
    if result.block:
        rows.append(("block", *_format_metrics(result.block)))
    headings = ["threshold", "flagged rows", "precision", "95% interval", "recall", "95% interval"]
    print_table([f"on these {result.row_count:,} rows", *headings], rows)
    if result.fitted_labels:
        print(f"Calibration error: {before.calibration_error:.3f} before, {after.calibration_error:.3f} after.")
        if others := [name for name in schema.names if name not in (*result.fitted_labels, schema.complement_label)]:
            print(escape_control_characters(f"Not rescaled, for lack of references: {', '.join(others)}."))
    print(format_identity_bias(after.identity_bias, before.identity_bias), flush=True)
    if after.identity_bias.is_regression(before.identity_bias):
        logger.warning("The new threshold flags more harmless identity sentences. A lower `recall` flags fewer.")


def _format_metrics(metrics: ThresholdMetrics) -> tuple[object, ...]:
    precision = (metrics.precision, format_interval(metrics.precision_interval)) if metrics.flagged_count else ("", "")
    recall = (metrics.recall, format_interval(metrics.recall_interval))
    return f"{metrics.threshold:.4g}", f"{metrics.flagged_count:,}", *precision, *recall
