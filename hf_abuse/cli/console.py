"""Terminal output: tables and progress bars."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from hf_abuse.io.streams import InputStream
from hf_abuse.io.table import Row
from hf_abuse.utils.strings import escape_control_characters

_REDIRECTED_WIDTH = 200


def supports_color(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR")


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], stream: TextIO | None = None) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def format_cell(value: object) -> Text:  # rich would parse square brackets in a str as markup
        return Text(f"{value:.3f}" if isinstance(value, float) else escape_control_characters(str(value)))

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(format_cell(heading), overflow="fold")
    for row in rows:
        table.add_row(*map(format_cell, row))
    console = Console(file=stream, width=None if (stream or sys.stdout).isatty() else _REDIRECTED_WIDTH)
    console.print(table)
    console.print()


def track_progress(batches: Iterable[list[Row]], stream: InputStream | None) -> Iterator[list[Row]]:
    """Show a progress bar after one second. It counts the bytes of a text file, or else rows."""
    from tqdm import tqdm

    row_count, size = 0, stream.size if stream else None
    with tqdm(total=size, unit="B" if size else " rows", unit_scale=True, delay=1) as bar:
        for batch in batches:
            yield batch
            row_count += len(batch)
            if size:
                bar.set_postfix_str(f"{row_count:,} rows", refresh=False)
            bar.update((stream.file.tell() if stream and size else row_count) - bar.n)
