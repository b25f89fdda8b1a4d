"""A sample of Jigsaw's 2018 Toxic Comment Classification Challenge: Wikipedia comments."""

from collections.abc import Iterator

import datasets

from .base import MixableCorpus, PartialLabels, Row, read_table

_OUTPUTS = {"obscene": "profanity", "threat": "threat", "insult": "insult", "identity_hate": "hate"}


class JigsawSample(MixableCorpus):
    """Reads Kaggle's files, or `merged.csv`: train.csv's columns and an optional `split`."""

    TITLE = "Jigsaw Toxic Comment Classification Challenge (a sample)"
    CREDIT = "Jigsaw 2018"
    TERMS = "CC0; text CC BY-SA 3.0"
    HOMEPAGE = "https://www.kaggle.com/c/jigsaw-toxic-comment-classification-challenge"
    LABELS = ["not_toxic", "toxic"]
    EXTRA_COLUMNS = dict.fromkeys(_OUTPUTS, datasets.Value("bool"))
    MANUAL_DOWNLOAD_INSTRUCTIONS = (
        f"Get it from {HOMEPAGE}, with test.csv and test_labels.csv for the official test split."
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        path = self.find_local_file("merged.csv") or self.resolve_file("train.csv")
        rows = [*read_table(path), *(self._read_official_test() if path.name == "train.csv" else ())]
        for row in rows:
            subtypes = {name: row[name] == "1" for name in _OUTPUTS}
            split = "test" if row.get("split") == "test" else None
            yield split, {"text": row["comment_text"], "label": self.LABELS[int(row["toxic"])], **subtypes}

    def _read_official_test(self) -> Iterator[Row]:
        if labels_path := self.find_local_file("test_labels.csv"):
            texts = {row["id"]: row["comment_text"] for row in read_table(self.resolve_file("test.csv"))}
            for row in read_table(labels_path):
                if row["toxic"] != "-1":  # the competition did not score these rows
                    yield row | {"comment_text": texts[row["id"]], "split": "test"}

    @classmethod
    def iter_training_examples(cls, row: Row) -> Iterator[tuple[str, PartialLabels]]:
        targets = {output: row[name] for name, output in _OUTPUTS.items()}
        if row["label"] == "toxic" and not row["obscene"]:  # swearing alone also counts as toxic here
            targets["abusive"] = 1
        yield row["text"], targets
