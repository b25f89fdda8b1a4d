"""What every corpus builder shares: resolving its files, verifying downloads, and splitting."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar, NamedTuple
from urllib.parse import quote

import datasets

from hf_abuse.data.splits import assign_splits, compute_duplicate_key
from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.utils.files import compute_sha256

Row = dict[str, Any]
PartialLabels = dict[str, float]  # the model outputs that a row's human labels determine

SPLIT_SEED = 0
SPLIT_RATIOS = {"train": 0.8, "validation": 0.1, "test": 0.1}
SPLIT_RATIOS_WITH_OFFICIAL_TEST = {"train": 0.9, "validation": 0.1}
SPLIT_NAMES = {"dev": "validation", "val": "validation"}


class Download(NamedTuple):
    url: str
    sha256: str


def build_github_downloads(repository: str, commit: str, sha256_by_path: dict[str, str]) -> dict[str, Download]:
    """Return the download of each path at `commit`, by file name."""
    base_url = f"https://raw.githubusercontent.com/{repository}/{commit}"
    return {Path(path).name: Download(f"{base_url}/{quote(path)}", sha256) for path, sha256 in sha256_by_path.items()}


def read_table(path: Path, *columns: str, **dialect: Any) -> Iterator[Row]:
    """Read a UTF-8 table. Pass `columns` if it has no header."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        yield from csv.DictReader(file, fieldnames=columns or None, **dialect)


class Corpus(datasets.GeneratorBasedBuilder):
    """A corpus with `text` and `label` columns. A subclass describes it and implements `read_rows`."""

    TITLE: ClassVar[str]
    CREDIT: ClassVar[str]
    TERMS: ClassVar[str]
    HOMEPAGE: ClassVar[str]
    LABELS: ClassVar[list[str]]
    EXTRA_COLUMNS: ClassVar[dict[str, Any]] = {}
    DOWNLOADS: ClassVar[dict[str, Download]] = {}
    MANUAL_DOWNLOAD_INSTRUCTIONS: ClassVar[str] = ""  # for files that are not in DOWNLOADS

    def read_rows(self) -> Iterator[tuple[str | None, Row]]:
        """Yield each row with its official split. Rows with `None` are split at random."""
        raise NotImplementedError

    @classmethod
    def get_credits(cls) -> dict[str, str]:
        return {"title": cls.TITLE, "credit": cls.CREDIT, "terms": cls.TERMS, "homepage": cls.HOMEPAGE}

    @property
    def labels(self) -> list[str]:
        return self.LABELS

    def get_group_key(self, row: Row) -> str:
        """Rows with the same key are assigned to the same split."""
        return compute_duplicate_key(row["text"])

    def find_local_file(self, *names: str) -> Path | None:
        """Return the first of `names` that exists in `data_dir`."""
        paths = [Path(self.config.data_dir, name) for name in names] if self.config.data_dir else []
        return next(filter(Path.is_file, paths), None)

    def resolve_file(self, name: str) -> Path:
        """Return the user's copy of a file, or else download the publisher's."""
        if path := self.find_local_file(name):
            return path
        location = self.config.data_dir or "a directory, and pass that as `data_dir`"
        if name not in self.DOWNLOADS:
            message = f"{self.TITLE} requires {name}. {self.MANUAL_DOWNLOAD_INSTRUCTIONS} Put the file in {location}."
            raise ArgumentError(message, "data_dir")
        download = self.DOWNLOADS[name]
        try:
            path = Path(self._downloader.download(download.url))
        except Exception as error:  # the errors of `datasets` and of its HTTP clients share no narrower class
            message = f"Could not download {download.url} ({type(error).__name__}). Put {name} in {location}."
            raise ArgumentError(message, "data_dir") from error
        if compute_sha256(path) != download.sha256:  # datasets accepts a checksum but does not enforce it
            path.unlink()
            raise InputError(f"{download.url} does not have the checksum {download.sha256}, so it was not used.")
        return path

    def _info(self) -> datasets.DatasetInfo:
        columns = {"text": datasets.Value("string"), "label": datasets.ClassLabel(names=self.labels)}
        return datasets.DatasetInfo(
            description=self.TITLE,
            citation=self.CREDIT,
            license=self.TERMS,
            homepage=self.HOMEPAGE,
            features=datasets.Features(columns | self.EXTRA_COLUMNS),
        )

    def _split_generators(self, dl_manager: datasets.DownloadManager) -> list[datasets.SplitGenerator]:
        self._downloader = dl_manager
        splits: dict[str | None, list[Row]] = {"train": [], "validation": [], None: []}
        try:
            for split, row in self.read_rows():
                if row["label"] not in self.labels:
                    raise ValueError(f"unknown label {row['label']!r}")
                splits.setdefault(split and SPLIT_NAMES.get(split, split), []).append(row)
        except InputError:
            raise
        except (LookupError, TypeError, ValueError, csv.Error) as error:
            message = f"{self.config.data_dir} does not contain {self.TITLE} in a known format: {error!r}"
            raise InputError(message) from error

        pooled = splits.pop(None)
        groups, labels = [self.get_group_key(row) for row in pooled], [row["label"] for row in pooled]
        split_ratios = SPLIT_RATIOS_WITH_OFFICIAL_TEST if "test" in splits else SPLIT_RATIOS
        for row, split in zip(pooled, assign_splits(groups, labels, split_ratios, SPLIT_SEED), strict=True):
            splits.setdefault(split, []).append(row)
        return [datasets.SplitGenerator(name, {"rows": rows}) for name, rows in splits.items() if rows]

    def _generate_examples(self, rows: list[Row]) -> Iterator[tuple[int, Row]]:
        yield from enumerate(rows)


class MixableCorpus(Corpus):
    """A corpus whose terms allow it in the bundled models' weights."""

    TARGETS: ClassVar[dict[str, PartialLabels]]  # by label name, unless `iter_training_examples` is overridden

    @classmethod
    def iter_training_examples(cls, row: Row) -> Iterator[tuple[str, PartialLabels]]:
        """Yield a row's texts, each with its targets for abusive, hate, insult, threat and profanity.

        `row["label"]` is the label's name. An output that the corpus does not determine is omitted: "not hate" does not
        mean harmless.
        """
        yield row["text"], dict(cls.TARGETS[row["label"]])
