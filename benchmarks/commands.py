"""Time the commands, including start-up, on a small and a large input. Run it on an idle Linux machine."""

import json
import os
import pickle
import sys
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path

import openpyxl
import pyarrow as pa
from pyarrow import parquet
from utils import (
    PROGRAM,
    create_parser,
    format_markdown_table,
    load_corpus_rows,
    measure_command,
    measure_program,
    write_posts,
)

from hf_abuse import Classifier
from hf_abuse.utils.strings import MAX_CHARACTERS

type Post = tuple[str, str]  # text, label
type TableRows = Iterator[Sequence[object]]  # the first row is the header

FORMATS = ("csv", "jsonl", "json", "parquet", "xlsx")
FORMAT_RUN_COUNT = 3  # the fastest run counts, since a difference of two noisy times can be negative
HATECHECK_HEADER = ("functionality", "test_case", "label_gold", "target_ident")
REPEATED_PATTERNS = [
    *"aA13#@&!$:)._-*оﷺ😂🤡🇺\u0301\u200b\u200d",
    *(" ", "\n", "a ", "a.", "a b ", "a1", "4a ", "a$", "b!", "a@", "aо", "aA", "aaab", "#a", "#aA", "#the", "#a_"),
    *("&amp;", "&#", "@a", "http://", "www.", ":-", "<3", "t h e "),
]
# The real command, except that every text gets one precomputed prediction.
COMMAND_WITHOUT_SCORING = """
import sys
from hf_abuse import Classifier
from hf_abuse.cli.main import main
prediction = Classifier.from_pretrained("fast").predict("a post")
Classifier.predict = lambda self, texts: prediction * len(texts)
Classifier.find_unsupported_languages = lambda self, texts: [None] * len(texts)
sys.exit(main(sys.argv[1:]))
"""


def load_posts(corpora_dir: Path, row_count: int) -> list[Post]:
    """Return Founta tweets. A number makes each text distinct."""
    rows = islice(cycle(zip(*load_corpus_rows(corpora_dir, "founta", "train"), strict=True)), row_count)
    return [
        (f"{text} {index}", "abusive" if label in ("abusive", "hateful") else "normal")
        for index, (text, label) in enumerate(rows)
    ]


def format_usage(seconds: float, megabytes: float) -> str:
    return f"{seconds:.1f} s, {megabytes:.0f} MB"


def build_commands(directory: Path, posts: list[Post], model: str) -> dict[str, list[object]]:
    """Write the inputs to `directory`, and return the command lines in the order in which they must run."""
    file = write_posts(directory / "posts.csv", posts, ("text", "label"))
    write_posts(directory / "test_suite_cases.csv", [("f", text, "hateful", "") for text, _ in posts], HATECHECK_HEADER)
    predictions, inputs = directory / "predictions.jsonl", [file, "--model", model]
    return {
        "score": [*inputs, "--output", directory / "scored.csv"],
        "explain": [*inputs, "--output", directory / "explained.html"],
        "moderate": [*inputs, "--output", directory / "queue.html"],
        "sample": [*inputs, "--count", 200, "--output", directory / "sample.csv"],
        "lexicon": inputs,
        "evaluate": [*inputs, "--predictions", predictions],
        "compare": [predictions, predictions],
        "calibrate": [*inputs, "--output_dir", directory / "calibrated"],
        "export": [directory / "calibrated"],
        "corpus": ["hatecheck", "--data_dir", directory],
        "train": [
            *("--start_from", model, "--train_file", file, "--output_dir", directory / "trained"),
            *("--num_train_epochs", 1, "--min_steps", 0),
        ],
    }


def measure_commands(arguments: Namespace, directory: Path) -> TableRows:
    """Every command but `push` and `serve`, which depend on the network."""
    os.environ["HF_DATASETS_CACHE"] = str(directory / "cache")
    large_count = arguments.rows or 2000
    row_counts = large_count // 10, large_count
    posts = load_posts(arguments.corpora_dir, large_count)
    small, large = (
        build_commands(Path(tempfile.mkdtemp(dir=directory)), posts[:row_count], arguments.model or "fast")
        for row_count in row_counts
    )
    yield "Command", *(f"{row_count:,} tweets" for row_count in row_counts)
    for name in arguments.commands or small:
        yield f"`{name}`", *(format_usage(*measure_command(name, *lines[name])) for lines in (small, large))


