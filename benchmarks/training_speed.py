"""Time one epoch on OLID: each recipe, and the same encoder under a plain Trainer. Run it on an idle machine."""

import multiprocessing
import resource
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any
from unittest.mock import patch

from datasets import Dataset
from transformers import AutoModelForSequenceClassification, AutoTokenizer, Trainer, TrainingArguments
from utils import create_parser, format_markdown_table

from hf_abuse import load_corpus
from hf_abuse.training import train_classifier
from hf_abuse.training.cpu import configure_allocator
from hf_abuse.training.recipe import load_recipe

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SCHEDULE: dict[str, Any] = {"num_train_epochs": 1, "save_strategy": "no"}


def train_recipe(recipe: str, rows: Dataset, output_directory: str) -> None:
    configure_allocator()  # as `hf-abuse train` does
    train_classifier(
        rows,
        rows.take(32),
        output_dir=output_directory,
        recipe=recipe,
        encoder=ENCODER,
        model_config={"embedding_size": 384} if recipe == "cnn-gru-att" else {},
        min_steps=0,
        **SCHEDULE,
    )


def train_plain(recipe: str, rows: Dataset, output_directory: str) -> None:
    """Use the recipe's batch size and maximum length, dynamic padding, and Trainer's defaults otherwise."""
    groups = load_recipe(recipe, output_dir=output_directory)
    max_length, batch_size = groups.model_arguments.max_length, groups.training_arguments.per_device_train_batch_size
    use_cpu, tokenizer = groups.training_arguments.use_cpu, AutoTokenizer.from_pretrained(ENCODER)
    Trainer(
        AutoModelForSequenceClassification.from_pretrained(ENCODER),
        TrainingArguments(output_directory, per_device_train_batch_size=batch_size, use_cpu=use_cpu, **SCHEDULE),
        train_dataset=rows.map(
            lambda batch: tokenizer(batch["text"], truncation=True, max_length=max_length), batched=True
        ),
        processing_class=tokenizer,
    ).train()


def measure_training(train: Callable[[str, Dataset, str], None], recipe: str, rows: Dataset) -> tuple[float, float]:
    """Return the seconds spent in `Trainer.train`, and the process's peak gigabytes."""
    durations, original_train = [], Trainer.train

    def time_train(*args: Any, **kwargs: Any) -> None:
        start = time.perf_counter()
        original_train(*args, **kwargs)
        durations.append(time.perf_counter() - start)

    with tempfile.TemporaryDirectory() as directory, patch.object(Trainer, "train", time_train):
        train(recipe, rows, directory)
    return durations[0], resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--rows", type=int, default=640, help="the number of training rows")
    options = parser.parse_args()
    rows = load_corpus("olid", data_dir=options.corpora_dir / "olid")["train"]
    rows = rows.take(min(options.rows, len(rows)))
    runs = {
        "Plain `Trainer`": (train_plain, "crab"),
        "`crab`": (train_recipe, "crab"),
        "`cnn-gru-att`": (train_recipe, "cnn-gru-att"),
    }
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as executor:
        results = {name: executor.submit(measure_training, *run, rows).result() for name, run in runs.items()}
    plain_seconds = next(iter(results.values()))[0]
    table = [
        (name, f"{seconds:.1f}", f"{seconds / plain_seconds:.2f}", f"{peak_gigabytes:.1f}")
        for name, (seconds, peak_gigabytes) in results.items()
    ]
    print(format_markdown_table(["Run", "Seconds", "Ratio to plain", "Peak GB"], table))


if __name__ == "__main__":
    main()
