"""Explainable Detection of Online Sexism (SemEval-2023 task 10): Gab and Reddit."""

from collections.abc import Iterator

import datasets

from .base import MixableCorpus, PartialLabels, Row, build_github_downloads, read_table


class Edos(MixableCorpus):
    TITLE = "Explainable Detection of Online Sexism"
    CREDIT = "Kirk et al. 2023"
    TERMS = "CC0"
    HOMEPAGE = "https://github.com/rewire-online/edos"
    LABELS = ["not sexist", "sexist"]
    EXTRA_COLUMNS = {"category": datasets.Value("string")}
    DOWNLOADS = build_github_downloads(
        "rewire-online/edos",
        "b1f1fbcca9d42de0395432ada8fcfb5c35f68c77",
        {"data/edos_labelled_aggregated.csv": "607bdbb766e1803a28f0eb8fc21c14b6b9dfa20039f726ba6767438584b47f9b"},
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        for row in read_table(self.resolve_file("edos_labelled_aggregated.csv")):
            yield row["split"], {"text": row["text"], "label": row["label_sexist"], "category": row["label_category"]}

    @classmethod
    def iter_training_examples(cls, row: Row) -> Iterator[tuple[str, PartialLabels]]:
        sexist = row["label"] == "sexist"  # the other posts may still contain other kinds of hate
        yield row["text"], {"hate": 1, "threat": "threats" in row["category"]} if sexist else {}
