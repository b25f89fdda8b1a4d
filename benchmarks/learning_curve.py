"""Train on growing samples of a corpus that `default` was not trained on, from a file and with default settings."""

import random
import tempfile
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.pipeline import make_pipeline, make_union
from utils import create_parser, format_markdown_table, load_corpus_rows, measure_command, write_posts

import hf_abuse

INITIALIZATIONS = {"From `default`": [], "Plain MiniLM-L6": ["--encoder", "sentence-transformers/all-MiniLM-L6-v2"]}


def predict_with_tf_idf(rows: list[tuple[str, str]], texts: list[str]) -> list[str]:
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    regression = LogisticRegression(C=3, class_weight="balanced", max_iter=1000)
    return make_pipeline(make_union(words, characters), regression).fit(*zip(*rows, strict=True)).predict(texts)


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--dataset", default="olid")
    parser.add_argument("--rows", type=int, nargs="+", default=[100, 350, 1000, 5000])
    options = parser.parse_args()
    train_rows = list(zip(*load_corpus_rows(options.corpora_dir, options.dataset, "train"), strict=True))
    random.Random(0).shuffle(train_rows)
    texts, references = load_corpus_rows(options.corpora_dir, options.dataset)

    table = []
    for row_count in options.rows:
        predicted_labels, durations = [], []
        for flags in INITIALIZATIONS.values():
            with tempfile.TemporaryDirectory() as directory:
                path = write_posts(Path(directory, "rows.csv"), train_rows[:row_count], ("text", "label"))
                model = Path(directory, "model")
                durations.append(measure_command("train", "--train_file", path, "--output_dir", model, *flags)[0])
                predictions = hf_abuse.Classifier.from_pretrained(model).predict(texts)
                predicted_labels.append([prediction.label for prediction in predictions])
        predicted_labels.append(predict_with_tf_idf(train_rows[:row_count], texts))
        scores = (f"{f1_score(references, labels, average='macro'):.3f}" for labels in predicted_labels)
        table.append((f"{row_count:,}", *scores, f"{durations[0]:.0f}"))
    print(
        format_markdown_table(
            ["Rows", *INITIALIZATIONS, "TF-IDF, logistic regression", "Seconds, from `default`"], table
        )
    )


if __name__ == "__main__":
    main()
