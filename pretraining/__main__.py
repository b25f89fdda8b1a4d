"""Rebuild the bundled models from the corpora. Each stage writes its own subdirectory of `--output_dir`."""

import argparse
import logging
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import yaml

from .workspace import Workspace

# In dependency order: the module and the function of each stage, and its arguments before the workspace.
STAGES: dict[str, tuple[str, ...]] = {
    "english": ("english", "train_english_models"),
    "corpora": ("corpora", "build_corpora"),
    "translation": ("translation", "build_translations"),
    "vocabulary": ("vocabulary", "build_vocabulary"),
    "initialization": ("initialization", "initialize_student"),
    "sentences": ("sentences", "build_sentences"),
    "recombination": ("recombination", "build_recombinations"),
    "derivation": ("derivation", "build_derivations"),
    "tokens": ("tokens", "build_tokens"),
    "teacher": ("teacher", "train_teacher"),
    "targets": ("targets", "build_targets"),
    "default": ("students", "train_student", "default"),
    "fast": ("students", "train_student", "fast"),
    "pseudo_labels": ("pseudo_labels", "build_pseudo_labels"),
    "default_finishing": ("students", "finish_student", "default"),
    "fast_finishing": ("students", "finish_student", "fast"),
    "export": ("export", "export_models"),
}
BASE_RECIPE = Path(__file__).with_name("recipe.yaml")
logger = logging.getLogger(__package__)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m pretraining", description=__doc__)
    parser.add_argument("--corpora_dir", type=Path, required=True, help="holds a directory for each corpus")
    parser.add_argument("--output_dir", type=Path, required=True)
    parser.add_argument("--recipe", type=Path, default=BASE_RECIPE, help="its sections replace those of recipe.yaml")
    parser.add_argument("--stages", nargs="+", choices=STAGES, help="default: those that have not finished")
    arguments = parser.parse_args(argv)
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    logger.setLevel(logging.INFO)
    recipe = yaml.safe_load(BASE_RECIPE.read_bytes()) | yaml.safe_load(arguments.recipe.read_bytes())
    workspace = Workspace(arguments.corpora_dir, arguments.output_dir, recipe)
    for stage in arguments.stages or workspace.recipe["stages"]:
        marker = workspace.get_directory(stage) / "finished"
        if arguments.stages or not marker.exists():
            logger.info("%s: started", stage)
            marker.unlink(missing_ok=True)
            module, function, *stage_arguments = STAGES[stage]
            getattr(import_module(f".{module}", __package__), function)(*stage_arguments, workspace)
            marker.touch()
            logger.info("%s: finished", stage)


if __name__ == "__main__":
    main()
