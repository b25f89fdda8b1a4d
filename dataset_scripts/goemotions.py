"""GoEmotions: ordinary Reddit comments, with no abuse labels."""

from collections.abc import Iterator

import datasets

from .base import MixableCorpus, PartialLabels, Row, build_github_downloads, read_table

_HOSTILE_EMOTION_IDS = {"2", "3", "10", "11"}  # anger, annoyance, disapproval and disgust


class Goemotions(MixableCorpus):
    """`label` says only whether the raters saw an emotion: the corpus is here for its text."""

    TITLE = "GoEmotions"
    CREDIT = "Demszky et al. 2020"
    TERMS = "Apache-2.0"
    HOMEPAGE = "https://github.com/google-research/google-research/tree/master/goemotions"
    LABELS = ["neutral", "emotional"]
    EXTRA_COLUMNS = {"hostile": datasets.Value("bool")}
    DOWNLOADS = build_github_downloads(
        "google-research/google-research",
        "7951440944924ac61b6e2f9a2a3c715834005c40",
        {
            "goemotions/data/train.tsv": "1c254a142be5c00e80d819b9ae1bbd36d94b2eeb8f4b1271846508d57e57d9c5",
            "goemotions/data/dev.tsv": "575489c079c9de1097062a01738f998590d6b7ead66dd1c9fd1d2ba01fd8bc62",
            "goemotions/data/test.tsv": "0587b2dd8b27b97352adbfc3fb083d46005c8946657fdc2b1ca8b1cc7f1f8be4",
        },
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        for split in ("train", "dev", "test"):
            for row in read_table(self.resolve_file(f"{split}.tsv"), "text", "emotions", "id", delimiter="\t"):
                label = "neutral" if row["emotions"] == "27" else "emotional"
                hostile = not _HOSTILE_EMOTION_IDS.isdisjoint(row["emotions"].split(","))
                yield split, {"text": row["text"], "label": label, "hostile": hostile}

    @classmethod
    def iter_training_examples(cls, row: Row) -> Iterator[tuple[str, PartialLabels]]:
        yield row["text"].replace("[NAME]", "[user]"), {}
