"""Times one checkout for speedup.py: python speedup_worker.py CHECKOUT CORE_COUNT CLOCK

It reads a JSON request from each line of standard input, and prints the seconds that scoring took. It uses only the
interface of release 0.1.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from functools import cache, partial

PIPELINE_BATCH_SIZE = 32


@cache
def load_scorer(interface: str, model: str) -> Callable[[list[str]], object]:
    import hf_abuse

    score: Callable[[list[str]], object]
    if interface == "pipeline":
        from transformers import pipeline

        classify = pipeline("text-classification", model=hf_abuse.model_path(model), device="cpu", top_k=None)
        score = partial(classify, batch_size=PIPELINE_BATCH_SIZE)
    else:
        score = hf_abuse.Classifier.from_pretrained(model, device="cpu").predict
    score(["a short text", "a longer text that warms the model up"])
    return score


def main() -> None:
    checkout, core_count, clock_name = sys.argv[1:]
    sys.path.insert(0, checkout)
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: int(core_count)])  # this limits the tokenizer too
    clock = getattr(time, clock_name)
    for line in sys.stdin:
        request = json.loads(line)
        score = load_scorer(request["interface"], request["model"])
        start = clock()
        score(request["texts"])
        print(clock() - start, flush=True)


if __name__ == "__main__":
    main()
