"""Hub ids and download options."""

import re
from os import PathLike
from pathlib import Path
from typing import TypedDict

# It includes formats that no reader supports, so that such a file raises an error instead of being skipped.
_DATA_FILE_NAME = re.compile(
    r".*\.(?:csv|tsv|psv|tab|txt|log|json|jsonl|ndjson|parquet|arrow|feather|xls[xmb]?|ods|gz|bz2|xz|zst|zip)",
    re.IGNORECASE,
)


class HubOptions(TypedDict, total=False):
    """Options for a download from the Hub.

    :param revision: A branch, tag or commit. Default: `main`.
    :param token: An access token. Default: `HF_TOKEN`, or the token that `hf auth login` stored.
    :param cache_dir: The download cache. Default: the Hugging Face cache.
    :param local_files_only: Read from the cache and make no request.
    """

    revision: str | None
    token: str | bool | None
    cache_dir: str | PathLike[str] | None
    local_files_only: bool


def has_data_suffix(name: str) -> bool:
    return bool(_DATA_FILE_NAME.fullmatch(name))


def is_hub_id(name: str) -> bool:
    """Return whether `name` has the form `owner/name`, no data suffix, and no local directory `owner`.

    The last two conditions keep a mistyped local path from being sent to the Hub.
    """
    has_id_form = re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name)
    return bool(has_id_form) and not has_data_suffix(name) and not Path(name).parent.is_dir()
