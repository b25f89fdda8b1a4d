"""Measures a classifier's speed, peak memory and size, each classifier in its own process."""

import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

type Scorer = Callable[[list[str]], object]


def measure_rate(score: Scorer, texts: list[str], min_seconds: float = 2) -> float:
    """Return texts per second: the median of as many passes as fit in `min_seconds`."""
    score(texts[:16])
    durations: list[float] = []
    while sum(durations) < min_seconds:
        start = time.perf_counter()
        score(texts)
        durations.append(time.perf_counter() - start)
    return len(texts) / median(durations)


def load_stock_pipeline(model: str, texts: list[str]) -> Scorer:
    """Return the stock pipeline for subsets of `texts`. It sorts them by token counts that are computed here."""
    from transformers import pipeline

    classify = pipeline("text-classification", model=model, device="cpu", top_k=None, truncation=True)
    lengths = {text: len(classify.tokenizer(text).input_ids) for text in texts}
    return lambda subset: classify(sorted(subset, key=lengths.__getitem__), batch_size=16)


def measure_resource_usage(kind: str, model: object, texts: list[str]) -> dict[str, float]:
    """
    :param kind: "ours", "pipeline", "int8" (the directory of `write_int8_detoxify`) or "profanity".
    :param model: A model directory, or a Hub id for "pipeline".
    """
    # A shell starts the process, because a child's peak memory starts at its parent's.
    command = ["sh", "-c", '"$@"; exit', "sh", sys.executable, __file__, kind, str(model)]
    environment = {name: value for name, value in os.environ.items() if name != "TOKENIZERS_PARALLELISM"}
    return json.loads(subprocess.check_output(command, input=json.dumps(texts).encode(), env=environment))


def _load_scorer(kind: str, model: str, texts: list[str]) -> tuple[Scorer, Path]:
    """Return a classifier and the directory of its model. Only that classifier's libraries are imported."""
    if kind == "ours":
        from hf_abuse import Classifier

        return Classifier.from_pretrained(model, device="cpu").predict, Path(model)
    if kind == "pipeline":
        from huggingface_hub import hf_hub_download

        return load_stock_pipeline(model, texts), Path(hf_hub_download(model, "config.json")).parent
    if kind == "int8":
        from hf_abuse.scoring.backends.onnx import OnnxBackend
        from hf_abuse.scoring.scorer import WindowScorer, load_tokenizer
        from hf_abuse.utils.environment import get_cpu_count

        directory = Path(model)
        config = json.loads((directory / "config.json").read_bytes()) | {"window_size": 512, "window_overlap": 0}
        backend = OnnxBackend.from_directory(directory, get_cpu_count())
        return WindowScorer(config, load_tokenizer(directory), backend, model).compute_logits, directory
    import profanity_check

    return profanity_check.predict_prob, Path(profanity_check.__file__).with_name("data")


def main() -> None:
    texts = json.load(sys.stdin)
    score, model_directory = _load_scorer(sys.argv[1], sys.argv[2], texts)
    metrics = {
        "texts a second": measure_rate(score, texts),
        "ms for one text": 1000 / measure_rate(lambda subset: [score([text]) for text in subset], texts[::10]),
        "peak MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6,
        "model MB": sum(path.stat().st_size for path in model_directory.iterdir() if path.is_file()) / 1e6,
    }
    print(json.dumps(metrics))


if __name__ == "__main__":
    main()
