"""Compare `hf-abuse sample` with random selection: fine-tune `fast` on the rows of each, and test both models."""

import random
import sys
import tempfile
from collections import defaultdict
from statistics import fmean, stdev

import numpy as np
from datasets import Dataset
from utils import create_parser, format_markdown_table, load_corpus_rows

from hf_abuse import Classifier
from hf_abuse.data.label_names import infer_flag_labels
from hf_abuse.data.splits import compute_duplicate_key
from hf_abuse.evaluation.evaluator import ClassificationEvaluator
from hf_abuse.sampling import UncertaintySampler
from hf_abuse.training import train_classifier

POOL_SIZE = 4000

type LabelledRows = list[tuple[str, str]]


def to_decisions(texts: list[str], labels: list[str]) -> LabelledRows:
    flag_labels = infer_flag_labels(sorted(set(labels)))
    return [(text, "remove" if label in flag_labels else "keep") for text, label in zip(texts, labels, strict=True)]


def draw_rows(rows: LabelledRows, count: int, abusive_rate: float | None, seed: int) -> LabelledRows:
    """Return up to `count` shuffled rows, without the abusive ones in excess of `abusive_rate`."""
    generator = random.Random(seed)
    if abusive_rate:
        harmless_rows, abusive_rows = ([row for row in rows if row[1] == label] for label in ("keep", "remove"))
        abusive_count = min(round(len(harmless_rows) * abusive_rate / (1 - abusive_rate)), len(abusive_rows))
        rows = harmless_rows + generator.sample(abusive_rows, abusive_count)
    return generator.sample(rows, min(count, len(rows)))


def select_rows(classifier: Classifier, pool: LabelledRows, count: int, seed: int) -> LabelledRows:
    sampler = UncertaintySampler[tuple[str, str]](classifier, count, seed)
    sampler.add_items(pool, [text for text, _ in pool])
    return [candidate.item for candidate in sampler.select_candidates()]


def measure_model(classifier: Classifier, rows: LabelledRows) -> tuple[float, float]:
    metrics = (
        ClassificationEvaluator([text for text, _ in rows], [label for _, label in rows]).evaluate(classifier).metrics
    )
    return metrics["auc"], metrics["macro_f1"]


def fine_tune(model: str, rows: LabelledRows, test_rows: LabelledRows, seed: int) -> tuple[float, ...]:
    """Return the AUC, the macro-F1 and the fraction of `rows` that is abusive."""
    dataset = Dataset.from_list([{"text": text, "label": label} for text, label in rows])
    with tempfile.TemporaryDirectory() as directory:
        classifier = train_classifier(
            dataset, output_dir=directory, recipe="cnn-gru-att", start_from=model, seed=seed, disable_tqdm=True
        )
        return *measure_model(classifier, test_rows), fmean(label == "remove" for _, label in rows)


def format_means(runs: np.ndarray, number_format: str) -> list[str]:
    """Format the mean of each column over the seeds, with its standard error."""
    return [
        format(fmean(values), number_format)
        + (f" ± {stdev(values) / len(values) ** 0.5:.3f}" if len(values) > 1 else "")
        for values in runs.T.tolist()
    ]


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--datasets", nargs="+", default=["olid", "waseem"])
    parser.add_argument("--model", default="fast", help="a CNN-GRU model, which selects the rows and is fine-tuned")
    parser.add_argument("--count", type=int, default=200, help="the number of rows that are labelled")
    parser.add_argument("--seeds", type=int, default=1, help="the number of runs, each with its own pool")
    parser.add_argument("--split", choices=["validation", "test"], default="test")
    parser.add_argument("--abusive_rate", type=float, help="subsample the abusive rows of both splits to this fraction")
    options = parser.parse_args()

    classifier, table = Classifier.from_pretrained(options.model), []
    for name in options.datasets:
        train_rows, test_rows = (
            to_decisions(*load_corpus_rows(options.corpora_dir, name, split)) for split in ("train", options.split)
        )
        test_keys = {compute_duplicate_key(text) for text, _ in test_rows}
        train_rows = [row for row in train_rows if compute_duplicate_key(row[0]) not in test_keys]
        test_rows = draw_rows(test_rows, len(test_rows), options.abusive_rate, seed=0)
        runs = defaultdict(list)
        for seed in range(options.seeds):
            pool = draw_rows(train_rows, POOL_SIZE, options.abusive_rate, seed)
            selections = {"random": pool[: options.count], "sample": select_rows(classifier, pool, options.count, seed)}
            for method, rows in selections.items():
                runs[method].append(fine_tune(options.model, rows, test_rows, seed))
                print(f"{name}, seed {seed}, {method}: {np.round(runs[method][-1], 3)}", file=sys.stderr)
        table.append([name, "not fine-tuned", *(f"{value:.3f}" for value in measure_model(classifier, test_rows)), ""])
        table += [[name, method, *format_means(np.array(values), ".3f")] for method, values in runs.items()]
        table.append([name, "sample - random", *format_means(np.subtract(runs["sample"], runs["random"]), "+.3f")])
    print(format_markdown_table(["Corpus", "Selection", "AUC", "Macro-F1", "Abusive fraction of the selection"], table))


if __name__ == "__main__":
    main()
