"""HateCheck: functional tests for hate speech classifiers."""

from collections.abc import Iterator

import datasets

from .base import Corpus, Row, build_github_downloads, read_table


class Hatecheck(Corpus):
    TITLE = "HateCheck"
    CREDIT = "Röttger et al. 2021"
    TERMS = "CC BY 4.0"
    HOMEPAGE = "https://github.com/paul-rottger/hatecheck-data"
    LABELS = ["non-hateful", "hateful"]
    EXTRA_COLUMNS = dict.fromkeys(["functionality", "target"], datasets.Value("string"))
    DOWNLOADS = build_github_downloads(
        "paul-rottger/hatecheck-data",
        "d84302298ceeb34f4b0dde2d8a1f4932c2caa612",
        {"test_suite_cases.csv": "ecf0dc1e93fccc90b6f880e632b19e635c0f0a68b3157915a9e20b6938f121cf"},
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        for row in read_table(self.resolve_file("test_suite_cases.csv")):
            extra_columns = {"functionality": row["functionality"], "target": row["target_ident"]}
            yield "test", {"text": row["test_case"], "label": row["label_gold"], **extra_columns}
