"""Time scoring through each interface beside other classifiers, on texts of three lengths. Use an idle machine."""

import os
import random
import tempfile
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from unittest.mock import patch

from baselines import ProfanityCheck
from emoji import EMOJI_DATA
from resource_usage import Scorer, load_stock_pipeline, measure_rate
from utils import (
    DETOXIFY,
    create_parser,
    format_markdown_table,
    load_corpus_rows,
    load_distinct_texts,
    measure_command,
    write_posts,
)

from hf_abuse import Classifier, model_path
from hf_abuse.artifacts.model_directory import CASCADE, list_bundled_models
from hf_abuse.utils.strings import MAX_CHARACTERS

TEXT_COUNT = 256
PIPELINE_TEXT_COUNT = 32
MIN_SECONDS = 0.4


def predict_separately(classifier: Classifier, texts: list[str]) -> None:
    for text in texts:
        classifier.predict(text)


def print_library_rates(models: list[str], inputs: dict[str, list[str]]) -> None:
    scorers: dict[str, tuple[Scorer, int]] = {"alt-profanity-check": (ProfanityCheck().predict, TEXT_COUNT)}
    for model in models:
        classifier = Classifier.from_pretrained(model, device="cpu")
        scorers[f"`{model}`, `Classifier`"] = classifier.predict, TEXT_COUNT
        scorers[f"`{model}`, `Classifier`, one text a call"] = partial(predict_separately, classifier), TEXT_COUNT // 4
    all_texts = [text for texts in inputs.values() for text in texts]
    pipeline_models = {f"`{name}`": model_path(name) for name in list_bundled_models()} | {"Detoxify": DETOXIFY}
    with patch.dict(os.environ):  # a pipeline disables the tokenizer's threads for the whole process
        for name, model in pipeline_models.items():
            scorers[f"{name}, stock pipeline"] = load_stock_pipeline(model, all_texts), PIPELINE_TEXT_COUNT
    rows = [
        (name, *(f"{measure_rate(score, texts[:count], MIN_SECONDS):,.0f}" for texts in inputs.values()))
        for name, (score, count) in scorers.items()
    ]
    print(format_markdown_table(["Texts a second", *inputs], rows), flush=True)


def measure_score_command(model: str, *arguments: object) -> tuple[float, float]:
    return measure_command("score", "--model", model, "--device", "cpu", *arguments)


def measure_file_scoring(model: str, texts: Iterable[str]) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as temporary_directory:
        path = write_posts(Path(temporary_directory, "posts.csv"), enumerate(texts))
        return measure_score_command(model, path, "--output", path.with_name("scored.csv"))


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--model", nargs="+", default=[*list_bundled_models(), CASCADE], help="names or directories")
    parser.add_argument("--row_count", type=int, default=4000, help="the size of the file of tweets")
    arguments = parser.parse_args()
    tweets = load_distinct_texts(arguments.corpora_dir, "founta", arguments.row_count)
    comments = load_corpus_rows(arguments.corpora_dir, "jigsaw_sample")[0]
    chat_lines = [" ".join(text.split()[:4]) for text in tweets[:TEXT_COUNT]]
    inputs = {
        "Four words": chat_lines,
        "Founta tweets": tweets[:TEXT_COUNT],
        "Wikipedia comments": comments[:TEXT_COUNT],
    }
    print_library_rates(arguments.model, inputs)

    emoji = "".join(random.Random(0).choices([key for key in EMOJI_DATA if len(key) == 1], k=MAX_CHARACTERS))
    files = {
        f"{len(tweets):,} tweets": tweets,
        f"A text of {MAX_CHARACTERS:,} characters": [" ".join(comments)[:MAX_CHARACTERS]],
        f"A text of {MAX_CHARACTERS:,} random emoji": [emoji],
        "The same length, of ten emoji repeated": [emoji[:10] * (MAX_CHARACTERS // 10)],
    }
    cold_starts = [
        sorted(measure_score_command(model, "--text", tweets[0]) for _ in range(3))[1] for model in arguments.model
    ]
    runs = {"`--text`, median of 3 new processes": cold_starts}
    runs |= {name: [measure_file_scoring(model, texts) for model in arguments.model] for name, texts in files.items()}
    rows = [(name, *(f"{seconds:.2f} s, {peak:.0f} MB" for seconds, peak in results)) for name, results in runs.items()]
    print(format_markdown_table(["`hf-abuse score`", *(f"`{model}`" for model in arguments.model)], rows))


if __name__ == "__main__":
    main()
