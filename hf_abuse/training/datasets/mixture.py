"""Several corpora as one multi-label dataset, in which each row knows only some of the labels."""

import random
from dataclasses import replace
from pathlib import Path

from scipy.special import expit, logit

from hf_abuse.corpora import get_corpus_builder, load_corpus
from hf_abuse.corpora.base import MixableCorpus
from hf_abuse.data.splits import compute_duplicate_key
from hf_abuse.errors import ArgumentError
from hf_abuse.labels import LabelSchema
from hf_abuse.training.arguments import MixtureArguments, TeacherArguments
from hf_abuse.training.augmentation.templates import LabelledText
from hf_abuse.training.teachers.base import Teacher

from .examples import Examples, TrainingData
from .mixture_labels import ABUSIVE, LABEL_PARENTS, impute_targets

VALIDATION_ROWS_PER_CORPUS = 700  # so that no platform dominates checkpoint selection or calibration
RANKING_TEMPERATURE = 2.5  # spreads the teacher's lowest scores, whose order would otherwise hardly affect the loss


def load_mixture(
    arguments: MixtureArguments, teacher_arguments: TeacherArguments, teacher: Teacher | None
) -> TrainingData:
    """Load `corpora`, without any text that one of them holds out or that a corpus in `exclude` contains."""
    builders = {name: _get_mixable_builder(name) for name in arguments.corpora}
    if teacher:
        _validate_teacher(teacher, teacher_arguments)
    corpora_directory = Path(arguments.corpora_dir or ".").expanduser()
    directories = {name: corpora_directory / name for name in [*builders, *arguments.exclude]}
    corpora = {name: load_corpus(name, data_dir=path if path.is_dir() else None) for name, path in directories.items()}
    excluded_keys = frozenset(
        compute_duplicate_key(text)
        for name, corpus in corpora.items()
        for split in corpus
        if split != "train" or name in arguments.exclude
        for text in corpus[split]["text"][:]
    )

    train: list[LabelledText] = []
    validation: list[LabelledText] = []
    span_offsets: dict[str, list[int]] = {}
    sources = []
    for name, builder in builders.items():
        examples = {}
        for split, max_rows in (("train", arguments.corpora[name]), ("validation", VALIDATION_ROWS_PER_CORPUS)):
            rows = corpora[name][split].to_list() if split in corpora[name] else []
            random.Random(0).shuffle(rows)  # not the run's seed, so that all seeds share the teacher's cache
            if split == "train":
                rows = [row for row in rows if compute_duplicate_key(row["text"]) not in excluded_keys]
                span_offsets |= {row["text"]: row["offsets"] for row in rows[:max_rows] if "offsets" in row}
            named_rows = (row | {"label": builder.LABELS[row["label"]]} for row in rows[:max_rows])
            examples[split] = [example for row in named_rows for example in builder.iter_training_examples(row)]
        train += examples["train"] * arguments.repeats.get(name, 1)
        validation += examples["validation"]
        sources.append({"name": name, "rows": len(examples["train"]), **builder.get_credits()})
    if not (train and validation):
        message = f"`corpora` must have both splits, got {len(train)} train and {len(validation)} validation rows."
        raise ArgumentError(message, "corpora")
    return TrainingData(
        LabelSchema(tuple(LABEL_PARENTS), multi_label=True),
        _impute_examples(train, teacher, teacher_arguments),
        _impute_examples(validation, teacher, replace(teacher_arguments, teacher_ranking=None)),
        sources=sources,
        excluded_keys=excluded_keys,
        span_offsets=span_offsets,
    )


def _impute_examples(rows: list[LabelledText], teacher: Teacher | None, arguments: TeacherArguments) -> Examples:
    texts, labels = [text for text, _ in rows], tuple(LABEL_PARENTS)
    if teacher is None:
        return Examples.from_rows([(text, impute_targets(known, {})) for text, known in rows], labels)
    scores = Examples(texts, teacher.predict_probabilities(texts), teacher.label_schema.names)
    columns = {label: scores.get_column(source) for label, source in arguments.teacher_labels.items()}
    predicted = ({label: column[index] for label, column in columns.items()} for index in range(len(rows)))
    imputed = [(text, impute_targets(known, each)) for (text, known), each in zip(rows, predicted, strict=True)]
    examples = Examples.from_rows(imputed, labels)
    if not arguments.teacher_ranking:
        return examples
    hostility = expit(logit(scores.get_column(arguments.teacher_ranking)) / RANKING_TEMPERATURE)
    abusive = examples.get_column(ABUSIVE)
    return examples.assign_columns({ABUSIVE: abusive + arguments.ranking_weight * (hostility - abusive)})


def _validate_teacher(teacher: Teacher, arguments: TeacherArguments) -> None:
    if not teacher.label_schema.multi_label:
        raise ArgumentError(f"`teacher` must be a multi-label model, but {arguments.teacher} is not.", "teacher")
    for key, labels, expected in (
        ("teacher_labels", arguments.teacher_labels.keys(), tuple(LABEL_PARENTS)),
        ("teacher_labels", arguments.teacher_labels.values(), teacher.label_schema.names),
        ("teacher_ranking", filter(None, [arguments.teacher_ranking]), teacher.label_schema.names),
    ):
        if unknown := sorted(set(labels) - set(expected)):
            raise ArgumentError(f"`{key}` contains {unknown[0]!r}. Expected one of: {', '.join(expected)}.", key)


def _get_mixable_builder(name: str) -> type[MixableCorpus]:
    builder = get_corpus_builder(name)
    if not issubclass(builder, MixableCorpus):
        message = f"{name} is reserved for evaluation, so `corpora` cannot contain it. To train on it, set `dataset`."
        raise ArgumentError(message, "corpora")
    return builder
