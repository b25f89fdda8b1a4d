"""Helpers that the benchmarks share."""

import argparse
import csv
import os
import random
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from hf_abuse.corpora import get_texts_and_labels, load_corpus

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = Path(sys.executable).with_name("hf-abuse")
DETOXIFY = "unitary/toxic-bert"

Figures = dict[tuple[str, str], float]  # by dataset and metric

# A small process starts the command, because a child's peak memory starts at its parent's.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 1e6)
"""


def create_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    default = os.environ.get("HF_ABUSE_DATA")
    help_text = "contains a directory for each corpus (default: $HF_ABUSE_DATA)"
    parser.add_argument("--corpora_dir", type=Path, default=default, required=not default, help=help_text)
    return parser


def load_corpus_rows(corpora_dir: Path, name: str, split: str = "test") -> tuple[list[str], list[str]]:
    return get_texts_and_labels(load_corpus(name, data_dir=corpora_dir / name)[split])


def load_distinct_texts(corpora_dir: Path, name: str, count: int) -> list[str]:
    """Return test texts, followed by training texts. `Classifier` would score a repeated text only once."""
    texts = [text for split in ("test", "train") for text in load_corpus_rows(corpora_dir, name, split)[0]]
    return list(dict.fromkeys(texts))[:count]


def sample_traffic(texts: Sequence[str], is_abusive: Sequence[bool], count: int) -> list[str]:
    """Return up to `count` texts in random order, of which a tenth are abusive."""
    generator = random.Random(0)
    abusive_texts = [text for text, flag in zip(texts, is_abusive, strict=True) if flag]
    other_texts = [text for text, flag in zip(texts, is_abusive, strict=True) if not flag]
    tenth = min(count // 10, len(abusive_texts), len(other_texts) // 9)
    traffic = generator.sample(abusive_texts, tenth) + generator.sample(other_texts, 9 * tenth)
    return generator.sample(traffic, len(traffic))


def measure_command(*arguments: object) -> tuple[float, float]:
    return measure_program(PROGRAM, *arguments)


def measure_program(*arguments: object) -> tuple[float, float]:
    """Return the duration in seconds and the peak memory in megabytes."""
    command = [sys.executable, "-c", _MEASURE, *map(str, arguments)]
    seconds, megabytes = subprocess.run(command, capture_output=True, check=True).stdout.split()
    return float(seconds), float(megabytes)


def write_posts(path: Path, rows: Iterable[Sequence[object]], header: Sequence[str] = ("id", "text")) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(rows)
    return path


def format_markdown_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, cells))} |" for cells in (headings, *rows)]
    return "\n".join([lines[0], "|" + "---|" * len(headings), *lines[1:]]) + "\n"
