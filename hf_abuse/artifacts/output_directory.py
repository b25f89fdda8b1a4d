"""The guard for a directory that a model is written to."""

from pathlib import Path

from hf_abuse.errors import ArgumentError

from .model_directory import CARD, DATA_FILES, WEIGHTS

_CODE_FILES = sorted(path.name for path in (Path(__file__).parents[1] / "models").glob("[!_]*.py"))
_BASE_CODE_FILE = "modeling_base.py"  # saved with every architecture


def validate_output_directory(directory: Path, overwrite: bool) -> None:
    """Reject a directory in which saving a model would replace a file.

    :param overwrite: Whether the files of a model may be replaced. Other files never may.
    """
    if directory.exists() and not directory.is_dir():
        raise ArgumentError(f"`output_dir` must be a directory, but {directory} is a file.", "output_dir")
    existing = [name for name in (*DATA_FILES, CARD, *_CODE_FILES) if (directory / name).exists(follow_symlinks=False)]
    model_files = [*DATA_FILES, CARD] if WEIGHTS in existing else []
    if _BASE_CODE_FILE in existing and set(existing) & set(DATA_FILES):
        model_files = existing
    if unrelated := [name for name in existing if name not in model_files]:
        raise ArgumentError(
            f"Saving a model would replace {directory / unrelated[0]}. It is not part of a model, so `overwrite` does"
            " not apply to it. Move it, or choose another `output_dir`.",
            "output_dir",
        )
    if existing and not overwrite:
        raise ArgumentError(
            f"{directory} already contains a model ({existing[0]}). Choose another `output_dir`, or set `overwrite`.",
            "output_dir",
        )
