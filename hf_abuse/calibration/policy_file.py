"""Writes fitted thresholds into a moderation policy file, and keeps the rest of an existing policy."""

import json
from dataclasses import replace
from pathlib import Path

from hf_abuse.errors import ArgumentError
from hf_abuse.labels import LabelSchema
from hf_abuse.moderation.policy import Policy, Thresholds, get_flag_key, load_policy, resolve_policy
from hf_abuse.utils.files import open_atomic


def read_existing_policy(path: Path, label_schema: LabelSchema, overwrite: bool) -> Policy:
    """Return the policy at `path` with the model's spelling of its thresholds, or the default if there is no file.

    :param overwrite: Whether the file may contain comments, which `write_policy` does not keep.
    :raises InputError: If the file is not a valid policy for the model.
    """
    if not path.is_file():
        return Policy()
    policy = load_policy(path)
    if not overwrite and path.read_bytes().count(b"#") > policy.to_yaml().count("#"):
        message = f"Updating {path} would delete its comments. Choose another `policy_output`, or set `overwrite`."
        raise ArgumentError(message, "policy_output")
    return replace(policy, thresholds=resolve_policy(policy, label_schema).thresholds)


def write_policy(path: Path, policy: Policy, label_schema: LabelSchema, thresholds: Thresholds) -> None:
    """Write `policy` with `thresholds` for the flag score."""
    policy = replace(policy, thresholds={**(policy.thresholds or {}), get_flag_key(label_schema): thresholds})
    is_json = path.suffix.lower() == ".json"
    with open_atomic(path) as file:
        file.write(json.dumps(policy.to_dict(), indent=2, ensure_ascii=False) + "\n" if is_json else policy.to_yaml())
