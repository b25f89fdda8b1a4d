"""TRAC-1: aggression in English and Hindi. DS4 of the CNN-GRU+ATT paper."""

from collections.abc import Iterator

import datasets

from .base import Corpus, Row, build_github_downloads, read_table


class Trac1(Corpus):
    """Not, covertly or overtly aggressive. `test` is from Facebook, like `train`; `test_twitter` is from Twitter.

    The test files are not published. A test split exists only if `data_dir` has its file.
    """

    TITLE = "TRAC-1"
    CREDIT = "Kumar et al. 2018"
    TERMS = "CC BY-NC-SA 4.0"
    HOMEPAGE = "https://github.com/kmi-linguistics/trac-1"
    LABELS = ["NAG", "CAG", "OAG"]
    BUILDER_CONFIGS = [datasets.BuilderConfig("en"), datasets.BuilderConfig("hi")]
    DOWNLOADS = build_github_downloads(
        "kmi-linguistics/trac-1",
        "cc0ec40468e2bbe9549c30ee8d016424479cd9bf",
        {
            "english/agr_en_train.csv": "3438d44fdc1df17fa9cf20bf0330f3e266483eb2a8c24d79631b5355a1143dac",
            "english/agr_en_dev.csv": "c1aa30260f227a08db31c5ba1a8ea182670f13b3cdf16b94941685a510a3364c",
            "hindi/agr_hi_train.csv": "70b4a8eff7f051df8ec813478ab0ae41bbc0ec656ea8c5f2909083aa10b6563a",
            "hindi/agr_hi_dev.csv": "8ec34c922293beeced07916756708a13f221cb426aa4283a6704f6967caba2e8",
        },
    )

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        parts = {"test": "fb_gold", "test_twitter": "tw_gold", "train": "train", "validation": "dev"}
        for split, part in parts.items():
            name = f"agr_{self.config.name}_{part}.csv"
            if name in self.DOWNLOADS or self.find_local_file(name):
                for row in read_table(self.resolve_file(name), "id", "text", "label"):
                    yield split, {"text": row["text"], "label": row["label"]}
