"""The reader for `datasets` objects, including datasets on the Hub."""

from pathlib import Path
from typing import Any
from unittest.mock import patch
from urllib.parse import quote

import datasets

from hf_abuse.errors import InputError
from hf_abuse.io.table import MissingSplitError, ReadOptions, Table

from .parquet import BATCH_ROWS, read_arrow


def read_dataset(dataset: datasets.Dataset, column_name: str | None) -> Table:
    return read_arrow(dataset.features.arrow_schema, dataset.with_format("arrow").iter(BATCH_ROWS), column_name)


def select_split(splits: datasets.DatasetDict, name: str, options: ReadOptions) -> datasets.Dataset:
    """Return `options.split`, the only split, or `options.default_split`, in that order."""
    split = options.split or (next(iter(splits)) if len(splits) == 1 else options.default_split)
    if split is None:
        return datasets.concatenate_datasets(list(splits.values()))
    if split not in splits:
        raise MissingSplitError(f"{name} has no split {split!r}. Set `split` to one of: {', '.join(splits)}.", "split")
    return splits[split]


def read_hub_dataset(name: str, options: ReadOptions) -> Table:
    hub, revision = options.hub, options.hub.get("revision")
    cache_directory = Path(hub.get("cache_dir") or datasets.config.HF_DATASETS_CACHE).expanduser()
    if revision:  # offline, load_dataset ignores `revision` and returns the newest entry of its cache
        cache_directory /= f"revision-{quote(revision, safe='')}"
    settings: dict[str, Any] = {
        "HF_HUB_OFFLINE": hub.get("local_files_only") or datasets.config.HF_HUB_OFFLINE,
        # These two would send the dataset's name to hosts other than the Hub.
        "HF_UPDATE_DOWNLOAD_COUNTS": False,
        "USE_PARQUET_EXPORT": False,
    }
    try:
        with patch.multiple(datasets.config, **settings):
            splits = datasets.load_dataset(
                name, options.dataset_config, revision=revision, token=hub.get("token"), cache_dir=str(cache_directory)
            )
    except Exception as error:  # download and parsing errors have no common base class
        raise InputError(f"{name} is not a file, and the Hub did not supply it as a dataset: {error}") from error
    return read_dataset(select_split(splits, name, options), options.text_column)
