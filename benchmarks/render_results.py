"""Render the measured runs as docs/results.md."""

import base64
from itertools import groupby
from statistics import mean, stdev
from typing import Any

import numpy as np
from experiments import CLAIMS, CNN_GRU_TABLE, CRAB_TABLE, DATASETS, EXPERIMENTS, OUR_RECIPES, Experiment
from utils import format_markdown_table

from hf_abuse.evaluation.significance import run_mcnemar_test, run_t_test

Results = dict[str, dict[str, Any]]

_PAGE = """# Results

`python benchmarks/tables.py` writes this page. [The papers](papers.md) says how to run one row, and how our data,
vectors and protocol differ from theirs. Figures are on the test split, as mean ± standard deviation over seeds.

## CNN-GRU+ATT, Table 3

Macro-F1, but weighted F1 for DS4. Three seeds. The paper's figure is in brackets.

{cnn_gru}
## CRAB, Table 2

On the Founta sample, with MiniLM-L6 as the encoder and one epoch of fine-tuning unless the row says otherwise.

{crab}
## Our recipes

One seed. The figure in brackets is that of each paper's best model. These runs fine-tune the bundled models with the
default settings, [rehearsal](own-labels.md#identity-bias) included. **Both bundled models were trained on DS2's
training split,** and on none of the other four corpora.

{ours}
## The papers' claims

Each paper says that the first model is the better one. The t-test is Student's, one-tailed, on the F1 of the seeds.
McNemar's is exact and two-sided, on the two models of each seed.

{claims}"""


def render_results(results: Results) -> str:
    metrics = ("accuracy", "macro_recall", "macro_precision", "macro_f1")
    crab = [
        (row.title, *(_format_metric(row, results, metric) for metric in metrics), f"{row.paper_f1:.3f}")
        for row in CRAB_TABLE
    ]
    return _PAGE.format(
        cnn_gru=_render_dataset_table(CNN_GRU_TABLE, results),
        crab=format_markdown_table(["Model", "Accuracy", "Recall", "Precision", "Macro-F1", "Paper's macro-F1"], crab),
        ours=_render_dataset_table(OUR_RECIPES, results),
        claims=format_markdown_table(["Claim", "Corpus", "Gain in F1", "t-test p", "McNemar p"], _test_claims(results)),
    )


def _get_values(experiment: Experiment, results: Results, metric: str) -> list[Any]:
    return [results[run][metric] for run in experiment.list_runs() if run in results]


def _format_metric(experiment: Experiment, results: Results, metric: str) -> str:
    if not (values := _get_values(experiment, results, metric)):
        return "not run"
    spread = f" ± {stdev(values):.3f}" if len(values) > 1 else ""
    progress = f", {len(values)} of {experiment.seed_count} seeds" if len(values) < experiment.seed_count else ""
    return f"{mean(values):.3f}{spread}{progress}"


def _render_dataset_table(experiments: list[Experiment], results: Results) -> str:
    rows = [
        (title, *(f"{_format_metric(cell, results, cell.metric)} ({cell.paper_f1:.2f})" for cell in cells))
        for title, cells in groupby(experiments, lambda experiment: experiment.title)
    ]
    names = dict.fromkeys(experiment.dataset for experiment in experiments)
    titles = [f"{DATASETS[name]}: {name}" if name in DATASETS else name for name in names]
    return format_markdown_table(["Model", *titles], rows)


def _test_claims(results: Results) -> list[tuple[str, ...]]:
    experiments = {(experiment.name, experiment.dataset): experiment for experiment in EXPERIMENTS}
    pairs = [
        (first, experiments[other, first.dataset])
        for name, other in CLAIMS
        for first in EXPERIMENTS
        if first.name == name
    ]
    rows = []
    for pair in pairs:
        first, second = (_get_values(side, results, side.metric) for side in pair)
        tests = ["not run"] * 3
        if test := run_t_test(first, second):
            masks = [[_decode_mask(text) for text in _get_values(side, results, "correct")] for side in pair]
            by_seed = ", ".join(f"{run_mcnemar_test(*seed)['p']:.2g}" for seed in zip(*masks, strict=False))
            tests = [f"{mean(first) - mean(second):+.3f}", f"{test['p_first_better']:.2g}", by_seed]
        rows.append((f"{pair[0].title} over {pair[1].title}", pair[0].dataset, *tests))
    return rows


def _decode_mask(text: str) -> np.ndarray:
    return np.unpackbits(np.frombuffer(base64.b64decode(text), np.uint8)).astype(bool)
