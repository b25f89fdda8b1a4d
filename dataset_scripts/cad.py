"""The Contextual Abuse Dataset: Reddit entries."""

import csv
from collections.abc import Iterator

import datasets

from .base import MixableCorpus, PartialLabels, Row, read_table

_CATEGORIES = {
    "IdentityDirectedAbuse": "identity",
    "PersonDirectedAbuse": "person",
    "AffiliationDirectedAbuse": "affiliation",
    "CounterSpeech": "counter_speech",
    "Neutral": "neutral",
}


class Cad(MixableCorpus):
    """An entry may have several `categories`. Its `label` is the first of them in the order of `LABELS`."""

    TITLE = "Contextual Abuse Dataset"
    CREDIT = "Vidgen et al. 2021"
    TERMS = "freely available according to its authors; licence not seen"
    HOMEPAGE = "https://github.com/dongpng/cad_naacl2021"
    LABELS = list(_CATEGORIES.values())
    EXTRA_COLUMNS = {"categories": datasets.List(datasets.Value("string"))}
    MANUAL_DOWNLOAD_INSTRUCTIONS = "The authors publish it on Zenodo, at https://doi.org/10.5281/zenodo.4881008."

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        for split in ("train", "dev", "test"):
            for row in read_table(self.resolve_file(f"cad_v1_1_{split}.tsv"), delimiter="\t", quoting=csv.QUOTE_NONE):
                categories = [name for source_name, name in _CATEGORIES.items() if source_name in row["labels"]]
                text = row["text"].replace("[linebreak]", "\n")
                yield split, {"text": text, "label": categories[0], "categories": categories}

    @classmethod
    def iter_training_examples(cls, row: Row) -> Iterator[tuple[str, PartialLabels]]:
        abusive = row["label"] in ("identity", "person", "affiliation")
        yield row["text"], {"abusive": abusive, "hate": row["label"] == "identity"}
