"""Creates a model repository on the Hub, and replaces the model in it."""

import logging
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from huggingface_hub import CommitInfo, CommitOperation, CommitOperationAdd, CommitOperationDelete, HfApi

logger = logging.getLogger(__name__)

TOKENIZER_FILE_PATTERNS = (
    *("tokenizer*", "special_tokens_map.json", "added_tokens.json"),
    *("vocab.txt", "vocab.json", "merges.txt", "*.model"),
)
# The files that a loader could combine with a new model. Other files, such as a licence, belong to the repository.
MODEL_FILE_PATTERNS = (
    *TOKENIZER_FILE_PATTERNS,
    *("config.json", "generation_config.json", "run.json", "training_args.bin", "adapter_*"),
    *("*.safetensors", "*.safetensors.index.json", "pytorch_model*", "tf_model*", "flax_model*", "*.onnx"),
    *("configuration_*.py", "modeling_*.py", "tokenization_*.py", "layers.py", "hub_repository.py"),
)


class PublicRepositoryError(ValueError):
    """The repository is public, and the caller did not request a public upload."""


def create_repository(api: HfApi, name: str, *, public: bool, revision: str | None, create_pr: bool = False) -> str:
    """Create the repository and the branch if they are missing, check write access, and return the repository's id.

    The visibility of an existing repository is never changed.
    """
    repository_id = api.create_repo(name, private=not public, exist_ok=True).repo_id
    is_private = api.model_info(repository_id).private
    if is_private is False and not public:
        raise PublicRepositoryError(f"{repository_id} exists and is public, so nothing was uploaded.")
    if is_private and public:
        logger.warning("%s exists and stays private. Change its visibility in its settings on the Hub.", repository_id)
    if revision not in (None, "main") and not create_pr and not str(revision).startswith("refs/pr/"):
        api.create_branch(repository_id, branch=str(revision), exist_ok=True)
    # `create_repo` accepts a read-only token if the repository exists. This first step of a commit does not.
    api.preupload_lfs_files(
        repository_id, [CommitOperationAdd("config.json", b"{}")], revision=revision, create_pr=create_pr
    )
    return repository_id


def replace_model_files(
    api: HfApi,
    directory: Path,
    repository_id: str,
    *,
    revision: str | None,
    keep_tokenizer: bool = False,
    **options: Any,
) -> CommitInfo:
    """In one commit, add the files in `directory` and delete the other model files at the repository's top level.

    :param options: The arguments of `HfApi.create_commit`.
    """
    paths = {path.name: path for path in sorted(directory.iterdir()) if path.is_file()}
    stale_names = [
        name
        for name in api.list_repo_files(repository_id, revision=revision)
        if name not in paths and matches_any(name, MODEL_FILE_PATTERNS)
        if not (keep_tokenizer and matches_any(name, TOKENIZER_FILE_PATTERNS))
    ]
    operations: list[CommitOperation] = [CommitOperationDelete(name) for name in stale_names]
    operations += [CommitOperationAdd(name, path) for name, path in paths.items()]
    return api.create_commit(repository_id, operations, revision=revision, **options)


def matches_any(file_name: str, patterns: tuple[str, ...]) -> bool:
    return "/" not in file_name and any(fnmatchcase(file_name, pattern) for pattern in patterns)
