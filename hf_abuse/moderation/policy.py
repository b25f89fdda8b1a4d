"""The moderation policy: its keys, their validation, their defaults and the YAML format."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from hf_abuse.errors import InputError
from hf_abuse.labels import LabelSchema

FLAG_SCORE = "flag_score"
MIN_DEFAULT_BLOCK_THRESHOLD = 0.9
MAX_TERM_CHARACTERS = 200

type PolicySource = Policy | Mapping[str, Any] | str | PathLike[str] | None


@dataclass(frozen=True)
class Thresholds:
    """The scores of one output from which a text is reviewed and blocked. `None` disables that action."""

    review: float | None = None
    block: float | None = None


@dataclass(frozen=True)
class Policy:
    """The rules that turn scores into decisions. `load_policy` builds one from a file or a dict, and validates it.

    :param thresholds: The thresholds of each output, or of "flag_score". They replace the default, which reviews from
        the model's flag_threshold and blocks from 0.9, or from 80% of the way from flag_threshold to 1 if that is more.
    :param blocklist: Words and phrases that always block a text.
    :param allowlist: Words and phrases that do not count against a text.
    :param mask: The outputs whose words `masked_text` hides. Default: the flag score.
    """

    thresholds: Mapping[str, Thresholds] | None = None
    blocklist: tuple[str, ...] = ()
    allowlist: tuple[str, ...] = ()
    mask: tuple[str, ...] | None = None

    def to_dict(self) -> dict[str, Any]:
        """Return the keys that differ from their defaults, in the form that `load_policy` reads."""
        values = {field.name: value for field in fields(self) if (value := getattr(self, field.name)) != field.default}
        if self.thresholds is not None:
            values["thresholds"] = {
                key: {action: float(score) for action, score in asdict(limits).items() if score is not None}
                for key, limits in self.thresholds.items()
            }
        return {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}

    def to_yaml(self) -> str:
        return yaml.safe_dump(self.to_dict(), allow_unicode=True, sort_keys=False)


def load_policy(policy: PolicySource) -> Policy:
    """Validate a policy.

    :param policy: The path of a YAML or JSON file, a dict with the same keys, a `Policy`, or `None` for the defaults.
    :raises InputError: If the policy is invalid. The message names the key.
    """
    if not isinstance(policy, str | PathLike):
        return _parse_policy(policy.to_dict() if isinstance(policy, Policy) else policy)
    try:
        return _parse_policy(_parse_document(Path(policy).expanduser().read_bytes()))
    except OSError as error:
        raise InputError(f"Cannot read the policy file {policy}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        raise InputError(f"The policy file {policy} is not valid YAML: {' '.join(str(error).split())}") from error
    except InputError as error:
        raise InputError(f"{policy}: {error}") from error


def get_flag_key(label_schema: LabelSchema) -> str:
    """Return the policy key for the flag score: the flag label, if the model has exactly one."""
    return label_schema.flag_labels[0] if len(label_schema.flag_labels) == 1 else FLAG_SCORE


def resolve_policy(policy: Policy, label_schema: LabelSchema) -> Policy:
    """Fill in the defaults for a model, and spell each output as the model does.

    :raises InputError: If the policy names an output that the model lacks.
    """
    has_flag, flag_key = bool(label_schema.flag_labels), get_flag_key(label_schema)

    def resolve_key(section: str, key: str) -> str:
        if (index := label_schema.find_index(key)) is not None:
            return label_schema.names[index]
        if key == FLAG_SCORE and has_flag:
            return flag_key
        expected = ", ".join([*label_schema.names, *[FLAG_SCORE] * has_flag])
        raise InputError(f"Policy key {section}.{key} is not an output of the model. Expected one of: {expected}.")

    if policy.thresholds is not None:
        keys = [resolve_key("thresholds", key) for key in policy.thresholds]
        _reject_duplicate_keys(keys)
        thresholds = dict(zip(keys, policy.thresholds.values(), strict=True))
    elif has_flag:
        review = label_schema.flag_threshold
        thresholds = {flag_key: Thresholds(review, max(MIN_DEFAULT_BLOCK_THRESHOLD, 1 - (1 - review) / 5))}
    else:
        raise InputError(
            "The model has no flag_labels, so there are no default thresholds. Set flag_labels in its config.json, or "
            f"pass a policy with thresholds for some of: {', '.join(label_schema.names)}."
        )
    mask = (flag_key,) * has_flag if policy.mask is None else tuple(resolve_key("mask", key) for key in policy.mask)
    return replace(policy, thresholds=thresholds, mask=tuple(dict.fromkeys(mask)))


def get_key_labels(label_schema: LabelSchema, key: str) -> tuple[str, ...]:
    """Return the labels that produce the score of a resolved policy key."""
    return (key,) if key in label_schema.names else label_schema.flag_labels


def compute_key_scores(
    label_schema: LabelSchema, keys: Collection[str], label_scores: Sequence[Mapping[str, float]]
) -> np.ndarray:
    """Return the (texts, keys) scores of resolved policy keys, from each text's score for each label."""
    rows = [[scores[name] for name in label_schema.names] for scores in label_scores]
    probabilities = np.reshape(rows, (-1, len(label_schema.names)))
    columns = [label_schema.compute_flag_scores(probabilities, get_key_labels(label_schema, key)) for key in keys]
    return np.reshape(columns, (len(keys), len(rows))).T


