"""Measure explanations: agreement with annotated spans, faithfulness and cost."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean, median
from timeit import timeit

from utils import create_parser, format_markdown_table, load_corpus_rows, sample_traffic

from hf_abuse import Classifier, Explanation, Span, load_corpus
from hf_abuse.explanation.alignment import find_words


def compute_f1(predicted: set[int], expected: set[int]) -> float:
    """Score one post as SemEval-2021 task 5 does: two empty sets agree."""
    return 2 * len(predicted & expected) / (len(predicted) + len(expected)) if predicted or expected else 1.0


def get_character_indices(explanation: Explanation) -> set[int]:
    return {index for span in explanation.spans for index in range(span.start, span.end)}


def get_word_indices(explanation: Explanation) -> set[int]:
    """Return the indices of the space-separated words that a span overlaps."""
    character_indices = get_character_indices(explanation)
    words = enumerate(re.finditer(r"\S+", explanation.text))
    return {index for index, word in words if not character_indices.isdisjoint(range(*word.span()))}


def measure_score_decreases(classifier: Classifier, explanations: Sequence[Explanation]) -> list[float]:
    """Return the mean decrease of the flag score without the spans' words, and without as many random words."""
    flagged, rng = [explanation for explanation in explanations if explanation.flagged], random.Random(0)
    text_words = [explanation.text.split() for explanation in flagged]

    def compute_mean_score(deleted_indices: Sequence[set[int]]) -> float:
        texts = [
            " ".join(word for index, word in enumerate(words) if index not in indices)
            for words, indices in zip(text_words, deleted_indices, strict=True)
        ]
        return mean(classifier.label_schema.get_flag_scores(classifier.predict(texts)))

    span_indices = list(map(get_word_indices, flagged))
    random_indices = [
        set(rng.sample(range(len(words)), len(indices)))
        for words, indices in zip(text_words, span_indices, strict=True)
    ]
    baseline = mean(classifier.label_schema.get_flag_scores(flagged))
    return [baseline - compute_mean_score(indices) for indices in (span_indices, random_indices)]


def explain_by_matching_scores(classifier: Classifier, explanation: Explanation) -> Explanation:
    """Replace the spans with the word of the first window that CRAB's matching scores favor."""
    if not explanation.flagged:
        return explanation
    (batch,) = classifier.scorer.score_texts([explanation.text], return_token_weights=True)
    channel = classifier.label_schema.get_index(classifier.label_schema.flag_labels[0])
    token_index = 1 + batch.token_weights[0][channel, 1:-1].argmax()
    words = find_words(explanation.text, batch.encodings[0])
    spans = [Span(word.start, word.end, 1) for word in words if word.token_start <= token_index < word.token_end]
    return replace(explanation, spans=spans)


def measure_relative_cost(classifier: Classifier, texts: list[str]) -> float:
    """Return the time of `explain` divided by that of `predict`, on 500 texts of which a tenth are flagged."""
    traffic = sample_traffic(texts, [bool(result.flagged) for result in classifier.predict(texts)], 500)
    return median(
        timeit(lambda: classifier.explain(traffic), number=1) / timeit(lambda: classifier.predict(traffic), number=1)
        for _ in range(3)
    )


def load_rows(corpora_dir: Path, name: str, split: str, row_count: int) -> list[dict]:
    return list(load_corpus(name, data_dir=corpora_dir / name)[split])[:row_count]


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--model", default="default")
    parser.add_argument("--split", default="test", help="use validation to select settings")
    parser.add_argument("--row_count", type=int, default=2000, help="the maximum number of rows from each corpus")
    arguments = parser.parse_args()
    classifier = Classifier.from_pretrained(arguments.model, device="cpu")

    posts = load_rows(arguments.corpora_dir, "toxic_spans", arguments.split, arguments.row_count)
    explanations = classifier.explain(post["text"] for post in posts)
    methods = {"`explain`": explanations}
    if classifier.scorer.config["model_type"] == "crab":
        methods["CRAB's matching scores"] = [explain_by_matching_scores(classifier, item) for item in explanations]
    rows = []
    for name, results in methods.items():
        pairs = zip(results, posts, strict=True)
        f1 = mean(compute_f1(get_character_indices(result), set(post["offsets"])) for result, post in pairs)
        rows.append((name, *(f"{value:.3f}" for value in (f1, *measure_score_decreases(classifier, results)))))
    headings = ["Character F1", "Score decrease without the spans", "Without random words"]
    print(format_markdown_table([f"{len(posts):,} `toxic_spans` posts", *headings], rows))

    posts = load_rows(arguments.corpora_dir, "hatexplain", arguments.split, arguments.row_count)
    posts = [post for post in posts if post["rationale"]]
    pairs = zip(classifier.explain(post["text"] for post in posts), posts, strict=True)
    f1 = mean(compute_f1(get_word_indices(result), set(post["rationale"])) for result, post in pairs)
    print(f"Token F1 on {len(posts):,} HateXplain posts: {f1:.3f}")
    tweets = load_corpus_rows(arguments.corpora_dir, "founta", arguments.split)[0][: arguments.row_count]
    print(f"Time of explain over predict: {measure_relative_cost(classifier, tweets):.2f}")


if __name__ == "__main__":
    main()
