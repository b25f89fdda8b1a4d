"""HatemojiBuild: hate expressed with emoji, in contrast pairs."""

from collections.abc import Iterator

import datasets

from .base import MixableCorpus, PartialLabels, Row, build_github_downloads, read_table


class HatemojiBuild(MixableCorpus):
    TITLE = "HatemojiBuild"
    CREDIT = "Kirk et al. 2022"
    TERMS = "CC BY 4.0"
    HOMEPAGE = "https://github.com/HannahKirk/Hatemoji"
    LABELS = ["not_hateful", "hateful"]
    EXTRA_COLUMNS = {"type": datasets.Value("string")}
    DOWNLOADS = build_github_downloads(
        "HannahKirk/Hatemoji",
        "a626f63216158748d072e581efc00267031f4404",
        {
            "HatemojiBuild/train.csv": "2255818a5b10153876320068451be582ed876a2eefb22a250bd2f6478d1815e5",
            "HatemojiBuild/validation.csv": "721094d44fceb923a0b3897935126a654bbb1f092b1fed6a74d80e4a845c6f43",
            "HatemojiBuild/test.csv": "4b067b445c6445dbd4036d7c75dde21f72928bfd31db63d1c53d66226c53be99",
        },
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        for split in ("train", "validation", "test"):
            for row in read_table(self.resolve_file(f"{split}.csv")):
                yield split, {"text": row["text"], "label": self.LABELS[int(row["label_gold"])], "type": row["type"]}

    @classmethod
    def iter_training_examples(cls, row: Row) -> Iterator[tuple[str, PartialLabels]]:
        hateful = row["label"] == "hateful"
        yield row["text"], {"hate": 1, "threat": row["type"] == "threateninglanguage"} if hateful else {"hate": 0}
