"""The loader for every kind of input: a file, a corpus or a dataset on the Hub."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from .data.labelled import LabelledFile
from .io.paths import log_text_column
from .io.readers import open_table
from .io.table import ReadOptions, Table
from .utils.hub import is_hub_id


def is_corpus_name(dataset: str) -> bool:
    return not is_hub_id(dataset) and not Path(dataset).is_file()


@contextmanager
def open_input(options: ReadOptions, *, file: str | None = None, dataset: str | None = None) -> Iterator[Table]:
    """Open `file` if it is set, or else `dataset`.

    :param file: A path, a Hub id, or "-" for standard input.
    :param dataset: The name of a corpus, or a Hub id.
    """
    if dataset and not file and is_corpus_name(dataset):
        from .corpora import load_corpus  # importing datasets takes a second
        from .io.readers.hub import read_dataset, select_split

        corpus = load_corpus(dataset, options.dataset_config, data_dir=options.data_dir)
        yield replace(read_dataset(select_split(corpus, dataset, options), options.text_column), name=dataset)
    else:
        with open_table(str(file or dataset), options) as table:
            log_text_column(table, options)
            yield table


def load_labelled_file(options: ReadOptions, *, file: str | None = None, dataset: str | None = None) -> LabelledFile:
    """Read all the rows of `open_input`."""
    with open_input(options, file=file, dataset=dataset) as table:
        return LabelledFile.from_table(table)
