"""Recipes: YAML files of training arguments, which flags or keyword arguments override."""

import argparse
import os
from collections.abc import Mapping
from dataclasses import MISSING, Field, fields
from difflib import get_close_matches
from pathlib import Path
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError

from hf_abuse.errors import ArgumentError, InputError

from .arguments import (
    NEW_MODEL_KEYS,
    DataArguments,
    HubArguments,
    MixtureArguments,
    ModelArguments,
    RunArguments,
    TeacherArguments,
    is_applicable,
)
from .trainer_arguments import ClassifierTrainingArguments

RECIPE_DIRECTORY = Path(__file__).with_name("recipes")
DEFAULT_RECIPE = "crab"


class Recipe(NamedTuple):
    """The argument groups of one run, named as the parameters of `run_training`."""

    model_arguments: ModelArguments
    data_arguments: DataArguments
    mixture_arguments: MixtureArguments
    teacher_arguments: TeacherArguments
    hub_arguments: HubArguments
    run_arguments: RunArguments
    training_arguments: ClassifierTrainingArguments


ARGUMENT_GROUPS: list[Any] = list(get_type_hints(Recipe).values())
_KEYS = {key.name: key for group in ARGUMENT_GROUPS for key in fields(group) if key.init}
_TYPES = {name: hint for group in ARGUMENT_GROUPS for name, hint in get_type_hints(group).items()}
_MERGED_KEYS = ("model_config", "encoder_config")
_VALIDATION_CONFIG = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False, arbitrary_types_allowed=True)


def list_recipes() -> list[str]:
    return sorted(path.stem for path in RECIPE_DIRECTORY.glob("*.yaml"))


def load_recipe(recipe: str | os.PathLike[str] = DEFAULT_RECIPE, **overrides: Any) -> Recipe:
    """Read and validate a recipe.

    :param recipe: The name of a built-in recipe, or the path of a YAML file.
    :param overrides: Recipe keys, which take precedence over the file.
    """
    if overrides.get("start_from") and (conflicts := overrides.keys() & NEW_MODEL_KEYS):
        raise ArgumentError(f"`start_from` determines `{min(conflicts)}`. Set only one of them.", "start_from")
    values = _merge_values(_read_recipe(os.fspath(recipe), Path(), ()), _convert_values(overrides, ""))
    return Recipe(
        *(
            group(**{key.name: values[key.name] for key in fields(group) if key.name in values})
            for group in ARGUMENT_GROUPS
        )
    )


def add_recipe_arguments(parser: argparse.ArgumentParser) -> None:
    """Add `--recipe` and a flag for each key. The parsed namespace has only the flags that were passed."""
    help_text = f"a YAML file, or one of: {', '.join(list_recipes())} (default: {DEFAULT_RECIPE})"
    parser.add_argument("--recipe", default=argparse.SUPPRESS, help=help_text)
    for group in ARGUMENT_GROUPS:
        section = parser.add_argument_group(group.__name__, group.__doc__)
        for key in (key for key in fields(group) if key.init):
            section.add_argument(f"--{key.name}", default=argparse.SUPPRESS, **_get_flag_options(key))
            if key.default is True:
                options: dict[str, Any] = {"action": "store_false", "help": f"set {key.name} to false"}
                section.add_argument(f"--no_{key.name}", dest=key.name, default=argparse.SUPPRESS, **options)


def _get_flag_options(key: Field) -> dict[str, Any]:
    """Return how to split a flag's value. `_convert_values` converts it, as it does a value from YAML."""
    hint = _TYPES[key.name]
    types = {get_origin(each) or each for each in (get_args(hint) if isinstance(hint, UnionType) else [hint])}
    help_text = key.metadata.get("help", "").replace("%%", "%")
    if key.default not in (MISSING, None, False, (), ""):
        help_text += f" (default: {key.default})"
    options = {"help": help_text.replace("%", "%%"), "choices": key.metadata.get("choices")}
    if bool in types:
        return options | {"nargs": "?", "const": True}
    if dict in types:
        return options if str in types else options | {"type": _parse_mapping}
    return options | {"nargs": "*"} if types & {list, tuple} and key.name != "debug" else options


