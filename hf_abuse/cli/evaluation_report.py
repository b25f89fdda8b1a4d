"""The standard output of `evaluate`."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from hf_abuse.evaluation.identity_bias import format_identity_bias
from hf_abuse.evaluation.regression import RegressionCheck
from hf_abuse.utils.strings import escape_control_characters

from .console import print_table


def format_interval(interval: Sequence[float], number_format: str = ".3f") -> str:
    return " to ".join(format(bound, number_format) for bound in interval)


def print_reports(reports: Mapping[str, dict[str, Any]], check: RegressionCheck | None, output_format: str) -> None:
    """:param reports: The metrics of each model. With `check`, there is one model."""
    if output_format == "json":
        first_report = next(iter(reports.values())) | (check.to_dict() if check else {})
        print(json.dumps(reports if len(reports) > 1 else first_report, indent=2))
        return
    for name, report in reports.items():
        if len(reports) > 1:
            print(f"{escape_control_characters(name)}\n", flush=True)
        _print_metrics(report)
    if check:
        _print_regression_check(check)


def _print_metrics(metrics: Mapping[str, Any]) -> None:
    """Print `EvaluationResult.metrics`, and `slices` if it has that key."""
    rows = [(name, metrics[name], format_interval(interval)) for name, interval in metrics["intervals"].items()]
    rows += [(name, metrics[name], "") for name in ("auc", "calibration_error") if name in metrics]
    print_table([f"{metrics['rows']:,} rows", "value", "95% interval"], rows)
    classes, headings = metrics["classes"], ["precision", "recall", "f1", "rows"]
    print_table(["class", *headings], [(name, *values.values()) for name, values in classes.items()])
    confusion_rows = [(name, *counts) for name, counts in zip(classes, metrics["confusion"], strict=True)]
    print_table(["gold \\ predicted", *classes], confusion_rows)
    if labels := metrics.get("labels"):
        label_rows = [(name, *entry["classes"][name].values(), entry.get("auc", "")) for name, entry in labels.items()]
        print_table(["label", *headings, "auc"], label_rows)
    for column, slices in metrics.get("slices", {}).items():
        slice_rows = [
            (value or "(empty)", *("" if number is None else number for number in values.values()))
            for value, values in slices.items()
        ]
        print_table([column, *next(iter(slices.values()))], slice_rows)


def _print_regression_check(check: RegressionCheck) -> None:
    rows = [
        (name, metric.baseline, metric.model, f"{metric.difference:+.3f}", format_interval(metric.interval, "+.3f"))
        for name, metric in check.metrics.items()
    ]
    print_table(["paired bootstrap", "baseline", "model", "difference", "95% interval"], rows)
    if check.identity_biases:
        print(format_identity_bias(check.identity_biases[1], check.identity_biases[0]))
    else:
        print("Identity bias was not checked: it requires flag labels in both models.")
    print(f"Verdict: {check.format_verdict()}")
