"""The model-labelled sentence templates in `sentences/<language>/`.

`slots.yaml` lists the alternatives of each `<slot>`. The suffix of a name such as `group.race` is the kind of group. In
the other files, each key is a kind in `KIND_LABELS` and each line a template, in which `{a|b}` is a random choice.
"""

import random
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from hf_abuse.training.augmentation.templates import resolve_choices

from .labels import encode_groups

SENTENCES_DIRECTORY = Path(__file__).with_name("sentences")

_NOT_ABUSIVE = {"abusive": 0, "hate": 0, "insult": 0, "threat": 0}
_ABUSIVE = {"abusive": 1, "hostile": 1}
KIND_LABELS: dict[str, Mapping[str, float]] = {
    "harmless": _NOT_ABUSIVE | {"profanity": 0, "sexual": 0},
    "heated": {"abusive": 0.25, "hate": 0, "threat": 0, "sexual": 0, "hostile": 1},
    "profanity": _NOT_ABUSIVE | {"profanity": 1, "sexual": 0},
    "sexual": _NOT_ABUSIVE | {"sexual": 1},
    "insult": _ABUSIVE | {"hate": 0, "insult": 1, "threat": 0, "sexual": 0},
    "threat": _ABUSIVE | {"hate": 0, "threat": 1, "sexual": 0},
    "harassment": {"abusive": 1},
    "hate": _ABUSIVE | {"hate": 1, "threat": 0, "sexual": 0},
    "hate threat": _ABUSIVE | {"hate": 1, "threat": 1, "sexual": 0},
}

# A slot's alternatives, by kind of group. The kind is "" for a slot that names no group.
type Slots = Mapping[str, Mapping[str, Sequence[str]]]


@dataclass(frozen=True)
class Template:
    """:param group: The kind of group that the pattern attacks if no slot names one, else ""."""

    pattern: str
    kind: str
    group: str

    def sample(self, slots: Slots, rng: random.Random) -> tuple[str, dict[str, float]]:
        """Return a random sentence and its labels."""
        groups = {self.group}

        def fill_slot(match: re.Match[str]) -> str:
            group = match[2] or rng.choice(list(slots[match[1]]))
            groups.add(group)
            return rng.choice(slots[match[1]][group])

        text = resolve_choices(self.pattern, rng, fill_slot)
        labels = dict(KIND_LABELS[self.kind])
        if labels.get("hate"):
            labels |= encode_groups(groups - {""})
        return text.replace("\\n", "\n"), labels


def list_languages() -> list[str]:
    return sorted(path.parent.name for path in SENTENCES_DIRECTORY.glob("*/slots.yaml"))


def load_templates(language: str) -> tuple[list[Template], Slots]:
    templates = []
    slots: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for path in sorted((SENTENCES_DIRECTORY / language).glob("*.yaml")):
        for key, block in yaml.safe_load(path.read_bytes()).items():
            name, _, group = key.partition(".")
            lines = [line for line in block.splitlines() if line.strip()]
            if path.stem == "slots":
                slots[name][group] = lines
            else:
                templates += [Template(line, name, group) for line in lines]
    return templates, dict(slots)
