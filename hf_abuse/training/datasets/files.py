"""Training data from labelled files, a dataset on the Hub, or `datasets.Dataset` objects."""

import logging
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from hf_abuse.data.labelled import LabelledFile, References, encode_labels
from hf_abuse.data.splits import assign_splits, compute_duplicate_key, count_overlap
from hf_abuse.errors import ArgumentError, InputError
from hf_abuse.io.table import MissingSplitError, ReadOptions
from hf_abuse.labels import LabelSchema
from hf_abuse.sources import load_labelled_file
from hf_abuse.training.arguments import DataArguments, HubArguments
from hf_abuse.utils.hub import is_hub_id

from .examples import Examples, TestData, TrainingData

logger = logging.getLogger(__name__)

MIN_ROWS_PER_LABEL = 10
SPLIT_RATIOS = {"train": 0.9, "validation": 0.1}


def read_file(name: str, arguments: DataArguments, hub_arguments: HubArguments, **split: Any) -> LabelledFile:
    """Read a path or a Hub id.

    :param split: The `split` or `default_split` of `ReadOptions`.
    """
    options = ReadOptions(
        text_column=arguments.text_column,
        encoding=arguments.encoding,
        sheet=arguments.sheet,
        dataset_config=arguments.dataset_config,
        hub=hub_arguments.get_options(name),
    )
    return load_labelled_file(replace(options, **split), file=name)


def read_splits(
    arguments: DataArguments, hub_arguments: HubArguments, datasets: Mapping[str, Any]
) -> dict[str, LabelledFile]:
    """Read each split that the run has, from `datasets` or else from the file that `arguments` names."""
    train_name = arguments.train_file or arguments.dataset
    names = {"train": train_name, "validation": arguments.validation_file, "test": arguments.test_file}
    files = {}
    for split, name in names.items():
        if split in datasets:
            options = ReadOptions(text_column=arguments.text_column)
            files[split] = LabelledFile.from_dataset(datasets[split], f"the {split} dataset", options)
        elif name:
            files[split] = read_file(name, arguments, hub_arguments, default_split=split)
        elif split == "validation" and train_name and is_hub_id(train_name):
            try:
                files[split] = read_file(train_name, arguments, hub_arguments, split=split)
            except MissingSplitError:
                logger.info("%s has no validation split, so 10%% of its rows are held out.", train_name)
    return files


def build_training_data(
    files: Mapping[str, LabelledFile], arguments: DataArguments, flag_labels: tuple[str, ...], seed: int
) -> TrainingData:
    """Parse the labels of each split, report on the rows, and hold out validation rows if there are none."""
    references = {
        split: file.parse_references(arguments.label_column, arguments.label_columns, flag_labels)
        for split, file in files.items()
    }
    schema = _build_label_schema(references["train"], files["train"].name)
    splits = {split: _build_examples(file, references[split], schema) for split, file in files.items()}
    _report_labels(splits["train"])
    _report_duplicates(splits["train"], files["train"])
    for (first, second), count in count_overlap({split: file.texts for split, file in files.items()}).items():
        level = logging.WARNING if count else logging.INFO
        logger.log(level, "Overlap: %d %s rows repeat a text of the %s split.", count, second, first)

    if "validation" in splits:
        train, validation = splits["train"], splits["validation"]
    else:
        train, validation = split_off_validation(splits["train"], seed, files["train"].name)
    test = TestData(files["test"].texts, references["test"]) if "test" in files else None
    return TrainingData(schema, train, validation, test)


def split_off_validation(examples: Examples, seed: int, source_name: str) -> tuple[Examples, Examples]:
    """Hold out a stratified 10%, and keep duplicates in one split."""
    strata = [row.tobytes() for row in examples.targets >= 0.5]
    groups = [compute_duplicate_key(text) for text in examples.texts]
    is_held_out = np.array(assign_splits(groups, strata, SPLIT_RATIOS, seed)) == "validation"
    if not is_held_out.any():
        message = f"{source_name} has too few distinct texts of each label to hold any out. Set `validation_file`."
        raise ArgumentError(message, "validation_file")
    return examples.select(~is_held_out), examples.select(is_held_out)


def _build_label_schema(references: References, source_name: str) -> LabelSchema:
    if isinstance(references, dict):
        return LabelSchema(tuple(references), multi_label=True)
    labels, _ = encode_labels(references)
    if len(labels) < 2:
        raise InputError(f"Every row of {source_name} has the label {labels[0]!r}. Training requires two or more.")
    return LabelSchema(tuple(labels), multi_label=False)


def _build_examples(file: LabelledFile, references: References, schema: LabelSchema) -> Examples:
    if isinstance(references, dict) != schema.multi_label:
        expected = "one column for each label" if schema.multi_label else "one class for each row"
        raise InputError(f"{file.name} must have {expected}, as the training data does.")
    if unknown := [label for label in dict.fromkeys(references) if schema.find_index(label) is None]:
        raise InputError(f"{file.name} has the label {unknown[0]!r}, which no training row has.")
    indices = {label: schema.get_index(label) for label in set(references)}
    if isinstance(references, list):
        return Examples.from_classes(file.texts, [indices[label] for label in references], schema.names)
    columns = {schema.names[indices[label]]: np.array(values) for label, values in references.items()}
    return Examples.from_columns(file.texts, columns, schema.names)


def _report_labels(examples: Examples) -> None:
    counts = dict(zip(examples.labels, (examples.targets >= 0.5).sum(0), strict=True))
    logger.info("Labels: %s.", ", ".join(f"{label!r} {count:,}" for label, count in counts.items()))
    if rare_labels := [repr(label) for label, count in counts.items() if count < MIN_ROWS_PER_LABEL]:
        message = "A label with fewer than %d rows is learned poorly and cannot be evaluated: %s."
        logger.warning(message, MIN_ROWS_PER_LABEL, ", ".join(rare_labels))


def _report_duplicates(examples: Examples, file: LabelledFile) -> None:
    rows_by_key = defaultdict(list)
    for row, text in enumerate(examples.texts):
        rows_by_key[compute_duplicate_key(text)].append(row)
    is_positive = examples.targets >= 0.5
    conflicts = [rows for rows in rows_by_key.values() if (is_positive[rows] != is_positive[rows[0]]).any()]
    logger.info("Duplicates: %d rows repeat an earlier text.", len(examples) - len(rows_by_key))
    locations = "".join(f"\n  {' and '.join(map(file.format_row_location, rows[:3]))}" for rows in conflicts[:5])
    level = logging.WARNING if conflicts else logging.INFO
    logger.log(level, "Conflicts: %d texts have copies with conflicting labels.%s", len(conflicts), locations)
