"""Fine-tune on a corpus sample labelled keep/remove, and measure identity bias, macro-F1 and output drift."""

import random
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from datasets import Dataset
from sklearn.metrics import f1_score
from utils import create_parser, format_markdown_table, load_corpus_rows

from hf_abuse import Classifier, load_corpus
from hf_abuse.data.label_names import infer_flag_labels
from hf_abuse.evaluation.identity_bias import measure_identity_bias
from hf_abuse.training import train_classifier
from hf_abuse.training.cpu import configure_allocator

VARIANTS: dict[str, dict[str, Any]] = {
    "no_rehearsal": {"rehearsal_ratio": 0},
    "rehearsal": {},
    "double_rehearsal": {"rehearsal_ratio": 1},
    "keep_labels": {"keep_labels": True},
}
RECIPES = {"crab": "default", "cnn-gru-att": "fast"}  # with the model that each starts from
SENTENCES_PER_TERM = 60


def sample_identity_templates(corpora_directory: Path) -> tuple[dict[str, list[str]], list[str]]:
    """Return harmless sentences by identity term, and toxic sentences."""
    rows = load_corpus("identity_templates", data_dir=corpora_directory / "identity_templates")["test"].to_list()
    random.Random(0).shuffle(rows)
    harmless_texts: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        if row["term"] and not row["label"] and len(harmless_texts[row["term"]]) < SENTENCES_PER_TERM:
            harmless_texts[row["term"]].append(row["text"])
    return harmless_texts, [row["text"] for row in rows if row["label"]][:300]


def compute_flag_rate(classifier: Classifier, texts: list[str]) -> float:
    return float(np.mean([prediction.flagged for prediction in classifier.predict(texts)]))


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--dataset", default="trac1")
    parser.add_argument("--rows", type=int, default=500, help="the number of labelled rows")
    parser.add_argument("--recipe", choices=RECIPES, default="crab")
    parser.add_argument("--start_from", help="replaces the recipe's bundled model")
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=["no_rehearsal", "rehearsal", "keep_labels"])
    parser.add_argument("--threads", type=int)
    parser.add_argument("--seed", type=int, default=0, help="selects the rows, and seeds training")
    options = parser.parse_args()
    configure_allocator()

    train_rows = list(zip(*load_corpus_rows(options.corpora_dir, options.dataset, "train"), strict=True))
    flag_labels = infer_flag_labels(sorted({label for _, label in train_rows}))
    sample = random.Random(options.seed).sample(train_rows, options.rows)
    dataset = Dataset.from_list(
        [{"text": text, "label": "remove" if label in flag_labels else "keep"} for text, label in sample]
    )
    test_texts, test_labels = load_corpus_rows(options.corpora_dir, options.dataset)
    harmless_texts, toxic_texts = sample_identity_templates(options.corpora_dir)
    start_from = options.start_from or RECIPES[options.recipe]
    start_model = Classifier.from_pretrained(start_from, threads=options.threads)
    start_predictions, schema = start_model.predict(test_texts), start_model.label_schema
    other_labels = set(schema.names) - {*schema.flag_labels, schema.complement_label}

    def measure_model(classifier: Classifier) -> list[str]:
        predictions = classifier.predict(test_texts)
        flags = [prediction.flagged for prediction in predictions]
        term_rates = {term: compute_flag_rate(classifier, texts) for term, texts in harmless_texts.items()}
        worst_term = max(term_rates, key=term_rates.__getitem__)
        drifts = [
            np.mean(
                [
                    abs(new.scores[label] - old.scores[label])
                    for new, old in zip(predictions, start_predictions, strict=True)
                ]
            )
            for label in other_labels & set(classifier.label_schema.names)
        ]
        return [
            f"{f1_score(np.isin(test_labels, flag_labels), flags, average='macro'):.3f}",
            f"{np.mean(list(term_rates.values())):.1%}",
            f"{term_rates[worst_term]:.0%} ({worst_term})",
            f"{measure_identity_bias(classifier).flag_rate:.1%}",
            f"{compute_flag_rate(classifier, toxic_texts):.0%}",
            f"{max(drifts):.3f}" if drifts else "dropped",
        ]

    table = [["before", *measure_model(start_model)]]
    for name in options.variants:
        with tempfile.TemporaryDirectory() as directory:
            keys = {"recipe": options.recipe, "seed": options.seed, "disable_tqdm": True, **VARIANTS[name]}
            if options.start_from:
                keys["start_from"] = start_from
            table.append(
                [name, *measure_model(train_classifier(dataset, output_dir=directory, threads=options.threads, **keys))]
            )
    headings = ["Model", "Test macro-F1", "Harmless templates flagged", "Worst term", "Offline probe"]
    print(format_markdown_table([*headings, "Toxic templates flagged", "Largest mean drift of another output"], table))


if __name__ == "__main__":
    main()
