"""Selects the source of a run's data, and applies distillation and augmentation to it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.labels import LabelSchema
from hf_abuse.sources import is_corpus_name
from hf_abuse.training.arguments import DataArguments, HubArguments, MixtureArguments, TeacherArguments
from hf_abuse.training.augmentation.registry import generate_examples
from hf_abuse.training.teachers.base import Teacher
from hf_abuse.training.teachers.targets import blend_teacher_targets, build_distillation_data, impute_mixture_targets

from .examples import Examples, TrainingData
from .files import build_training_data, read_file, read_splits


def load_training_data(
    arguments: DataArguments,
    mixture_arguments: MixtureArguments,
    teacher_arguments: TeacherArguments,
    hub_arguments: HubArguments,
    *,
    datasets: Mapping[str, Any],
    load_teacher: Callable[..., Teacher],
    flag_labels: tuple[str, ...],
    max_length: int,
    seed: int,
) -> TrainingData:
    """Load the one labelled source of the run, `unlabelled_file`, or both.

    :param datasets: `datasets.Dataset` objects by split, which replace files.
    :param load_teacher: Loads a teacher by name. It takes `multi_label` as a keyword.
    """
    source = _select_source(arguments, mixture_arguments, datasets)
    unlabelled_texts = (
        read_file(arguments.unlabelled_file, arguments, hub_arguments).texts if arguments.unlabelled_file else []
    )
    if source is None:
        return build_distillation_data(unlabelled_texts, load_teacher(teacher_arguments.distill_from), max_length, seed)
    if source == "mixture":
        from .mixture import load_mixture  # importing `datasets` takes a second

        teacher = load_teacher(teacher_arguments.teacher, multi_label=True) if teacher_arguments.teacher else None
        data = load_mixture(mixture_arguments, teacher_arguments, teacher)
    elif source == "corpus":
        data = _load_corpus(str(arguments.dataset), arguments.dataset_config, arguments.data_dir)
    else:
        data = build_training_data(read_splits(arguments, hub_arguments, datasets), arguments, flag_labels, seed)

    teacher = load_teacher(teacher_arguments.distill_from) if teacher_arguments.distill_from else None
    if teacher:
        data = blend_teacher_targets(data, unlabelled_texts, teacher, teacher_arguments.label_weight, max_length)
    if source != "mixture":
        return data
    generated = generate_examples(data.train, mixture_arguments.variation, seed, data.excluded_keys)
    data = replace(data, train=data.train + generated)
    return impute_mixture_targets(data, teacher, max_length) if teacher else data


def _select_source(
    arguments: DataArguments, mixture_arguments: MixtureArguments, datasets: Mapping[str, Any]
) -> str | None:
    """Return "files", "corpus" or "mixture", or `None` if the run has only unlabelled texts."""
    candidates = {
        "train_dataset": "train" in datasets and "files",
        "train_file": arguments.train_file and "files",
        "dataset": arguments.dataset and ("corpus" if is_corpus_name(arguments.dataset) else "files"),
        "corpora": mixture_arguments.corpora and "mixture",
    }
    sources = {key: str(source) for key, source in candidates.items() if source}
    if len(sources) > 1 or not (sources or arguments.unlabelled_file):
        given = f" This run has {' and '.join(f'`{key}`' for key in sources)}." if sources else ""
        raise ArgumentError(f"Set one source of data: `train_file`, `dataset` or `corpora`.{given}", "train_file")
    source = next(iter(sources.values()), None)
    if source != "files" and (arguments.validation_file or arguments.test_file or datasets):
        message = "`validation_file` and `test_file` require `train_file`, or a `dataset` on the Hub."
        raise ArgumentError(message, "train_file")
    return source


def _load_corpus(name: str, config: str | None, data_directory: str | None) -> TrainingData:
    from hf_abuse.corpora import get_corpus_builder, load_corpus  # importing `datasets` takes a second

    corpus = load_corpus(name, config, data_dir=data_directory)
    if not {"train", "validation"} <= corpus.keys():
        raise InputError(f"Training requires train and validation splits, but {name} has: {', '.join(corpus)}.")
    labels = tuple(corpus["train"].features["label"].names)
    train, validation = (
        Examples.from_classes(corpus[split]["text"][:], corpus[split]["label"][:], labels)
        for split in ("train", "validation")
    )
    source = {"name": name, "rows": len(train), **get_corpus_builder(name).get_credits()}
    return TrainingData(LabelSchema(labels, multi_label=False), train, validation, sources=[source])