def _parse_mapping(text: str | bytes) -> dict[str, Any]:
    try:
        value = yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise argparse.ArgumentTypeError(f"invalid YAML: {error}") from error
    if not isinstance(value, dict):
        raise argparse.ArgumentTypeError("expected a YAML mapping, such as 'name: value'")
    return value


def _read_recipe(name: str, directory: Path, descendants: tuple[Path, ...]) -> dict[str, Any]:
    """Return a recipe's values, merged over those of the recipe that it extends.

    :param directory: The directory that a relative `name` is resolved against.
    :param descendants: The files that extend this one.
    """
    candidates = (directory / Path(name).expanduser(), RECIPE_DIRECTORY / f"{name}.yaml")
    if not (path := next((path.resolve() for path in candidates if path.is_file()), None)):
        message = f"There is no recipe {name!r}. Expected a YAML file or one of: {', '.join(list_recipes())}."
        raise ArgumentError(message, "recipe")
    if path in descendants:
        cycle = " -> ".join(each.name for each in (*descendants, path))
        raise InputError(f"The recipes extend each other in a cycle: {cycle}.")
    try:
        values = _parse_mapping(path.read_bytes())
    except argparse.ArgumentTypeError as error:
        raise InputError(f"{name}: {error}") from error
    parent = values.pop("extends", None)
    base = _read_recipe(str(parent), path.parent, (*descendants, path)) if parent else {}
    return _merge_values(base, _convert_values(values, f"{name}: "))


def _convert_values(values: Mapping[str, Any], location_prefix: str) -> dict[str, Any]:
    """Convert each value to the type of its key, such as the string "2e-5" to a float."""
    converted = {}
    for name, value in values.items():
        if name not in _KEYS:
            suggestion = "".join(f" Did you mean {match}?" for match in get_close_matches(str(name), _KEYS, 1))
            raise InputError(f"{location_prefix}{name} is not a recipe key.{suggestion}")
        if isinstance(value, os.PathLike):
            value = os.fspath(value)
        elif value is False and name.endswith("_strategy"):  # YAML reads a bare no as false
            value = "no"
        elif value is None and get_origin(_TYPES[name]) in (dict, tuple):
            value = get_origin(_TYPES[name])()
        try:
            converted[name] = TypeAdapter(_TYPES[name], config=_VALIDATION_CONFIG).validate_python(value)
        except ValidationError as error:
            cause = error.errors()[0]
            reason = cause["msg"].replace("Input should", "it must").replace("tuple", "list")
            message = f"{location_prefix}`{name}` has the invalid value {cause['input']!r}: {reason}."
            raise ArgumentError(message, name) from error
    return converted


def _merge_values(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Replace values whole, except the two configs. Drop the values of `base` that `overrides` makes obsolete."""
    obsolete = set()
    if overrides.get("start_from"):
        obsolete |= {*NEW_MODEL_KEYS, "model_config"}
    elif overrides.keys() & NEW_MODEL_KEYS:
        obsolete.add("start_from")
    if "eval_steps" in overrides:
        obsolete.add("save_steps")
    if "save_steps" in overrides:
        obsolete.add("eval_steps")
    inherited = {name: value for name, value in base.items() if name not in obsolete}
    for name, key in _KEYS.items():  # for example, `teacher: null` also drops `teacher_labels`
        if name in inherited and is_applicable(key, base) and not is_applicable(key, {**inherited, **overrides}):
            del inherited[name]
    configs = {name: inherited.get(name, {}) | overrides.get(name, {}) for name in _MERGED_KEYS}
    return {**inherited, **overrides, **configs}
