"""Train and test every row of the papers' tables, and write docs/results.md. A stopped run resumes."""

import base64
import json
import os
import subprocess
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import numpy as np
from experiments import EXPERIMENTS, Experiment
from render_results import render_results
from utils import PROGRAM, ROOT, create_parser, load_corpus_rows

from hf_abuse import Classifier
from hf_abuse.artifacts.model_directory import CONFIG
from hf_abuse.evaluation.evaluator import evaluate_predictions
from hf_abuse.evaluation.tasks import build_evaluation_task
from hf_abuse.utils.environment import get_cpu_count
from hf_abuse.utils.files import open_atomic

RESULTS_PATH = Path(__file__).with_name("results.json")


def measure_run(
    experiment: Experiment,
    run_name: str,
    corpora_directory: Path,
    runs_directory: Path,
    thread_count: int,
    start_models: Mapping[str, str],
) -> dict[str, Any]:
    """:param start_models: The `start_from` model of each recipe that is not to use its own."""
    model_directory, seed = runs_directory / run_name, run_name.rpartition(".")[2]
    if not (model_directory / CONFIG).exists():
        flags = ["--recipe", experiment.recipe, *experiment.flags, "--seed", seed, "--threads", thread_count]
        flags += ["--dataset", experiment.dataset, "--data_dir", corpora_directory / experiment.dataset]
        if experiment.recipe in start_models:
            flags += ["--start_from", start_models[experiment.recipe]]
        command = list(map(str, [PROGRAM, "train", *flags, "--output_dir", model_directory]))
        with (runs_directory / f"{run_name}.log").open("a") as log:
            environment = os.environ | {"OMP_NUM_THREADS": str(thread_count)}
            subprocess.run(command, stdout=log, stderr=log, env=environment, check=True)
    classifier = Classifier.from_pretrained(model_directory, threads=thread_count)
    return evaluate_most_probable_class(classifier, *load_corpus_rows(corpora_directory, experiment.dataset))


def evaluate_most_probable_class(classifier: Classifier, texts: list[str], references: list[str]) -> dict[str, Any]:
    """Follow the papers. `Prediction.label` differs where several abusive classes together outweigh the top class."""
    predictions = [
        replace(prediction, label=max(prediction.scores, key=prediction.scores.__getitem__))
        for prediction in classifier.predict(texts)
    ]
    result = evaluate_predictions(build_evaluation_task(classifier.label_schema, references), predictions)
    correct_bits = np.packbits(result.predictions == result.task.references)  # all that McNemar's test needs
    metrics = {name: round(result.metrics[name], 4) for name in result.metrics["intervals"]}
    return metrics | {"correct": base64.b64encode(correct_bits.tobytes()).decode()}


def save_results(results: dict[str, Any]) -> None:
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(results[name])}" for name in sorted(results))
    for path, text in ((RESULTS_PATH, f"{{\n{lines}\n}}\n"), (ROOT / "docs/results.md", render_results(results))):
        with open_atomic(path) as file:
            file.write(text)


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--only", nargs="+", default=["*"], help="patterns for runs, which are named ROW.CORPUS.SEED")
    parser.add_argument("--again", action="store_true", help="also repeat the runs that results.json already has")
    parser.add_argument("--runs_dir", type=Path, default=ROOT / "out/tables", help="for the models and their logs")
    parser.add_argument("--jobs", type=int, default=1, help="the number of concurrent runs, which share the cores")
    parser.add_argument("--start_from", nargs="+", default=[], metavar="RECIPE=MODEL", help="replaces a bundled model")
    options = parser.parse_args()
    options.runs_dir.mkdir(parents=True, exist_ok=True)
    results = json.loads(RESULTS_PATH.read_bytes()) if RESULTS_PATH.exists() else {}
    experiments = {
        name: experiment
        for pattern in options.only
        for experiment in EXPERIMENTS
        for name in experiment.list_runs()
        if fnmatch(name, pattern)
    }
    if not experiments:
        parser.error(f"no run matches. The rows are: {', '.join(dict.fromkeys(each.name for each in EXPERIMENTS))}")

    start_models = dict(pair.split("=", 1) for pair in options.start_from)
    shared_arguments = (options.corpora_dir, options.runs_dir, max(get_cpu_count() // options.jobs, 1), start_models)
    executor, failed_logs = ThreadPoolExecutor(options.jobs), []
    futures = {
        executor.submit(measure_run, experiment, name, *shared_arguments): name
        for name, experiment in experiments.items()
        if options.again or name not in results
    }
    try:
        for future in as_completed(futures):
            name = futures[future]
            if isinstance(future.exception(), subprocess.CalledProcessError):
                failed_logs.append(f"{options.runs_dir / name}.log")
                continue
            results[name], experiment = future.result(), experiments[name]
            value = results[name][experiment.metric]
            print(f"{name}: {experiment.metric} {value:.3f} (paper: {experiment.paper_f1})", flush=True)
            save_results(results)
    finally:
        executor.shutdown(cancel_futures=True)
    save_results(results)
    if failed_logs:
        parser.exit(1, f"{len(failed_logs)} runs failed. See {', '.join(failed_logs)}\n")


if __name__ == "__main__":
    main()
