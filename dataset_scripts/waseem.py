"""Waseem and Hovy 2016: DS1 of the CNN-GRU+ATT paper."""

from collections.abc import Iterator

import datasets

from .base import Corpus, Row, read_table


class Waseem(Corpus):
    """One author wrote nearly all the racist tweets, so the `random` split overstates a model's quality."""

    TITLE = "Hateful Symbols or Hateful People?"
    CREDIT = "Waseem and Hovy 2016"
    TERMS = "tweet ids are public; users supply the text"
    HOMEPAGE = "https://github.com/zeeraktalat/hatespeech"
    LABELS = ["none", "racism", "sexism"]
    EXTRA_COLUMNS = {"author": datasets.Value("string")}
    MANUAL_DOWNLOAD_INSTRUCTIONS = (
        f"The authors publish tweet ids only, at {HOMEPAGE}. Fetch the tweets, and save them tab-separated with the"
        " columns Text, Label and User_ID."
    )
    BUILDER_CONFIGS = [datasets.BuilderConfig("random"), datasets.BuilderConfig("by_author")]

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        for row in read_table(self.resolve_file("wassem_hovy_naacl.tsv"), delimiter="\t"):
            yield None, {"text": row["Text"], "label": row["Label"], "author": row["User_ID"]}

    def get_group_key(self, row: Row) -> str:
        return row["author"] if self.config.name == "by_author" else super().get_group_key(row)
