"""The `derivation` stage: rows whose targets are the maximum of their parents' targets, so they need no teacher."""

import random
import re
import string
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

import pandas as pd

from hf_abuse.training.augmentation.transforms import misspell_word

from .labels import ABUSE_SUBTYPES
from .parallel import run_tasks
from .workspace import DENSE_LANGUAGES, Workspace

type DerivedRows = Iterator[tuple[str, list[int]]]

_WORD = re.compile(r"[^\s\d.,!?@#:]{4,}")


@dataclass(frozen=True)
class SourceRows:
    """The training texts of one language by row index, and the indices by their probable label."""

    texts: dict[int, str]
    abusive: list[int]
    other: list[int]
    characters_per_token: float


def build_derivations(workspace: Workspace) -> None:
    rows = workspace.read_rows("corpora", "sentences")
    rows = rows[(rows.split == "train") & rows.text.str.len().between(2, 300)]
    settings = workspace.recipe["derivation"]
    tasks = [
        partial(_derive_rows, workspace, rows, language, kind, row_count)
        for language in workspace.recipe["languages"]
        for kind, row_count in settings.get(language, settings["other"]).items()
    ]
    workspace.write_rows("derivation", pd.concat(run_tasks(tasks), ignore_index=True))


def _derive_rows(workspace: Workspace, rows: pd.DataFrame, language: str, kind: str, row_count: int) -> pd.DataFrame:
    rows = rows[rows.language == language]
    is_abusive = rows[["abusive", "offensive", *ABUSE_SUBTYPES]].max(axis=1) > 0.5
    source = SourceRows(
        dict(zip(rows.index.tolist(), rows.text.tolist(), strict=True)),
        rows.index[is_abusive].tolist(),
        rows.index[~is_abusive & ~rows.source.isin(_MOSTLY_ABUSIVE_SOURCES)].tolist(),
        1.3 if language in DENSE_LANGUAGES else 4.2 if language == "en" else 3.2,
    )
    rng = random.Random(f"{workspace.recipe['seed']} {language} {kind}")
    derived = pd.DataFrame(islice(_GENERATORS[kind](source, rng), row_count), columns=["text", "parents"])
    return workspace.drop_held_out(derived.assign(source=kind, language=language, split="train"))


def _iter_concatenations(min_tokens: int, max_tokens: int, source: SourceRows, rng: random.Random) -> DerivedRows:
    """Yield harmless texts joined together, half of the time around one abusive text, as in a window of a long post."""
    while True:
        parents = [rng.choice(source.abusive)] if rng.random() < 0.5 else []
        fillers = rng.choices(source.other, k=rng.choice([1, 3, 30, 30, 30]))  # 1 or 3 make a repetitive text
        parts = [source.texts[index] for index in parents]
        remaining = round(rng.uniform(min_tokens, max_tokens) * source.characters_per_token) - sum(map(len, parts))
        while len(text := source.texts[index := rng.choice(fillers)]) < remaining:
            parents.append(index)
            parts.append(text)
            remaining -= len(text) + 1
        rng.shuffle(parts)
        if remaining > 0:  # a window starts or ends inside a sentence
            parents.append(index)
            start, end = text[:remaining].rpartition(" ")[0], text[-remaining:].partition(" ")[2]
            parts = rng.choice([[*parts, start], [end, *parts]])
        if len(parts) > 1:
            yield " ".join(parts), parents


def _iter_misspellings(source: SourceRows, rng: random.Random) -> DerivedRows:
    """Yield short texts of either label with one word misspelled, in any script."""
    while True:
        text = source.texts[index := rng.choice(rng.choice([source.abusive, source.other]))]
        if len(text) < 25 * source.characters_per_token and (words := list(_WORD.finditer(text))):
            word = max(rng.choices(words, k=2), key=lambda match: len(match[0]))
            misspelled = " ".join(word[0]) if rng.random() < 0.15 else misspell_word(word[0], rng)
            yield text[: word.start()] + misspelled + text[word.end() :], [index]


def _iter_joined_words(source: SourceRows, rng: random.Random) -> DerivedRows:
    """Yield short texts of either label with one space removed."""
    while True:
        text = source.texts[index := rng.choice(rng.choice([source.abusive, source.other]))]
        if len(text) < 25 * source.characters_per_token:
            start = rng.randrange(len(text))
            yield text[:start] + text[start:].replace(" ", "", 1), [index]


def _iter_identifiers(source: SourceRows, rng: random.Random) -> DerivedRows:
    """Yield short texts beside a random key or hash, and very short ones as a link or a mention."""
    while True:
        text = source.texts[index := rng.choice(rng.choice([source.abusive, source.other, source.other]))]
        if re.fullmatch(r"[A-Za-z ]{8,30}[.!]?", text) and rng.random() < 0.7:
            words = text.rstrip(".!").split()
            yield rng.choice([f"www.{'-'.join(words)}.com", f"@{'_'.join(words)}"]), [index]
        elif len(text) < 60:
            alphabet = rng.choice([string.hexdigits[:16], string.ascii_uppercase + string.digits])
            group_size, group_count = rng.choice([(4, 4), (5, 5), (5, 3), (32, 1), (40, 1), (12, 1)])
            identifier = "-".join("".join(rng.choices(alphabet, k=group_size)) for _ in range(group_count))
            yield " ".join(rng.sample([text, identifier], 2)), [index]


# Their rows without a positive label are still too often abusive to serve as filler.
_MOSTLY_ABUSIVE_SOURCES = ("civil_comments_binary", "davidson", "jigsaw_sentences", "mlma", "mlma_en", "textdetox")
_GENERATORS: dict[str, Callable[[SourceRows, random.Random], DerivedRows]] = {
    "padded": partial(_iter_concatenations, 60, 130),
    "concatenated": partial(_iter_concatenations, 15, 60),
    "misspelled": _iter_misspellings,
    "identifiers": _iter_identifiers,
    "joined": _iter_joined_words,
}
