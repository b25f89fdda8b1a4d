"""The `recombination` stage: unlabelled texts that show the students more of what the teacher knows."""

import random
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

import numpy as np
import pandas as pd

from hf_abuse.training import Examples, generate_examples

from .parallel import run_tasks
from .templates import load_templates
from .workspace import GENERATED_SOURCES, UNSPACED_LANGUAGES, Workspace

_OPEN_SLOTS = ("insult_noun", "insult_adjective", "praise_noun", "praise_adjective", "neutral_noun", "thing")
_ENGLISH_SHARDS = 8


def build_recombinations(workspace: Workspace) -> None:
    rows = workspace.read_rows("corpora", "sentences")
    rows = rows[rows.split == "train"]
    word_lists = workspace.read_json("vocabulary", "word_lists")
    tasks = []
    for language, words in word_lists.items():
        real = rows.text[(rows.language == language) & ~rows.source.isin(GENERATED_SOURCES)]
        generated = rows.text[(rows.language == language) & (rows.source == "templates")]
        shard_count = _ENGLISH_SHARDS if language == "en" else 1
        texts = pd.concat([real, generated.head(max(len(real) // 4, 6000))])
        tasks += [
            partial(_recombine_language, workspace, language, texts.iloc[shard::shard_count], words, shard, shard_count)
            for shard in range(shard_count)
        ]
    workspace.write_rows("recombination", pd.concat(run_tasks(tasks), ignore_index=True))


def _recombine_language(
    workspace: Workspace, language: str, column: pd.Series, words: Sequence[str], shard: int, shard_count: int
) -> pd.DataFrame:
    settings, seed = workspace.recipe["recombination"], workspace.recipe["seed"] + shard
    row_counts = {kind: count // shard_count for kind, count in settings.get(language, settings["other"]).items()}
    lexical_count, texts = row_counts.pop("lexical"), column.tolist()
    if language in UNSPACED_LANGUAGES:  # the augmentations split at spaces
        texts = [re.sub(r"([^\x00-\x7f]{2})", r"\1 ", text) for text in texts]
    examples = Examples(texts, np.full((len(texts), 1), np.nan, np.float32), ("abusive",))
    ratios = {kind: row_count / len(texts) for kind, row_count in row_counts.items()}
    generated = generate_examples(examples, augmentation_ratios=ratios, seed=seed).texts
    generated += islice(_iter_lexical_texts(language, texts, words, random.Random(seed)), lexical_count)
    if language in UNSPACED_LANGUAGES:
        generated = [text.replace(" ", "") for text in generated]
    rows = pd.DataFrame({"text": generated, "source": "recombination", "language": language, "split": "train"})
    return workspace.drop_held_out(rows.drop_duplicates("text"))


def _iter_lexical_texts(language: str, texts: Sequence[str], words: Sequence[str], rng: random.Random) -> Iterator[str]:
    """Yield dictionary words alone, in a template's slot, or in a real text. Most of them occur in no corpus."""
    templates, slots = load_templates(language)
    templates = [template for template in templates if any(f"<{name}>" in template.pattern for name in _OPEN_SLOTS)]
    slots = {**slots, **{name: {"": words} for name in _OPEN_SLOTS}}
    while True:
        draw = rng.random()
        if draw < 0.3:
            yield " ".join(rng.choices(words, k=rng.choice([1, 1, 2, 3, 5])))
        elif draw < 0.55:
            yield rng.choice(templates).sample(slots, rng)[0]
        else:
            text_words = rng.choice(texts).split()[: rng.randint(5, 16)]
            yield " ".join(rng.choice(words) if rng.random() < 0.25 else word for word in text_words)
