"""The files of a model directory, and how a model's name resolves to one."""

import json
from os import PathLike
from pathlib import Path
from typing import Any, Unpack

import safetensors  # as a module: `datasets` pickles these functions with their globals, and cannot pickle `safe_open`

from hf_abuse.errors import InputError
from hf_abuse.utils.hub import HubOptions, is_hub_id

BUNDLED = Path(__file__).resolve().parents[1] / "bundled"
CASCADE = "cascade"  # a bundled name that combines two models, and so has no model directory
FORMAT_VERSION = 1

CONFIG = "config.json"
GRAPH = "model.onnx"
RUN_RECORD = "run.json"
TOKENIZER = "tokenizer.json"
WEIGHTS = "model.safetensors"
CARD = "README.md"
DATA_FILES = (CONFIG, WEIGHTS, GRAPH, TOKENIZER, "tokenizer_config.json", RUN_RECORD)  # all but the card and the code

# The JSON types of the keys that scoring reads. A key that allows null may be absent.
_CONFIG_TYPES: dict[str, Any] = {
    "format_version": int,
    "window_size": int,
    "window_overlap": int,
    "length_penalty": int | float | None,
    "id2label": dict | None,
    "flag_labels": list | None,
    "complement_label": str | None,
    "label_parents": dict | None,
    "secondary_labels": list | None,
    "languages": list | None,
}


def list_bundled_models() -> list[str]:
    """Return the names of the bundled model directories."""
    return sorted(path.parent.name for path in BUNDLED.glob(f"*/{CONFIG}"))


def model_path(name: str = "default") -> str:
    """Return the directory of a bundled model, which has the ordinary Hub layout.

    :param name: "default" or "fast".
    """
    if name not in (*list_bundled_models(), CASCADE):
        raise InputError(f"There is no bundled model {name!r}. Expected one of: {', '.join(list_bundled_models())}.")
    return str(resolve_model_directory(name))


def resolve_model_directory(model: str | PathLike[str], *, hub: bool = True, **hub_options: Unpack[HubOptions]) -> Path:
    """Resolve a bundled model's name, a directory or a Hub id, in that order.

    :param hub: Whether to accept a Hub id.
    """
    bundled_names = list_bundled_models()
    if model in bundled_names:
        return BUNDLED / model
    if model == CASCADE:
        raise InputError(
            f"{CASCADE} combines two models, so it has no model directory, and this operation needs one. "
            f"Use one of: {', '.join(bundled_names)}."
        )
    if (path := Path(model).expanduser()).is_dir():
        return path
    message = f"{model} is not a directory or a bundled model ({', '.join([*bundled_names, CASCADE])})"
    if not (hub and isinstance(model, str) and is_hub_id(model)):
        raise InputError(f"{message}.")

    from huggingface_hub import snapshot_download

    options: dict[str, Any] = dict(hub_options)
    try:
        return Path(snapshot_download(model, allow_patterns=[*DATA_FILES], **options))
    except Exception as error:  # the errors of the Hub, its HTTP client and its Xet client share no narrower class
        raise InputError(f"{message}, and the Hub did not supply it: {type(error).__name__}: {error}") from error


def is_external_model(model_directory: Path) -> bool:
    """Return whether the directory holds a model whose architecture is not one of this package's."""
    return not {"format_version", "window_size"} <= _parse_config(model_directory).keys()


def read_config(model_directory: Path) -> dict[str, Any]:
    """Return the parsed `config.json`, after checking that the directory holds a complete model of this package."""
    if is_external_model(model_directory):
        raise InputError(
            f"{model_directory} holds a model that is not one of hf_abuse's. Use transformers.pipeline for it."
        )
    _require_file(model_directory, TOKENIZER)
    weights_path = _require_file(model_directory, WEIGHTS)
    try:
        safetensors.safe_open(weights_path, "numpy")  # reads the header, and checks the file's length
    except safetensors.SafetensorError as error:
        raise build_damaged_file_error(weights_path, error) from error
    config = _parse_config(model_directory)
    for key, expected_type in _CONFIG_TYPES.items():
        if not isinstance(config.get(key), expected_type):
            type_name = expected_type.__name__ if isinstance(expected_type, type) else expected_type
            raise InputError(f"{key} in {model_directory / CONFIG} must be {type_name}, got {config.get(key)!r}.")
    if config["format_version"] > FORMAT_VERSION:
        raise InputError(
            f"{model_directory} was saved by a newer hf_abuse: its format_version is {config['format_version']}, and "
            f"this version reads up to {FORMAT_VERSION}. Upgrade the package."
        )
    return config


def build_damaged_file_error(path: Path, cause: Exception) -> InputError:
    """Describe a model file that cannot be parsed. The Hub's cache keeps a truncated download until it is deleted."""
    return InputError(
        f"{path} is damaged: {str(cause).rstrip('.')}. If it was downloaded or copied, delete it and fetch it again"
        + (f": it is a link to {path.resolve()}." if path.is_symlink() else ".")
    )


def _require_file(model_directory: Path, name: str) -> Path:
    if not (path := model_directory / name).is_file():
        raise InputError(f"{model_directory} is not a complete model directory: it has no {name}.")
    return path


def _parse_config(model_directory: Path) -> dict[str, Any]:
    path = _require_file(model_directory, CONFIG)
    try:
        return dict(json.loads(path.read_bytes()))
    except (TypeError, ValueError) as error:
        raise build_damaged_file_error(path, error) from error