class _PolicyLoader(yaml.CBaseLoader):
    """Reads every scalar as a string, so that terms such as `no`, `014` and `14:88` keep their spelling."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        _reject_duplicate_keys(str(key.value) for key, _ in node.value)
        return super().construct_mapping(node, deep)


def _parse_document(content: bytes) -> object:
    """Try JSON first: YAML rejects the surrogate pairs that JSON encoders escape an emoji with."""

    def build_mapping(pairs: list[tuple[str, object]]) -> dict[str, object]:
        _reject_duplicate_keys(key for key, _ in pairs)
        return dict(pairs)

    with suppress(json.JSONDecodeError, UnicodeDecodeError):
        return json.loads(content, object_pairs_hook=build_mapping, parse_float=str)
    return yaml.load(content, _PolicyLoader)


def _reject_duplicate_keys(keys: Iterable[str]) -> None:
    for key, count in Counter(keys).items():
        if count > 1:
            raise InputError(f"Policy key {key} is given {count} times.")


def _is_null(value: object) -> bool:
    return value is None or (isinstance(value, str) and value in ("", "~", "null"))


def _parse_policy(value: object) -> Policy:
    sections = _parse_mapping("", {} if value is None else value, [field.name for field in fields(Policy)])
    values: dict[str, Any] = {
        key: _parse_thresholds(section) if key == "thresholds" else _parse_terms(key, section)
        for key, section in sections.items()
        if not _is_null(section)
    }
    policy = Policy(**values)
    allowed_terms = set(map(str.casefold, policy.allowlist))
    if conflict := next((term for term in policy.blocklist if term.casefold() in allowed_terms), None):
        raise InputError(f"Policy keys blocklist and allowlist both contain {conflict!r}.")
    return policy


def _parse_mapping(path: str, value: object, expected_keys: Sequence[str] = ()) -> dict[str, object]:
    """:param expected_keys: The keys that `value` may have. Default: any."""
    if not isinstance(value, Mapping):
        subject = f"Policy key {path}" if path else "A policy"
        contents = f" with the keys {', '.join(expected_keys)}" if expected_keys else " from outputs to thresholds"
        raise InputError(f"{subject} must be a mapping{contents}, got {value!r:.80}.")
    for key in value:
        if expected_keys and key not in expected_keys:
            full_key = f"{path}.{key}" if path else key
            raise InputError(f"Unknown policy key {full_key}. Expected one of: {', '.join(expected_keys)}.")
    return {str(key): item for key, item in value.items()}


def _parse_thresholds(value: object) -> dict[str, Thresholds]:
    thresholds = {}
    for key, limits in _parse_mapping("thresholds", value).items():
        path = f"thresholds.{key}"
        scores = _parse_mapping(path, limits, ["review", "block"])
        review, block = (_parse_score(f"{path}.{action}", scores.get(action)) for action in ("review", "block"))
        if review is None and block is None:
            raise InputError(f"Policy key {path} must set review, block or both.")
        if review is not None and block is not None and review > block:
            raise InputError(f"Policy key {path}.review ({review:g}) must not exceed {path}.block ({block:g}).")
        thresholds[key] = Thresholds(review, block)
    return thresholds


def _parse_score(path: str, value: object) -> float | None:
    if _is_null(value):
        return None
    with suppress(ValueError):
        if 0 <= (score := float(str(value))) <= 1:
            return score
    raise InputError(f"Policy key {path} must be a number from 0 to 1, got {value!r:.80}.")


def _parse_terms(key: str, value: object) -> tuple[str, ...]:
    if not isinstance(value, list | tuple | set | frozenset):
        raise InputError(f"Policy key {key} must be a list, such as [first, second], got {value!r:.80}.")
    for index, term in enumerate(value):
        if not (type(term) is int or (isinstance(term, str) and 0 < len(term.strip()) <= MAX_TERM_CHARACTERS)):
            raise InputError(
                f"Policy key {key}[{index}] must be text of 1 to {MAX_TERM_CHARACTERS} characters, got {term!r:.80}."
            )
    return tuple(str(term).strip() for term in value)
