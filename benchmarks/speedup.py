"""Measure this checkout's scoring speed against an earlier one's in the same run, and int8 against `pipeline`.

Each ratio is the median over rounds that alternate between the two sides. Use an idle machine with two cores or more.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from utils import ROOT, create_parser, format_markdown_table, load_corpus_rows, load_distinct_texts, sample_traffic

from hf_abuse import Classifier, model_path

# The corpus for speed, the corpus for traffic, and the number of texts that `default` is timed on.
DATASETS = {"Tweets": ("olid", "founta", 300), "Reddit comments": ("cad", "cad", 200)}
ABUSIVE_LABELS = {"founta": {"abusive", "hateful"}, "cad": {"identity", "person", "affiliation"}}
SECTIONS = ("classifier", "cascade", "pipeline", "int8")

type Timer = Callable[[list[str]], float]


class Worker:
    """A process that runs one checkout on a fixed number of cores."""

    def __init__(self, stack: ExitStack, checkout: Path, core_count: int, clock: str) -> None:
        script = Path(__file__).with_name("speedup_worker.py")
        command = [sys.executable, str(script), str(checkout.resolve()), str(core_count), clock]
        environment = {key: value for key, value in os.environ.items() if key != "TOKENIZERS_PARALLELISM"}
        environment["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
        self._process = stack.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment)
        )

    def get_timer(self, model: str, interface: str = "classifier") -> Timer:
        return partial(self._measure_seconds, interface, model)

    def _measure_seconds(self, interface: str, model: str, texts: list[str]) -> float:
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        print(
            json.dumps({"interface": interface, "model": model, "texts": texts}), file=self._process.stdin, flush=True
        )
        return float(self._process.stdout.readline())


def compare_speed(baseline: Timer, candidate: Timer, texts: list[str], round_count: int) -> str:
    durations = [(baseline(texts), candidate(texts)) for _ in range(round_count)]
    baseline_rate, rate = (len(texts) / median(side) for side in zip(*durations, strict=True))
    return f"{median(before / after for before, after in durations):.2f} ({rate:,.0f}/s against {baseline_rate:,.0f}/s)"


def compare_cascade_flags(texts: list[str]) -> str:
    flags = [
        np.array([prediction.flagged for prediction in Classifier.from_pretrained(name, device="cpu").predict(texts)])
        for name in ("default", "cascade")
    ]
    return f"{np.mean(flags[0] == flags[1]):.1%} of {len(texts):,}"


def compare_int8_scores(texts: list[str]) -> tuple[str, str, str]:
    """Return the flipped flags, the largest gap in the flag score, and in any score of a text whose flag is equal.

    A flipped flag also caps or releases the secondary labels, so their gap in such a text is not quantization error.
    """
    from transformers import pipeline

    classifier = Classifier.from_pretrained("default", device="cpu")
    schema = classifier.label_schema
    results = pipeline("text-classification", model_path("default"), device="cpu", top_k=None)(texts, batch_size=256)
    scores_by_label = [{item["label"]: item["score"] for item in result} for result in results]
    expected = np.array([[scores[name] for name in schema.names] for scores in scores_by_label])
    actual = np.array([list(prediction.scores.values()) for prediction in classifier.predict(texts)])
    expected_flag_scores, flag_scores = map(schema.compute_flag_scores, (expected, actual))
    is_flipped = (expected_flag_scores >= schema.flag_threshold) != (flag_scores >= schema.flag_threshold)
    return (
        f"{is_flipped.mean():.2%} ({is_flipped.sum()} of {len(texts):,})",
        f"{np.abs(flag_scores - expected_flag_scores).max():.3f}",
        f"{np.abs(actual - expected)[~is_flipped].max():.3f}",
    )


def iter_measurements(
    workers: tuple[Worker, Worker, Worker],
    sections: list[str],
    texts: list[str],
    traffic: list[str],
    count: int,
    rounds: int,
) -> Iterator[tuple[str, str, str]]:
    """Yield the name, the target and the result of each measurement on one dataset."""
    baseline, current, two_cores = workers
    if "classifier" in sections:
        for model, target, sample in (("default", "1.6", texts[:count]), ("fast", "2.5", texts[:2000])):
            result = compare_speed(baseline.get_timer(model), current.get_timer(model), sample, rounds)
            yield f"`{model}`, times the baseline", target, result
        result = compare_speed(current.get_timer("fast"), two_cores.get_timer("fast"), texts, rounds)
        yield "`fast`, two cores, times one", "1.85", result
    if "cascade" in sections:
        result = compare_speed(current.get_timer("default"), current.get_timer("cascade"), traffic[: 2 * count], 1)
        yield "`cascade`, times `default`", "4", result
        yield "`cascade`, same flag as `default`", "99%", compare_cascade_flags(traffic)
    if "pipeline" in sections:
        for model, sample in (("default", texts[:32]), ("fast", texts[:320])):
            timers = (worker.get_timer(model, "pipeline") for worker in (baseline, current))
            yield (
                f"`{model}`, `pipeline` with `batch_size=32`",
                "1.5",
                compare_speed(next(timers), next(timers), sample, rounds),
            )


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("baseline", type=Path, help="a checkout of the earlier release, as from `git worktree add`")
    parser.add_argument("--sections", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--text_count", type=int, default=860, help="of each dataset, to compare flags and scores on")
    parser.add_argument("--cpu_time", action="store_true", help="for a busy machine; the two-core ratio is then void")
    arguments = parser.parse_args()
    if not (arguments.baseline / "hf_abuse").is_dir():
        parser.error(f"{arguments.baseline} has no hf_abuse directory.")
    clock = "process_time" if arguments.cpu_time else "perf_counter"

    results: dict[tuple[str, str], list[str]] = {}
    with ExitStack() as stack:
        workers = (
            Worker(stack, arguments.baseline, 1, clock),
            Worker(stack, ROOT, 1, clock),
            Worker(stack, ROOT, 2, clock),
        )
        for corpus, traffic_corpus, count in DATASETS.values():
            texts = load_distinct_texts(arguments.corpora_dir, corpus, 4000)
            traffic_texts, labels = load_corpus_rows(arguments.corpora_dir, traffic_corpus)
            is_abusive = [label in ABUSIVE_LABELS[traffic_corpus] for label in labels]
            traffic = sample_traffic(traffic_texts, is_abusive, arguments.text_count)
            measurements = list(iter_measurements(workers, arguments.sections, texts, traffic, count, arguments.rounds))
            if "int8" in arguments.sections:
                names = (
                    "int8, flipped flags",
                    "int8, largest gap in the flag score",
                    "int8, in any score if not flipped",
                )
                measurements += zip(
                    names, ("0.3%", "0.08", "0.08"), compare_int8_scores(texts[: arguments.text_count]), strict=True
                )
            for name, target, result in measurements:
                results.setdefault((name, target), []).append(result)
    print(
        format_markdown_table(["Measurement", "Target", *DATASETS], [(*key, *cells) for key, cells in results.items()])
    )


if __name__ == "__main__":
    main()
