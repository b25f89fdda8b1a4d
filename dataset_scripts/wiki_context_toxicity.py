"""Wikipedia talk-page comments, 1% of them toxic."""

from collections.abc import Iterator

from .base import MixableCorpus, Row, build_github_downloads, read_table


class WikiContextToxicity(MixableCorpus):
    TITLE = "Context Toxicity (CAT-LARGE)"
    CREDIT = "Pavlopoulos et al. 2020"
    TERMS = "Apache-2.0"
    HOMEPAGE = "https://github.com/ipavlopoulos/context_toxicity"
    LABELS = ["not_toxic", "toxic"]
    TARGETS = {"not_toxic": {"abusive": 0}, "toxic": {"abusive": 1}}
    DOWNLOADS = build_github_downloads(
        "ipavlopoulos/context_toxicity",
        "5df49c294e6a41f0ba351e65fda7c315aa4cc168",
        {
            "data/CAT_LARGE/gn.csv": "def84ddcff46dfd628e3d37c9c81b9cb81d7cf35e82197212a5758c0d24fb667",
            "data/CAT_LARGE/gc.csv": "7939002c35bfdaf4c406e8fb7e206dfe5a6801b24f60bf6faa51442a26701dea",
        },
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        for name in self.DOWNLOADS:
            for row in read_table(self.resolve_file(name)):
                yield None, {"text": row["text"], "label": self.LABELS[int(row["label"])]}
