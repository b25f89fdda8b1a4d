"""The `sentences` stage: generated rows with labels, from the templates and from the English augmentations."""

import random
import re
import zlib
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
import pandas as pd

from hf_abuse.training import Examples, generate_examples

from .labels import ABUSE_SUBTYPES, TEACHER_LABELS
from .parallel import run_tasks
from .templates import Slots, Template, list_languages, load_templates
from .workspace import UNSPACED_LANGUAGES, Workspace

_VALIDATION_MODULUS = 30  # one template in this many is held out
_MAX_COPIES = 3  # of one sentence, so that a template without choices does not dominate
_PSEUDOWORD_COUNT = 3000
_AUGMENTATION_SHARDS = 6
_AUGMENTATION_LABELS = ("abusive", *ABUSE_SUBTYPES, "profanity")
_SENTENCE_END = {"zh": "。", "ja": "。", "hi": "।"}


def build_sentences(workspace: Workspace) -> None:
    examples = _select_english_examples(workspace.read_rows("corpora"))
    tasks = [partial(_augment_english, workspace, examples, shard) for shard in range(_AUGMENTATION_SHARDS)]
    languages = [language for language in list_languages() if language[:2] in workspace.recipe["languages"]]
    for sample in (_sample_language, _sample_words):
        tasks += [partial(sample, workspace, language) for language in languages]
    rows = pd.concat(run_tasks(tasks), ignore_index=True)
    rows = rows.reindex(columns=["text", "source", "language", "split", *TEACHER_LABELS])
    workspace.write_rows("sentences", rows.astype(dict.fromkeys(TEACHER_LABELS, "float32")))


def _sample_language(workspace: Workspace, language: str) -> pd.DataFrame:
    row_counts = workspace.recipe["sentences"]["template_rows"]
    templates, slots = load_templates(language)
    rng = random.Random(f"{workspace.recipe['seed']} {language}")
    if language == "en":  # an unknown word after "you are a" is no insult
        pseudowords = [_generate_pseudoword(rng) for _ in range(_PSEUDOWORD_COUNT)]
        slots = {**slots, "invented_noun": {"": pseudowords}}
        slots["neutral_noun"] = {"": [*list(slots["neutral_noun"][""]) * 20, *pseudowords]}
    held_out = {template for template in templates if zlib.crc32(template.pattern.encode()) % _VALIDATION_MODULUS == 0}
    train_templates = [template for template in templates if template not in held_out]
    train = _sample_templates(train_templates, slots, language, row_counts.get(language, row_counts["other"]), rng)
    train = workspace.drop_held_out(train.groupby("text").head(_MAX_COPIES))
    validation_templates = [template for template in templates if template in held_out]
    validation = _sample_templates(validation_templates, slots, language, 10 * len(held_out), rng)
    rows = pd.concat([train.assign(split="train"), validation.assign(split="validation")])
    return rows.assign(source="templates", language=language)


def _sample_words(workspace: Workspace, language: str) -> pd.DataFrame:
    """Return texts of at most two words: insults, and parts of harmless sentences. The corpora have few so short."""
    templates, slots = load_templates(language)
    harmless = [template for template in templates if template.kind == "harmless"]
    rng, rows = random.Random(f"{workspace.recipe['seed']} {language} words"), []
    for _ in range(workspace.recipe["sentences"]["word_rows"]):
        if rng.random() < 0.2:
            text, labels = Template("<insult_noun>", "insult", "").sample(slots, rng)
        else:
            text, labels = rng.choice(harmless).sample(slots, rng)
            words = re.findall(r"\S{1,2}" if language in UNSPACED_LANGUAGES else r"\S+", text)
            text = " ".join(words[rng.randrange(len(words)) :][: rng.choice([0, 1, 1, 2])])
        rows.append({"text": text, **labels})
    return workspace.drop_held_out(pd.DataFrame(rows).assign(source="words", language=language, split="train"))


def _sample_templates(
    templates: Sequence[Template], slots: Slots, language: str, row_count: int, rng: random.Random
) -> pd.DataFrame:
    rows = []
    for template in rng.choices(templates, k=row_count):
        text, labels = template.sample(slots, rng)
        if text[-1:].isalpha():  # so that punctuation does not predict the label
            text += rng.choice(["", "", "", *_SENTENCE_END.get(language, ".") * 3, "!"])
        rows.append({"text": text[:1].upper() + text[1:] if rng.random() < 0.5 else text, **labels})
    return pd.DataFrame(rows)


def _generate_pseudoword(rng: random.Random) -> str:
    onsets = [*"bdfgklmnprstvwz", "bl", "br", "fl", "gl", "gr", "pl", "qu", "sn", "sp", "thr", "zw"]
    syllables = (rng.choice(onsets) + rng.choice([*"aeiou", "oo", "ee"]) for _ in range(rng.randint(2, 3)))
    return "".join(syllables) + rng.choice(["", "n", "x", "rp", "ble", "mp", "nk", "ler"])


def _select_english_examples(rows: pd.DataFrame) -> Examples:
    """Return the labelled English rows that the augmentations draw on, with the labels that follow from theirs."""
    rows = rows[(rows.split == "train") & (rows.language == "en")]
    is_calm = (rows.hostile == 0) & ~rows.text.str.contains(r"(?i)fuck|shit|damn|bitch|ass\b|stupid|idiot|dumb|dick")
    targets = rows[list(_AUGMENTATION_LABELS)].copy()
    targets.loc[is_calm | (rows.offensive == 0)] = 0
    targets.loc[(targets[ABUSE_SUBTYPES] == 1).any(axis=1), "abusive"] = 1
    is_labelled = targets.notna().any(axis=1)
    return Examples(rows.text[is_labelled].tolist(), targets[is_labelled].to_numpy(np.float32), _AUGMENTATION_LABELS)


def _augment_english(workspace: Workspace, examples: Examples, shard: int) -> pd.DataFrame:
    row_counts: Mapping[str, int] = workspace.recipe["sentences"]["augmentation_rows"]
    examples = examples.select(np.arange(shard, len(examples), _AUGMENTATION_SHARDS))
    ratios = {kind: row_count / _AUGMENTATION_SHARDS / len(examples) for kind, row_count in row_counts.items()}
    generated = generate_examples(examples, augmentation_ratios=ratios, seed=workspace.recipe["seed"] + shard)
    rows = pd.DataFrame(generated.targets, columns=list(generated.labels))
    return workspace.drop_held_out(
        rows.assign(text=generated.texts, source="augmentations", language="en", split="train")
    )
