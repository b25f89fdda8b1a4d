"""List the corpora, describe one, or export it."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from hf_abuse.cli.console import print_table
from hf_abuse.cli.options import add_config_option, add_data_dir_option
from hf_abuse.corpora import CORPORA, get_texts_and_labels, load_corpus
from hf_abuse.corpora.export import export_parquet
from hf_abuse.data.splits import count_overlap
from hf_abuse.errors import ArgumentError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", help="a corpus's name; omit it to list the corpora")
    add_config_option(parser)
    add_data_dir_option(parser)
    parser.add_argument("--output", "-o", type=Path, help="a new directory for Parquet files and a dataset card")


def run_command(arguments: Namespace) -> int:
    if not arguments.name:
        if arguments.output:
            raise ArgumentError("`output` requires the name of a corpus.", "output")
        rows = [
            (name, ", ".join(corpus.builder_configs), corpus.CREDIT, corpus.TERMS) for name, corpus in CORPORA.items()
        ]
        print_table(["corpus", "configs", "credit", "terms"], rows)
        return 0

    corpus = load_corpus(arguments.name, arguments.dataset_config, data_dir=arguments.data_dir)
    splits = {name: get_texts_and_labels(split) for name, split in corpus.items()}
    labels = next(iter(corpus.values())).features["label"].names
    counts = {name: Counter(references) for name, (_, references) in splits.items()}
    print_table(
        ["split", "rows", *labels],
        [(name, count.total(), *(count[label] for label in labels)) for name, count in counts.items()],
    )
    if overlap := count_overlap({name: texts for name, (texts, _) in splits.items()}):
        print_table(
            ["rows of", "that repeat a text of", "count"],
            [(second, first, count) for (first, second), count in overlap.items()],
        )
    if arguments.output:
        export_parquet(corpus, arguments.output)
        print(f"Wrote {arguments.output}")
    return 0
