"""Measuring Hate Speech, in the binary, rebalanced export of Röttger et al."""

from collections.abc import Iterator

from .base import MixableCorpus, Row, build_github_downloads, read_table

_DIRECTORY = "0_data/main/1_clean/ken20_en"


class MeasuringHateSpeech(MixableCorpus):
    TITLE = "Measuring Hate Speech"
    CREDIT = "Kennedy et al. 2020"
    TERMS = "CC BY 4.0, reported second-hand"
    HOMEPAGE = "https://huggingface.co/datasets/ucberkeley-dlab/measuring-hate-speech"
    LABELS = ["not_hate", "hate"]
    TARGETS = {"not_hate": {"hate": 0}, "hate": {"hate": 1}}
    DOWNLOADS = build_github_downloads(
        "paul-rottger/efficient-low-resource-hate-detection",
        "3228efa0ab833906d052c096eafda2800ea7b47d",
        {
            f"{_DIRECTORY}/train_20692.csv": "c57570f6c3adf62ac9ed7e26cff5bcd1ea2e56fbfac647dd102de10f764e810d",
            f"{_DIRECTORY}/dev_500.csv": "7f24be3a19943ca12b62540a89109a8c830d2915822113832d9f8fd218365e55",
            f"{_DIRECTORY}/test_2000.csv": "f903b7b24535608e2b1201fdd9cd62da6b05fa1e8d9f6be47925fee7bf7017fd",
        },
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        for name in self.DOWNLOADS:
            for row in read_table(self.resolve_file(name)):
                yield name.partition("_")[0], {"text": row["text"], "label": self.LABELS[int(row["label"])]}
