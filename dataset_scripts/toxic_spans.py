"""Toxic Spans (SemEval-2021 task 5): toxic news comments, with the characters that make them so."""

import json
import re
from collections.abc import Iterator

import datasets

from .base import MixableCorpus, PartialLabels, Row, build_github_downloads, read_table


class ToxicSpans(MixableCorpus):
    TITLE = "Toxic Spans"
    CREDIT = "Pavlopoulos et al. 2021"
    TERMS = "CC0"
    HOMEPAGE = "https://github.com/ipavlopoulos/toxic_spans"
    LABELS = ["toxic"]
    EXTRA_COLUMNS = {"offsets": datasets.List(datasets.Value("int32"))}
    DOWNLOADS = build_github_downloads(
        "ipavlopoulos/toxic_spans",
        "beaf170538df8275c3447b2e26070f2f82e55272",
        {
            "SemEval2021/data/tsd_train.csv": "b538ea2d64ed7c306ff8f010a25a5286bef6ce61d469042482ba64efc1ddd6cd",
            "SemEval2021/data/tsd_trial.csv": "6bb8e9a16470c0269ac8727fd8bb77df68d8fb27955d9f5ff29ad724505622e8",
            "SemEval2021/data/tsd_test.csv": "74f4dd086667fdad6198539ff9201d1f25f3a94c5169da1e7643a949974bf6b8",
        },
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        for split, name in (("train", "train"), ("validation", "trial"), ("test", "test")):
            for row in read_table(self.resolve_file(f"tsd_{name}.csv")):
                yield split, {"text": row["text"], "label": "toxic", "offsets": json.loads(row["spans"])}

    @classmethod
    def iter_training_examples(cls, row: Row) -> Iterator[tuple[str, PartialLabels]]:
        """Yield the post, then its longest passage without a toxic span.

        Every post is toxic, so without those passages a model would learn to flag the style of news comments.
        """
        text, toxic = row["text"], set(row["offsets"])
        if not toxic:
            return
        yield text, {"abusive": 1}
        passages = [""]
        for sentence in re.finditer(r".+?(?:[.!?]+\s+|\Z)", text, re.DOTALL):
            if toxic.isdisjoint(range(*sentence.span())):
                passages[-1] += sentence[0]
            else:
                passages.append("")
        if longest := max(passages, key=len).strip():
            yield longest, {}
