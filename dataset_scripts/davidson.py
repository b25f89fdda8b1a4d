"""Davidson et al. 2017: DS2 of the CNN-GRU+ATT paper."""

from collections.abc import Iterator

from .base import MixableCorpus, Row, build_github_downloads, read_table


class Davidson(MixableCorpus):
    TITLE = "Hate Speech and Offensive Language"
    CREDIT = "Davidson et al. 2017"
    TERMS = "MIT"
    HOMEPAGE = "https://github.com/t-davidson/hate-speech-and-offensive-language"
    LABELS = ["hate", "offensive", "neither"]
    # "offensive" includes swearing that attacks no one.
    TARGETS = {"hate": {"hate": 1}, "offensive": {"hate": 0}, "neither": {"abusive": 0}}
    DOWNLOADS = build_github_downloads(
        "t-davidson/hate-speech-and-offensive-language",
        "cb50f7e9eb855a99abc51423bf40df0e26d6fe30",
        {"data/labeled_data.csv": "fcb8bc7c68120ae4af04a5b9acd58585513ede11e1548ebf36a5c2040b6f6281"},
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        for row in read_table(self.resolve_file("labeled_data.csv")):
            yield None, {"text": row["tweet"], "label": self.LABELS[int(row["class"])]}