def write_input(path: Path, posts: list[Post]) -> Path:
    rows = [{"id": index, "text": text} for index, (text, _) in enumerate(posts)]
    match path.suffix:
        case ".csv":
            write_posts(path, (list(row.values()) for row in rows))
        case ".jsonl":
            path.write_text("\n".join(map(json.dumps, rows)))
        case ".json":
            path.write_text(json.dumps(rows))
        case ".parquet":
            parquet.write_table(pa.Table.from_pylist(rows), path)
        case ".xlsx":
            workbook = openpyxl.Workbook()
            for values in (list(rows[0]), *(list(row.values()) for row in rows)):
                workbook.active.append(values)
            workbook.save(path)
    return path


def measure_formats(arguments: Namespace, directory: Path) -> TableRows:
    """`score` from each format to the same format, with and without the model."""
    posts = load_posts(arguments.corpora_dir, arguments.rows or 40_000)
    yield "Format", "1 tweet", f"{len(posts):,} tweets", "Reading and writing, µs a row", "Adds to scoring"
    for name in FORMATS:
        small, large = (
            ["score", path, "--model", arguments.model or "fast", "--output", directory / f"out.{name}"]
            for path in (write_input(directory / f"1.{name}", posts[:1]), write_input(directory / f"2.{name}", posts))
        )
        commands = [PROGRAM, *small], [PROGRAM, *large], [sys.executable, "-c", COMMAND_WITHOUT_SCORING, *large]
        start_up, total, (seconds_without_scoring, _) = (
            min(measure_program(*command) for _ in range(FORMAT_RUN_COUNT)) for command in commands
        )
        io_seconds, scoring_seconds = seconds_without_scoring - start_up[0], total[0] - seconds_without_scoring
        overhead = f"{io_seconds / len(posts) * 1e6:.0f}", f"{io_seconds / scoring_seconds:.0%}"
        yield name, format_usage(*start_up), format_usage(*total), *overhead


def measure_repetition(arguments: Namespace, _: Path) -> TableRows:
    """The slowest texts that repeat one pattern. Linear time gives a ratio of 10."""
    classifier = Classifier.from_pretrained(arguments.model or "fast", threads=1, device="cpu")

    def measure_seconds(text: str) -> float:
        start = time.process_time()
        classifier.predict(text)
        return time.process_time() - start

    texts = [
        (prefix + pattern * MAX_CHARACTERS)[:MAX_CHARACTERS] for pattern in REPEATED_PATTERNS for prefix in ("", "#")
    ]
    seconds = {text: measure_seconds(text) for text in texts}
    yield "Text", f"Seconds, {MAX_CHARACTERS:,} characters", "Ratio to a tenth of them"
    for text in sorted(seconds, key=seconds.__getitem__, reverse=True)[:5]:
        ratio = seconds[text] / measure_seconds(text[: MAX_CHARACTERS // 10])
        yield f"`{text[:4]!a}`", f"{seconds[text]:.2f}", f"{ratio:.0f}"


def pin_to_core(core: int) -> None:
    for thread in Path("/proc/self/task").iterdir():
        os.sched_setaffinity(int(thread.name), {core})


def measure_dask(arguments: Namespace, directory: Path) -> TableRows:
    """`score --scheduler` on a loopback cluster of one-core workers that have loaded the model."""
    from distributed import Client, LocalCluster

    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    model = arguments.model or "default"
    options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    yield "Workers", "Texts/s"
    for worker_count in (1, 2):
        posts = load_posts(arguments.corpora_dir, (arguments.rows or 6000) * worker_count)
        with LocalCluster(n_workers=worker_count, **options) as cluster, Client(cluster) as client:
            for address, core in zip(client.nthreads(), sorted(os.sched_getaffinity(0)), strict=False):
                client.run(pin_to_core, core, workers=[address])
            client.run(pickle.loads, pickle.dumps(Classifier.from_pretrained(model, threads=1)))
            flags = ["--model", model, "--scheduler", cluster.scheduler_address, "-o", directory / str(worker_count)]
            seconds = measure_command("score", write_input(directory / "in.csv", posts), *flags)[0]
        yield worker_count, f"{len(posts) / seconds:.0f}"


SUITES = {
    "commands": measure_commands,
    "formats": measure_formats,
    "repetition": measure_repetition,
    "dask": measure_dask,
}


def main() -> None:
    parser = create_parser(__doc__)
    help_text = " ".join(f"{name}: {function.__doc__}" for name, function in SUITES.items())
    parser.add_argument("suite", nargs="?", choices=SUITES, default="commands", help=help_text)
    parser.add_argument("--model", help="default: fast, so that a command's own cost shows; for dask, default")
    parser.add_argument("--rows", type=int, help="the size of the large input; for dask, the rows for each worker")
    parser.add_argument("--commands", nargs="+", help="the commands to time (default: all)")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        header, *rows = SUITES[arguments.suite](arguments, Path(directory))
    print(format_markdown_table(list(map(str, header)), rows))


if __name__ == "__main__":
    main()
