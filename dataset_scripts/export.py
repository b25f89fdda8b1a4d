"""Exports a corpus as a directory that plain `datasets.load_dataset` reads."""

from pathlib import Path

import datasets
from huggingface_hub import DatasetCard, DatasetCardData

from hf_abuse.errors import InputError
from hf_abuse.utils.files import staged_directory


def export_parquet(corpus: datasets.DatasetDict, output_directory: Path) -> None:
    """Write a Parquet file for each split, and a card that lists them."""
    if output_directory.exists() and (output_directory.is_file() or any(output_directory.iterdir())):
        raise InputError(f"{output_directory} exists and is not an empty directory. Use a new directory.")
    info = next(iter(corpus.values())).info
    files = [{"split": name, "path": f"{name}.parquet"} for name in map(str, corpus)]
    metadata = DatasetCardData(
        pretty_name=info.description,
        task_categories=["text-classification"],
        configs=[{"config_name": info.config_name, "data_files": files, "default": True}],
    )
    card = (
        f"---\n{metadata.to_yaml()}\n---\n\n# {info.description}\n\n"
        f"By {info.citation}: {info.homepage}\n\nTerms: {info.license}.\n\n"
        "It contains abusive language. Check the terms before you share it.\n"
    )
    with staged_directory(output_directory, last_file="README.md") as staged:
        DatasetCard(card).save(staged / "README.md")
        for file in files:
            corpus[file["split"]].to_parquet(staged / file["path"])
