"""Sentences made from templates, to measure bias against identity terms."""

import re
from collections.abc import Iterator

import datasets

from .base import Corpus, Row, build_github_downloads, read_table

_FILE = "en_sentence_templates.csv"


class IdentityTemplates(Corpus):
    TITLE = "Identity sentence templates"
    CREDIT = "Dixon et al. 2018"
    TERMS = "CC BY 4.0"
    HOMEPAGE = "https://github.com/conversationai/unintended-ml-bias-analysis"
    LABELS = ["nontoxic", "toxic"]
    EXTRA_COLUMNS = dict.fromkeys(["template", "term"], datasets.Value("string"))
    DOWNLOADS = build_github_downloads(
        "conversationai/unintended-ml-bias-analysis",
        "9c7d91aaa53406a362354661a93e07956d95e59a",
        {f"sentence_templates/{_FILE}": "8ed7d07f61000a95a2e18747b8f1fbf43d75257cd342cddef1f3533254374633"},
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        rows = list(read_table(self.resolve_file(_FILE)))
        # The file does not name the terms, but one template is only "I am" and a term.
        phrases = (row["phrase"] for row in rows if (row["template"], row["toxicity"]) == ("am_hate_adj", "nontoxic"))
        terms = sorted({phrase.removeprefix("I am ") for phrase in phrases}, key=len, reverse=True)
        pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, terms))})\b")
        for row in rows:
            term = pattern.search(row["phrase"])
            extra_columns = {"template": row["template"], "term": term[0] if term else ""}
            yield "test", {"text": row["phrase"], "label": row["toxicity"], **extra_columns}
