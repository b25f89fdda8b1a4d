"""Founta et al. 2018: the CRAB paper's corpus."""

import csv
from collections.abc import Iterator

from .base import Corpus, Row, read_table

_AUTHORS_FILES = ("hatespeech_text_label_vote.csv", "hatespeech_text_label_vote_RESTRICTED_100K.csv")


class Founta(Corpus):
    """Reads the authors' file, or a re-export as `dev.tsv` and `test.tsv`, whose rows are pooled and split again."""

    TITLE = "Large Scale Crowdsourcing and Characterization of Twitter Abusive Behavior"
    CREDIT = "Founta et al. 2018"
    TERMS = "released by its authors on request"
    HOMEPAGE = "https://zenodo.org/record/3706866"
    LABELS = ["normal", "abusive", "spam", "hateful"]
    MANUAL_DOWNLOAD_INSTRUCTIONS = f"Ask the authors for it at {HOMEPAGE}. It may also be named {_AUTHORS_FILES[1]}."

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        path = self.find_local_file(*_AUTHORS_FILES)
        if not path and self.find_local_file("dev.tsv"):
            for name in ("dev.tsv", "test.tsv"):
                for row in read_table(self.resolve_file(name), delimiter="\t"):
                    yield None, {"text": row["sentence"], "label": row["class"]}
        else:
            path = path or self.resolve_file(_AUTHORS_FILES[0])
            for row in read_table(path, "text", "label", "votes", delimiter="\t", quoting=csv.QUOTE_NONE):
                yield None, {"text": row["text"], "label": row["label"]}
