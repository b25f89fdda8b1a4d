"""Compare `Classifier` on a GPU with Detoxify in float16 at its best batch size, from texts to probabilities."""

import argparse
import json
import time
from collections.abc import Callable
from functools import partial
from itertools import batched, cycle, islice
from pathlib import Path
from statistics import median

import numpy as np
import torch
from torch.nn.attention import sdpa_kernel
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

from hf_abuse import Classifier
from hf_abuse.scoring.backends.torch import ATTENTION_KERNELS

DETOXIFY_BATCH_SIZES = (64, 128, 256, 512, 1024)


def measure_rate(score: Callable[[list[str]], object], texts: list[str], pass_count: int) -> float:
    """Return texts per second: the median of `pass_count` passes. `score` waits for the GPU, as it returns lists."""
    durations = []
    for _ in range(pass_count):
        start = time.perf_counter()
        score(texts)
        durations.append(time.perf_counter() - start)
    return len(texts) / median(durations)


def load_detoxify(name: str, device: str, has_random_weights: bool) -> Callable[..., list[list[float]]]:
    """Return a function of texts and a batch size. It sorts the texts by length, to minimize padding."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    if has_random_weights:
        model = AutoModelForSequenceClassification.from_config(AutoConfig.from_pretrained(name))
    else:
        model = AutoModelForSequenceClassification.from_pretrained(name)
    model.to(device, torch.float16).eval()

    def score(texts: list[str], batch_size: int) -> list[list[float]]:
        probabilities = []
        with torch.inference_mode(), sdpa_kernel(ATTENTION_KERNELS):
            for batch in batched(sorted(texts, key=len), batch_size):  # noqa: B911
                inputs = tokenizer(list(batch), padding=True, truncation=True, max_length=512, return_tensors="pt")
                probabilities.append(model(**inputs.to(device)).logits.sigmoid())
        return torch.cat(probabilities).tolist()

    return score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a model directory or a bundled model's name")
    parser.add_argument("texts", type=Path, help='a JSON Lines file of strings, or of objects with a "text" field')
    parser.add_argument("detoxify", help="a directory or a Hub id, such as unitary/toxic-bert")
    parser.add_argument("--random_weights", action="store_true", help="read only Detoxify's config and tokenizer")
    parser.add_argument("--text_count", type=int, default=32_768, help="the texts are repeated or cut to this count")
    parser.add_argument("--device", default="cuda")
    arguments = parser.parse_args()
    with arguments.texts.open(encoding="utf-8") as file:
        rows = [json.loads(line) for line in file if line.strip()]
    texts = [row if isinstance(row, str) else row["text"] for row in islice(cycle(rows), arguments.text_count)]
    texts = [f"{text} {index // len(rows)}" for index, text in enumerate(texts)]  # a repeated text would run only once
    sample = texts[: len(texts) // 4]
    device_name = arguments.device if arguments.device == "cpu" else torch.cuda.get_device_name(arguments.device)
    print(f"{device_name}, torch {torch.__version__}, {len(texts):,} texts", flush=True)

    rates, flag_scores = {}, {}
    for dtype in ("float32", "float16", "bfloat16"):
        classifier = Classifier.from_pretrained(arguments.model, device=arguments.device, dtype=dtype)
        flag_scores[dtype] = np.array(classifier.label_schema.get_flag_scores(classifier.predict(sample)))
        rates[dtype] = measure_rate(classifier.predict, texts, 3)
        gap = np.abs(flag_scores[dtype] - flag_scores["float32"]).max()
        print(f"{dtype}: {rates[dtype]:,.0f} texts/s, largest flag score gap from float32 {gap:.4f}", flush=True)
    print(f"Tokenizer alone: {measure_rate(classifier.scorer.tokenizer.encode_batch_fast, texts, 1):,.0f} texts/s")

    detoxify = load_detoxify(arguments.detoxify, arguments.device, arguments.random_weights)
    detoxify(sample, max(DETOXIFY_BATCH_SIZES))  # warm-up
    sample_rates = {size: measure_rate(partial(detoxify, batch_size=size), sample, 1) for size in DETOXIFY_BATCH_SIZES}
    best_size = max(sample_rates, key=sample_rates.__getitem__)
    print("Detoxify by batch size:", ", ".join(f"{size}: {rate:,.0f}" for size, rate in sample_rates.items()))
    detoxify_rate = max(measure_rate(partial(detoxify, batch_size=best_size), texts, 1), sample_rates[best_size])
    weights = "random weights" if arguments.random_weights else "its weights"
    print(f"Detoxify, float16, {weights}, batch size {best_size}: {detoxify_rate:,.0f} texts/s")
    for dtype, rate in rates.items():
        print(f"{dtype}: {rate / detoxify_rate:.2f} times Detoxify (target: 3)")


if __name__ == "__main__":
    main()
