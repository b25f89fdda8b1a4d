"""Groups texts and token sequences into batches of bounded size."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

MAX_BATCH_ITEMS = 1024
CHARACTERS_PER_ITEM = 200  # the average that a full batch may have


def batch_by_size[T](
    items: Iterable[T],
    get_size: Callable[[T], int],
    has_ready_item: Callable[[], bool] = lambda: True,
    *,
    max_items: int = MAX_BATCH_ITEMS,
) -> Iterator[list[T]]:
    """Group consecutive items so that memory stays bounded, whatever their count and size.

    :param get_size: Returns an item's character count.
    :param has_ready_item: Returns whether the next item can be read without blocking. If not, the batch ends.
    """
    batch: list[T] = []
    character_count = 0
    for item in items:
        batch.append(item)
        character_count += get_size(item)
        if len(batch) == max_items or character_count >= max_items * CHARACTERS_PER_ITEM or not has_ready_item():
            yield batch
            batch, character_count = [], 0
    if batch:
        yield batch


def group_by_length(lengths: Sequence[int], max_tokens: int, *, allow_padding: bool = False) -> list[list[int]]:
    """Group the indices of `lengths`, longest first, so that a padded group of several has at most `max_tokens`.

    :param allow_padding: Whether a group may mix lengths.
    """
    order = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
    groups = []
    for run in [order] if allow_padding else [list(run) for _, run in groupby(order, lengths.__getitem__)]:
        start = 0
        while start < len(run):
            end = start + max(max_tokens // lengths[run[start]], 1)
            groups.append(run[start:end])
            start = end
    return groups
