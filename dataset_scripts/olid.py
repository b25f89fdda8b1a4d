"""The Offensive Language Identification Dataset: DS3 of the CNN-GRU+ATT paper."""

from collections.abc import Iterator

import datasets

from .base import Corpus, Row, read_table

_LEVELS = {"a": ["NOT", "OFF"], "b": ["UNT", "TIN"], "c": ["IND", "GRP", "OTH"]}


class Olid(Corpus):
    """Level A: offensive or not. B: untargeted or targeted. C: at an individual, a group or something else."""

    TITLE = "OLID"
    CREDIT = "Zampieri et al. 2019"
    TERMS = "no licence stated; citation asked"
    HOMEPAGE = "https://sites.google.com/site/offensevalsharedtask/olid"
    MANUAL_DOWNLOAD_INSTRUCTIONS = f"Get the archive from {HOMEPAGE} and unpack it."
    BUILDER_CONFIGS = [datasets.BuilderConfig(level) for level in _LEVELS]

    @property
    def labels(self) -> list[str]:
        return _LEVELS[self.config.name]

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        level = self.config.name
        for row in read_table(self.resolve_file("olid-training-v1.0.tsv"), delimiter="\t"):
            if (label := row[f"subtask_{level}"]) != "NULL":
                yield None, {"text": row["tweet"], "label": label}
        label_rows = read_table(self.resolve_file(f"labels-level{level}.csv"), "id", "label")
        references = {row["id"]: row["label"] for row in label_rows}
        for row in read_table(self.resolve_file(f"testset-level{level}.tsv"), delimiter="\t"):
            yield "test", {"text": row["tweet"], "label": references[row["id"]]}
