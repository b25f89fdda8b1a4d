"""Model-written, model-labelled sentences that use the same words abusively and harmlessly.

A YAML file lists templates by category. `{a|b}` is a choice, and `<slot>` is a choice from `patterns/words.yaml`.
A template in `patterns/` expands to many sentences. One in `hf_abuse.corpora/synthetic/` has few choices or none.
"""

import random
import re
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import yaml

from hf_abuse.errors import InputError
from hf_abuse.training.datasets.mixture_labels import PROFANITY, impute_targets

type LabelledText = tuple[str, dict[str, float]]

_PATTERN_DIRECTORY = Path(__file__).with_name("patterns")
_SLOT_FILE = _PATTERN_DIRECTORY / "words.yaml"
_CHOICE = re.compile(r"\{([^{}]*)\}")
_SLOT = re.compile(r"<(\w+)(?:\.(\w+))?>")

# A label that a category omits is unknown: hate or a threat may or may not also be an insult.
_CATEGORY_TARGETS: dict[str, dict[str, float]] = {
    "harmless": {"abusive": 0},
    "heated": {"abusive": 0.3, "hate": 0, "threat": 0},  # sarcasm and scolding: above neutral, below the threshold
    "abusive": {"abusive": 1, "hate": 0},
    "hate": {"abusive": 1, "hate": 1, "threat": 0},
    "hate threat": {"abusive": 1, "hate": 1, "threat": 1},
    "insult": {"abusive": 1, "hate": 0, "insult": 1, "threat": 0},
    "threat": {"abusive": 1, "hate": 0, "threat": 1},
}
_PROFANITY_PATTERN = re.compile(r"fuck|shit|damn|crap|bollocks|\bcunt|\bwtf|stfu|(?:ass|arse)hole|dickhead|wanker|twat")
_AMBIGUOUS_PROFANITY_PATTERN = re.compile(
    r"ass\b|\b(?:bitch|bastard|dick|cock\b|prick|piss|bloody|hell\b|frig|slut|whore|tits|douche|arse|bugger|puss)"
    r"|[a-z][*$@#!\d]+[a-z]|\w[*$]|\b(?:af|ffs|mf\w*|gtfo|lmfao|tf|bs|pos|(?:f|ph)u?c?[kq]\w*)\b"  # obfuscated
)


@cache
def load_patterns() -> list[tuple[str, str]]:
    """Return the (category, template) pairs of `patterns/`."""
    files = (_read_yaml(path) for path in sorted(_PATTERN_DIRECTORY.glob("*.yaml")) if path != _SLOT_FILE)
    return [(category, template) for file in files for category, templates in file.items() for template in templates]


@cache
def load_synthetic_sentences() -> list[tuple[str, str]]:
    """Return the (category, template) pairs of `synthetic/`."""
    package: Any = find_spec("hf_abuse.corpora")  # importing it would import `datasets`
    files = map(_read_yaml, sorted(Path(package.origin).with_name("synthetic").glob("*.yaml")))
    return [(category, line) for file in files for category, lines in file.items() for line in lines.splitlines()]


@cache
def _read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def resolve_choices(template: str, rng: random.Random, fill_slot: Callable[[re.Match[str]], str]) -> str:
    """Resolve the choices in `template`, innermost first, and then the slots of the chosen branches, until none remain.

    :param fill_slot: Takes the match of `<name>` or `<name.suffix>`, whose groups are the name and the suffix.
    """
    text, count = template, 1
    while count:
        text, count = _CHOICE.subn(lambda choice: rng.choice(choice[1].split("|")), text)
        if not count:
            text, count = _SLOT.subn(fill_slot, text)
    return " ".join(text.split())


def expand_template(template: str, rng: random.Random) -> str:
    """Return a random sentence of an English template."""
    text = resolve_choices(template, rng, lambda slot: f"{{{_read_yaml(_SLOT_FILE)[slot[1]]}}}")
    if "{" in text or "<" in text:
        raise InputError(f"The template {template!r} has a '{{' or '<' that starts no choice or slot.")
    return re.sub(r"\ba (?=[aeioAEIO])", "an ", text)


def sample_pattern_sentence(rng: random.Random, templates: list[tuple[str, str]] | None = None) -> LabelledText:
    category, template = rng.choice(templates or load_patterns())
    return _label_text(category, expand_template("{|||<opener> }" + template + "{|||.|.|.|!| <closer>}", rng))


def sample_synthetic_sentence(rng: random.Random, templates: list[tuple[str, str]] | None = None) -> LabelledText:
    category, line = rng.choice(templates or load_synthetic_sentences())
    period = "{|.}" if line[-1].isalpha() or line[-1] == "." else ""  # so that a period does not predict the label
    return _label_text(category, expand_template("{|||||<opener> }" + line.removesuffix(".") + period, rng))


def _label_text(category: str, text: str) -> LabelledText:
    targets = impute_targets(_CATEGORY_TARGETS[category], {})
    if _PROFANITY_PATTERN.search(text.lower()):
        targets[PROFANITY] = 1
    elif not _AMBIGUOUS_PROFANITY_PATTERN.search(text.lower()):
        targets[PROFANITY] = 0
    return text, targets
