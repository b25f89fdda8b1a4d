"""Test whether two models differ, from the files of `hf-abuse evaluate --predictions`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from statistics import mean, stdev

from hf_abuse.cli.console import print_table
from hf_abuse.errors import ArgumentError
from hf_abuse.evaluation.predictions import read_predictions
from hf_abuse.evaluation.significance import compare_runs


def add_arguments(parser: ArgumentParser) -> None:
    help_text = "one predictions file for each of two models, or one for each seed of the first model"
    parser.add_argument("files", nargs="+", type=Path, help=help_text)
    parser.add_argument("--against", nargs="+", type=Path, help="one file for each seed of the second model")
    metrics, help_text = ["macro_f1", "weighted_f1", "accuracy"], "the metric of the t-test (default: macro_f1)"
    parser.add_argument("--metric", choices=metrics, default="macro_f1", help=help_text)
    parser.add_argument("--format", choices=["table", "json"], default="table", help="the format of standard output")


def run_command(arguments: Namespace) -> int:
    files, against = arguments.files, arguments.against
    if not against and len(files) != 2:
        raise ArgumentError(f"Expected 2 files, got {len(files)}. For several seeds, set `against`.", "against")
    file_groups = (files, against) if against else (files[:1], files[1:])
    first_runs, second_runs = ([read_predictions(path) for path in paths] for paths in file_groups)
    result = compare_runs(first_runs, second_runs, arguments.metric)
    if arguments.format == "json":
        print(json.dumps(result, indent=2))
        return 0
    samples = [(model, result[model]) for model in ("first", "second")]
    print_table(
        ["model", "seeds", arguments.metric, "deviation"],
        [(model, len(values), mean(values), stdev(values) if len(values) > 1 else "") for model, values in samples],
    )
    print_table(
        ["McNemar, by seed", "only first correct", "only second correct", "p"],
        [
            (seed, test["only_first_right"], test["only_second_right"], f"{test['p']:.3g}")
            for seed, test in enumerate(result["mcnemar"], 1)
        ],
    )
    if test := result["t_test"]:
        print(
            f"Student's t-test: t = {test['t']:.2f}, p = {test['p']:.3g};"
            f" one-tailed, first better: p = {test['p_first_better']:.3g}"
        )
    else:
        print("No t-test: it requires 2 or more seeds of each model, and values that vary.")
    return 0
