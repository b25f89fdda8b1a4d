"""The `english` stage: the English models that the students start from, trained with the mixture recipes."""

from pathlib import Path

from hf_abuse.artifacts.model_directory import CONFIG
from hf_abuse.cli.main import main as run_command

from .workspace import Workspace

_MODEL_KEYS = ("start_from", "distill_from")  # their values name earlier runs


def train_english_models(workspace: Workspace) -> None:
    """Run `hf-abuse train` for each model that the stage's directory does not have yet."""
    for name, settings in workspace.recipe["english"].items():
        if (get_english_model(workspace, name) / CONFIG).exists():
            continue
        options = settings | {
            key: get_english_model(workspace, settings[key]) for key in _MODEL_KEYS if key in settings
        }
        options |= {"corpora_dir": workspace.corpora_directory, "output_dir": get_english_model(workspace, name)}
        if status := run_command(["train", *(f"--{key}={value}" for key, value in options.items())]):
            raise SystemExit(status)


def get_english_model(workspace: Workspace, name: str) -> Path:
    return workspace.get_directory("english") / name
