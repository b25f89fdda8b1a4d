"""Train a model from a recipe. Each recipe key is also a flag that overrides it."""

import logging
from argparse import ArgumentParser, Namespace

from transformers.utils.logging import disable_progress_bar

from hf_abuse.training.cpu import configure_allocator
from hf_abuse.training.recipe import add_recipe_arguments, load_recipe
from hf_abuse.training.runner import run_training


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [--recipe NAME] (--train_file FILE | --dataset NAME) --output_dir DIRECTORY [options]"
    parser.allow_abbrev = False
    add_recipe_arguments(parser)


def run_command(arguments: Namespace) -> int:
    recipe = load_recipe(**vars(arguments))
    if not recipe.training_arguments.should_save:
        logging.getLogger("hf_abuse").setLevel(logging.ERROR)  # the main process reports for all
    if recipe.training_arguments.use_cpu:
        configure_allocator()
    disable_progress_bar()  # the bars for loading and saving weights, not the one for training
    run_training(*recipe)
    return 0
