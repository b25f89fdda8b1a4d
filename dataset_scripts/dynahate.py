"""Dynamically Generated Hate: posts written to fool a classifier, and their contrast pairs."""

from collections.abc import Iterator

from .base import MixableCorpus, Row, build_github_downloads, read_table

_FILE = "Dynamically Generated Hate Dataset v0.2.3.csv"  # v0.2.2 without its duplicates


class Dynahate(MixableCorpus):
    """Reads the authors' v0.2.3 file, or `merged.csv` if `data_dir` has one."""

    TITLE = "Dynamically Generated Hate Speech Dataset"
    CREDIT = "Vidgen et al. 2021"
    TERMS = "CC BY 4.0, reported second-hand"
    HOMEPAGE = "https://github.com/bvidgen/Dynamically-Generated-Hate-Speech-Dataset"
    LABELS = ["nothate", "hate"]
    TARGETS = {"nothate": {"hate": 0}, "hate": {"hate": 1}}
    DOWNLOADS = build_github_downloads(
        "bvidgen/Dynamically-Generated-Hate-Speech-Dataset",
        "dcc7603e13172221a964eaf3f93d9d5460dc4e08",
        {_FILE: "6e0aa7e598ab5b648cb1f0b48626a3e5f2e39a5abbd9fee998efa5a0b6cab4ca"},
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        label_names = {"0": "nothate", "1": "hate"}
        for row in read_table(self.find_local_file("merged.csv") or self.resolve_file(_FILE)):
            yield row["split"], {"text": row["text"], "label": label_names.get(row["label"], row["label"])}
