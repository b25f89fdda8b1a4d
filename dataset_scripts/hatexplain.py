"""HateXplain: Twitter and Gab posts, as lower-case tokens."""

import ast
import json
import re
from collections.abc import Iterator
from statistics import mode

import datasets

from .base import MixableCorpus, PartialLabels, Row, build_github_downloads, read_table


class Hatexplain(MixableCorpus):
    """`rationale` lists the words that half or more of the annotators marked, where the files have it."""

    TITLE = "HateXplain"
    CREDIT = "Mathew et al. 2021"
    TERMS = "MIT"
    HOMEPAGE = "https://github.com/hate-alert/HateXplain"
    LABELS = ["normal", "offensive", "hatespeech"]
    TARGETS = {"normal": {"abusive": 0}, "offensive": {"abusive": 1}, "hatespeech": {"hate": 1}}
    EXTRA_COLUMNS = {"rationale": datasets.List(datasets.Value("int32"))}
    MANUAL_DOWNLOAD_INSTRUCTIONS = "Without preprocessed.csv, the authors' files are downloaded instead."
    DOWNLOADS = build_github_downloads(
        "hate-alert/HateXplain",
        "01d742279dac941981f53806154481c0e15ee686",
        {
            "Data/dataset.json": "63bb3340fee0ec469b09690d04cb68f7c187787dd8b83807f071892c084967fb",
            "Data/post_id_divisions.json": "c2fb0d89862e7897b11ea3e9380753f15a793482b4b70ad0532dfb1212212835",
        },
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        if self.find_local_file("preprocessed.csv") and not self.find_local_file("dataset.json"):
            yield from self._read_exports()
            return
        posts = json.loads(self.resolve_file("dataset.json").read_bytes())
        for split, ids in json.loads(self.resolve_file("post_id_divisions.json").read_bytes()).items():
            for post in map(posts.__getitem__, ids):
                label = mode(annotator["label"] for annotator in post["annotators"])
                rationale = _select_majority_indices(post["rationales"])
                yield split, {"text": " ".join(post["post_tokens"]), "label": label, "rationale": rationale}

    def _read_exports(self) -> Iterator[tuple[str | None, Row]]:
        held_out = set()
        for split in ("val", "test"):
            for row in read_table(self.resolve_file(f"df_{split}_processed.csv")):
                text = " ".join(ast.literal_eval(row["post_tokens"]))
                held_out.add(_keep_letters(text))
                label = ("hatespeech", "normal", "offensive")[mode(ast.literal_eval(row["annotators"])["label"])]
                rationale = _select_majority_indices(ast.literal_eval(row["rationales"]))
                yield split, {"text": text, "label": label, "rationale": rationale}
        for row in read_table(self.resolve_file("preprocessed.csv")):  # it contains all three splits, without ids
            if _keep_letters(row["text"]) not in held_out:
                yield "train", {"text": row["text"], "label": self.LABELS[int(row["label"])], "rationale": None}

    @classmethod
    def iter_training_examples(cls, row: Row) -> Iterator[tuple[str, PartialLabels]]:
        yield re.sub(r"<\w+>", "", row["text"].replace("<user>", "@user")), dict(cls.TARGETS[row["label"]])


def _keep_letters(text: str) -> str:
    return re.sub(r"<\w+>|[^a-z]", "", text)


def _select_majority_indices(rationales: list[list[int]]) -> list[int]:
    return [index for index, votes in enumerate(zip(*rationales, strict=False)) if 2 * sum(votes) >= len(votes)]
