"""The checkpoints of an unfinished run: identifying, resuming and removing them."""

import json
import shutil
from pathlib import Path

from hf_abuse.errors import ArgumentError

_MARKER_FILE = "unfinished-run.txt"  # contains the digest of the run that wrote the checkpoints


def prepare_checkpoints(output_directory: Path, run_digest: str, overwrite: bool) -> None:
    """Keep existing checkpoints only if they belong to this run, and mark the directory as this run's."""
    marker = output_directory / _MARKER_FILE
    if marker.exists() and marker.read_text() == run_digest:
        return
    if (checkpoints := _list_checkpoints(output_directory)) and not overwrite:
        raise ArgumentError(
            f"{checkpoints[-1]} belongs to an unfinished run with other settings or data. Repeat that run's command to"
            " resume it, or set `overwrite` to delete it.",
            "overwrite",
        )
    remove_checkpoints(output_directory)
    marker.write_text(run_digest)


def find_last_checkpoint(output_directory: Path) -> str | None:
    """Return the newest complete checkpoint. Trainer writes `trainer_state.json` last."""
    for path in reversed(_list_checkpoints(output_directory)):
        try:
            json.loads((path / "trainer_state.json").read_bytes())
        except OSError, ValueError:
            continue
        return str(path)
    return None


def remove_checkpoints(output_directory: Path) -> None:
    """Remove the checkpoints, which contain pickles and local paths, and the marker."""
    (output_directory / _MARKER_FILE).unlink(missing_ok=True)
    for path in _list_checkpoints(output_directory):
        shutil.rmtree(path)


def _list_checkpoints(output_directory: Path) -> list[Path]:
    steps = {path: path.name.removeprefix("checkpoint-") for path in output_directory.glob("checkpoint-*")}
    return sorted((path for path, step in steps.items() if step.isdigit()), key=lambda path: int(steps[path]))
