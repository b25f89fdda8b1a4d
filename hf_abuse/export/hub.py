"""Uploads a model directory: only the model's own files, and a card that is generated from the run record."""

import logging
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub import HfApi
from transformers.dynamic_module_utils import get_relative_import_files

from hf_abuse.artifacts.fingerprint import is_graph_current
from hf_abuse.artifacts.model_directory import DATA_FILES, GRAPH, RUN_RECORD, read_config
from hf_abuse.artifacts.run_record import read_run_record
from hf_abuse.errors import InputError
from hf_abuse.models.hub_repository import PublicRepositoryError, create_repository, replace_model_files

from .model_card import write_card
from .onnx import export_onnx_if_supported

logger = logging.getLogger(__name__)


def prepare_repository(name: str, *, public: bool, revision: str | None = None, token: str | None = None) -> str:
    """Create the repository and the branch `revision` if they are missing, and return the repository's full id.

    :raises InputError: If the token cannot write to the repository, or it is public and `public` is false.
    """
    with _convert_hub_errors(name):
        return create_repository(HfApi(token=token), name, public=public, revision=revision)


def validate_model_directory(model_directory: Path) -> None:
    """Check that `upload_model_directory` can read everything that it needs."""
    _list_code_files(model_directory)
    read_run_record(model_directory)


def upload_model_directory(
    model_directory: Path,
    repository_id: str,
    *,
    revision: str | None = None,
    token: str | None = None,
    license_id: str | None = None,
) -> str:
    """Replace the model in the repository with one commit, and return its URL."""
    api = HfApi(token=token)
    with tempfile.TemporaryDirectory() as temporary_directory:
        staged = Path(temporary_directory)
        _stage_model(model_directory, staged)
        write_card(staged, license_id)
        with _convert_hub_errors(repository_id):
            replace_model_files(api, staged, repository_id, revision=revision, commit_message="Upload the model")
    return f"{api.endpoint}/{repository_id}" + (f"/tree/{revision}" if revision else "")


def _list_code_files(model_directory: Path) -> set[Path]:
    """Return the modules that `auto_map` names and those that they import."""
    references = read_config(model_directory).get("auto_map", {}).values()
    modules = {model_directory / f"{reference.partition('.')[0]}.py" for reference in references}
    try:
        paths = modules | {Path(path) for module in modules for path in get_relative_import_files(module)}
    except FileNotFoundError:
        paths = set()
    if not paths:
        raise InputError(f"{model_directory} does not contain the model's code. Save it again with save_pretrained.")
    return paths


def _stage_model(model_directory: Path, staged: Path) -> None:
    for path in (*(model_directory / name for name in DATA_FILES), *_list_code_files(model_directory)):
        if path.is_file():
            shutil.copyfile(path, staged / path.name)
    if not is_graph_current(staged):
        if (staged / GRAPH).exists():
            logger.warning("The weights or the config changed after %s was written, so it is omitted.", RUN_RECORD)
            (staged / GRAPH).unlink()
            (staged / RUN_RECORD).unlink(missing_ok=True)
        export_onnx_if_supported(staged)


@contextmanager
def _convert_hub_errors(name: str) -> Iterator[None]:
    try:
        yield
    except PublicRepositoryError as error:
        raise InputError(f"{error} To upload to it, use push --public or train --hub_private_repo false.") from error
    except Exception as error:  # the errors of the Hub, its HTTP client and its Xet client share no narrower class
        is_unauthorized = getattr(getattr(error, "response", None), "status_code", None) in (401, 403)
        advice = " Log in with 'hf auth login', or set HF_TOKEN to a token with write access." * is_unauthorized
        raise InputError(f"Cannot upload to {name}: {' '.join(str(error).split())}{advice}") from error
