"""Measure a tokenizer's CPU time on corpus text, and its growth on repetitive text that could make a rule backtrack."""

import argparse
import gzip
import json
import os
import time
from itertools import islice
from pathlib import Path
from statistics import median

from tokenizers import Tokenizer
from utils import format_markdown_table

from hf_abuse.artifacts.model_directory import resolve_model_directory

CORPORA = ("unl_tweeteval", "ruddit", "told_br", "russe_detox", "mpold_ar", "uli_hi", "cold", "kmhas")
TEXT_COUNT = 200
MAX_LENGTH = 100_000
REPEATED_UNITS = [
    *"aA13#@&!$:)._-*`~|<[оﷺ中😂🤡🇺\u0301\u200b\u200d \n",
    *("a ", "a.", "a b ", "a1", "4a ", "a$", "b!", "a@", "aо", "aA", "aaab", "#a", "#aA", "#the", "#a_", "t h e "),
    *("&amp;", "&#", "@a", "http://", "www.", ":-", "<3", "*a ", "a*", "_a ", "!<", '">', '<a b="', "[a](", "a1b2-"),
]
AFFIXES = [("", ""), ("#", "я"), ("www.", "z")]


def measure_cpu_seconds(tokenizer: Tokenizer, texts: list[str]) -> float:
    start_time = time.process_time()
    tokenizer.encode_batch_fast(texts)
    return time.process_time() - start_time


def report_rates(tokenizers: dict[str, Tokenizer], converted_directory: Path) -> None:
    rows = []
    for name in CORPORA:
        with gzip.open(converted_directory / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
            texts = [json.loads(line)["text"] for line in islice(file, TEXT_COUNT)]
        rounds = [[measure_cpu_seconds(tokenizer, texts) for tokenizer in tokenizers.values()] for _ in range(9)]
        rows.append((name, *(f"{min(seconds) / len(texts) * 1e6:.0f}" for seconds in zip(*rounds, strict=True))))
    print(format_markdown_table(["Corpus", *(f"{name}, µs per text" for name in tokenizers)], rows))


def report_growth(tokenizer: Tokenizer) -> None:
    seconds = {
        f"{prefix}{unit * 3}{suffix}": [
            measure_cpu_seconds(tokenizer, [prefix + unit * (length // len(unit)) + suffix])
            for length in (MAX_LENGTH, MAX_LENGTH // 10)
        ]
        for prefix, suffix in AFFIXES
        for unit in REPEATED_UNITS
    }
    slowest = sorted(seconds, key=seconds.__getitem__, reverse=True)[:5]
    rows = [(ascii(text), *(f"{value:.3f}" for value in seconds[text])) for text in slowest]
    print(
        format_markdown_table(["Text", f"Seconds, {MAX_LENGTH:,} characters", f"Seconds, {MAX_LENGTH // 10:,}"], rows)
    )
    ratios = [full / tenth for full, tenth in seconds.values()]
    print(
        f"Time ratio for 10 times the length, {len(ratios)} texts: median {median(ratios):.0f}, max {max(ratios):.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=["fast"], help="models to compare; growth is for the first")
    parser.add_argument("--converted_dir", type=Path, help="directory of the converted corpora, to measure rates")
    arguments = parser.parse_args()
    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    tokenizers = {
        model: Tokenizer.from_file(str(resolve_model_directory(model) / "tokenizer.json")) for model in arguments.models
    }
    if arguments.converted_dir:
        report_rates(tokenizers, arguments.converted_dir)
    report_growth(tokenizers[arguments.models[0]])


if __name__ == "__main__":
    main()
