import json
import re
from dataclasses import FrozenInstanceError, asdict
from pathlib import Path

import pytest
import yaml

from hf_abuse import InputError
from hf_abuse.cli.main import build_parser
from hf_abuse.training.arguments import validate_requirements
from hf_abuse.training.recipe import list_recipes, load_recipe

SNAPSHOT = yaml.safe_load(Path(__file__).with_name("parsed_recipes.yaml").read_bytes())


def parse_flags(*flags):
    values = vars(build_parser("train").parse_args(["--output_dir", "out", *map(str, flags)]))
    return load_recipe(**values)


def load_yaml(directory, content, **overrides):
    (directory / "recipe.yaml").write_text(content)
    return load_recipe(directory / "recipe.yaml", output_dir="out", **overrides)


def flatten_recipe(recipe):
    values = {key: value for group in recipe[:-1] for key, value in asdict(group).items()}
    return json.loads(json.dumps(values | recipe.training_arguments.to_dict()))


@pytest.mark.parametrize("name", list_recipes())
def test_parsed_recipe_matches_snapshot(name, tmp_path):
    """The snapshot lists the defaults, and each value in which a recipe differs from them."""
    defaults, recipe = flatten_recipe(load_yaml(tmp_path, "{}")), load_recipe(name, output_dir="out")
    assert flatten_recipe(recipe) == defaults | SNAPSHOT["defaults"] | SNAPSHOT[name]
    validate_requirements(recipe)


def test_flags_override_the_recipe_and_the_recipe_overrides_its_parent(tmp_path):
    (tmp_path / "base.yaml").write_text("extends: gru\nlearning_rate: 2e-5\nseed: 3")
    (tmp_path / "child.yaml").write_text("extends: base.yaml\nsave_strategy: no\noverwrite: 'false'\nencoder_config:")
    flags = ["--seed", 4, "--model-config", "dense_size: 9", "--flag_labels", "a", "b", "--no_dataloader_pin_memory"]
    recipe = parse_flags("--recipe", tmp_path / "child.yaml", *flags, "--report_to", "none", "--use_cpu")
    expected = {
        "learning_rate": 2e-5,
        "seed": 4,
        "num_train_epochs": 10,
        "save_strategy": "no",
        "overwrite": False,
        "flag_labels": ["a", "b"],
        "dataloader_pin_memory": False,
        "report_to": [],
        "use_cpu": True,
        "model_config": {"freeze_embeddings": True, "kernel_sizes": [], "attention": False, "dense_size": 9},
    }
    assert {key: flatten_recipe(recipe)[key] for key in expected} == expected
    with pytest.raises(FrozenInstanceError):
        recipe.model_arguments.max_length = 1


def test_unsetting_a_key_drops_the_inherited_keys_that_require_it(tmp_path):
    recipe = load_yaml(tmp_path, "extends: default-finish\nteacher: null")
    assert recipe.teacher_arguments == load_yaml(tmp_path, "{}").teacher_arguments


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ([], ["steps", 0.1, "steps", 0.1, True]),
        (["--eval_strategy", "epoch"], ["epoch", 0.1, "epoch", 0.1, True]),
        (["--eval_strategy", "no"], ["no", 0.1, "steps", 0.1, False]),
        (["--save_strategy", "no", "--eval_strategy", "epoch"], ["epoch", 0.1, "no", 0.1, False]),
        (["--eval_steps", 10, "--save_steps", 500], ["steps", 10, "steps", 500, True]),
        (["--recipe", "crab-paper", "--eval_steps", 10], ["steps", 10, "steps", 10, True]),
    ],
)
def test_validation_and_checkpoint_schedules_default_to_each_other(flags, expected):
    values = flatten_recipe(parse_flags(*flags))
    keys = ("eval_strategy", "eval_steps", "save_strategy", "save_steps", "load_best_model_at_end")
    assert [values[key] for key in keys] == expected


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        ("extends: typo", "no recipe 'typo'"),
        ("extends: recipe.yaml", "cycle: recipe.yaml -> recipe.yaml"),
        ("- a list", "expected a YAML mapping"),
        ("learning_rat: 1", "learning_rat is not a recipe key. Did you mean learning_rate?"),
        ("flag_labels: abusive", "`flag_labels` has the invalid value 'abusive'"),
        ("seed: [1]", "`seed` has the invalid value [1]"),
        ("label_weight: 2", "`label_weight` must be from 0 to 1, got 2.0"),
        ("threads: 0", "`threads` must be >= 1, got 0"),
        ("hub_token: secret", "HF_TOKEN"),
        ("variation: {typo: 5}", "`variation` contains 'typo'"),
        ("corpora: {edos: null}\nrepeats: {cad: 2}", "`repeats` contains 'cad'"),
        ("corpora: {edos: null}\nrepeats: {edos: 0}", "integer >= 1 for 'edos', got 0"),
        ("corpora: {edos: null}\nrepeats: {edos: 1.5}", "`repeats` has the invalid value 1.5"),
        ("corpora: {edos: null}\nvariation: {spliced: 1}", "requires `distill_from`"),
        ("corpora: {edos: null}\nteacher: org/model", "`teacher` has no effect without `teacher_labels`"),
        ("save_strategy: epoch\neval_strategy: steps", "strategy to match"),
    ],
)
def test_invalid_recipe_raises_input_error(tmp_path, content, expected_message):
    with pytest.raises(InputError, match=re.escape(expected_message)):
        validate_requirements(load_yaml(tmp_path, content))


def test_start_from_conflicts_with_a_new_model():
    with pytest.raises(InputError, match="`start_from` determines `encoder`"):
        parse_flags("--start_from", "default", "--encoder", "org/model")
