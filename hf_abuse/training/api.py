"""Training from Python, on `datasets.Dataset` objects."""

from os import PathLike
from typing import Any

from datasets import Dataset

from hf_abuse.classifier import Classifier

from .recipe import DEFAULT_RECIPE, load_recipe
from .runner import run_training


def train_classifier(
    train_dataset: Dataset | None = None,
    eval_dataset: Dataset | None = None,
    test_dataset: Dataset | None = None,
    *,
    output_dir: str | PathLike[str],
    recipe: str | PathLike[str] = DEFAULT_RECIPE,
    **overrides: Any,
) -> Classifier:
    """Train a model as `hf-abuse train` does, write its directory, and load it.

    :param train_dataset: Labelled texts. Columns are detected as in a file, and `ClassLabel` names are used. Omit it
        if a recipe key names the data.
    :param eval_dataset: Selects the checkpoint and calibrates the scores. Default: 10% of `train_dataset`.
    :param test_dataset: The final model is evaluated on it, for its card.
    :param output_dir: The directory for the model.
    :param recipe: The name of a built-in recipe, or the path of a YAML file.
    :param overrides: Any recipe keys, such as `label_column="decision"` or `num_train_epochs=3`.
    :raises InputError: If an argument or the data is invalid.
    """
    splits = {"train": train_dataset, "validation": eval_dataset, "test": test_dataset}
    groups = load_recipe(recipe, output_dir=output_dir, **overrides)
    run_training(*groups, datasets={split: dataset for split, dataset in splits.items() if dataset is not None})
    groups.training_arguments.distributed_state.wait_for_everyone()  # the main process writes the model
    return Classifier.from_pretrained(groups.training_arguments.output_dir, threads=groups.run_arguments.threads)
