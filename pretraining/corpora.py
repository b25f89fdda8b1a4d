"""The `corpora` stage: every real text in one table, with the human labels mapped to `TEACHER_LABELS`."""

import gzip
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml
from hf_abuse.corpora import CORPORA, load_corpus

from hf_abuse.utils.strings import replace_lone_surrogates

from .labels import TEACHER_LABELS, encode_groups, find_groups
from .workspace import Workspace, hash_texts

type Row = dict[str, Any]

ENTRIES = yaml.safe_load(Path(__file__).with_name("corpora.yaml").read_bytes())
TEST_CORPORA = ("founta", "hatecheck", "identity_templates", "olid", "trac1", "waseem")
_CASES_DIRECTORY = Path(__file__).parents[1] / "tests"


def build_corpora(workspace: Workspace) -> None:
    settings = workspace.recipe["corpora"]
    rows = pd.concat([read_corpus(name, workspace.corpora_directory) for name in ENTRIES], ignore_index=True)
    rows = rows[rows.language.str[:2].isin(workspace.recipe["languages"])]

    held_out = rows.text[rows.split != "train"].tolist()
    for name in TEST_CORPORA:
        for config in CORPORA[name].builder_configs or [None]:
            for split in load_corpus(name, config, data_dir=workspace.corpora_directory / name).values():
                held_out += split["text"][:]
    for path in _CASES_DIRECTORY.glob("*.jsonl"):
        held_out += [json.loads(line)["text"] for line in path.read_bytes().splitlines()]
    np.save(
        workspace.get_directory("corpora") / "held_out.npy",
        np.unique(hash_texts(map(replace_lone_surrogates, held_out))),
    )

    train = workspace.drop_held_out(rows[rows.split == "train"])
    is_too_long = train.text.str.len() > settings["max_characters"]
    truncated = train.text.str[: settings["max_characters"]].str.replace(r"\s\S{0,20}$", "", regex=True)
    train = train.assign(text=train.text.mask(is_too_long, truncated))
    validation = rows[rows.split == "validation"].sample(frac=1, random_state=0)
    validation = validation.groupby("source").head(settings["validation_rows"])
    workspace.write_rows("corpora", pd.concat([train, validation]))
    sources = [
        {"name": name, "rows": int(row_count), **get_credits(name)}
        for name, row_count in train.source.value_counts().sort_index().items()
    ]
    workspace.write_json("corpora", "sources", sources)


def get_credits(name: str) -> dict[str, str]:
    if name in CORPORA:
        return CORPORA[name].get_credits()
    return {"title": name} | {key: ENTRIES[name][key] for key in ("credit", "terms", "homepage")}


def read_corpus(name: str, corpora_directory: Path) -> pd.DataFrame:
    """Return `text`, `source`, `language`, `split`, `span_offsets` and a column for each label. NaN means unknown."""
    if name in CORPORA:
        rows = pd.DataFrame(_iter_builder_rows(name, corpora_directory))
    else:
        rows = pd.DataFrame(_iter_converted_rows(name, corpora_directory))
        rows["split"] = _assign_splits(rows, ENTRIES[name])
    rows = rows.reindex(columns=["text", "language", "split", "span_offsets", *TEACHER_LABELS])
    return rows.astype(dict.fromkeys(TEACHER_LABELS, "float32")).assign(source=name)


def _iter_builder_rows(name: str, corpora_directory: Path) -> Iterator[Row]:
    builder: Any = CORPORA[name]
    for split, dataset in load_corpus(name, data_dir=corpora_directory / name).items():
        for row in dataset.to_list():
            label = builder.LABELS[row["label"]]
            columns = row | {other: other == label for other in builder.LABELS}
            for text, labels in builder.iter_training_examples(row | {"label": label}):
                labels = _add_groups(labels | _map_labels(columns, ENTRIES[name]), text)
                offsets = row.get("offsets") if text == row["text"] else None
                yield {"text": text, "language": "en", "split": split, "span_offsets": offsets, **labels}


def _iter_converted_rows(name: str, corpora_directory: Path) -> Iterator[Row]:
    entry = ENTRIES[name]
    with gzip.open(corpora_directory / "converted" / f"{name}.jsonl.gz") as file:
        for row in map(json.loads, file):
            text, language, targets = replace_lone_surrogates(row["text"]), row.get("lang", "en"), row.get("target", [])
            is_unlabelled = not set(targets).isdisjoint(entry.get("unlabelled_targets", ()))
            labels = {} if is_unlabelled else _map_labels(row["labels"], entry)
            if language == "en":
                labels = _add_groups(labels, " ".join(targets) or text)
            yield {"text": text, "language": language, "split": row.get("split"), **labels}


def _map_labels(columns: Mapping[str, Any], entry: Mapping[str, Any]) -> dict[str, float]:
    labels = {}
    for label, rule in entry.get("labels", {}).items():
        names, (low, high) = (rule["column"], rule["range"]) if isinstance(rule, dict) else (rule, (0, 1))
        if values := [columns[name] for name in ([names] if isinstance(names, str) else names) if name in columns]:
            labels[label] = min(max((max(values) - low) / (high - low), 0), 1)
    return labels


def _add_groups(labels: Mapping[str, float], description: str) -> dict[str, float]:
    """Derive the `target_*` labels of a hateful row whose `description` names exactly one kind of group."""
    if labels.get("hate") == 1 and len(groups := find_groups(description)) == 1:
        return encode_groups(groups) | dict(labels)
    return dict(labels)


def _assign_splits(rows: pd.DataFrame, entry: Mapping[str, Any]) -> np.ndarray:
    """Keep the publisher's test split, and split the other rows by their duplicate key."""
    if entry.get("use") == "test":
        return np.full(len(rows), "test")
    bucket = hash_texts(rows.text.tolist()) % 20
    if entry.get("use") == "evaluation":
        return np.where(bucket < 10, "validation", "test")
    is_test, is_labelled = (rows.split == "test").to_numpy(bool, na_value=False), "labels" in entry
    if is_labelled and not is_test.any():
        is_test = bucket == 0
    return np.select([is_test, (bucket == 1) & is_labelled], ["test", "validation"], "train")
