"""Splits a text into plain and highlighted segments, for any renderer."""

from collections.abc import Iterable, Iterator

from hf_abuse.outputs import Span
from hf_abuse.utils.strings import escape_control_characters


def iter_segments(text: str, spans: Iterable[Span]) -> Iterator[tuple[str, float | None]]:
    """Yield each segment with its weight, or with `None` between spans. Control characters are escaped."""
    segments: list[tuple[str, float | None]] = []
    position = 0
    for span in spans:
        segments += [(text[position : span.start], None), (text[span.start : span.end], span.weight)]
        position = span.end
    for segment, weight in [*segments, (text[position:], None)]:
        if segment:
            yield escape_control_characters(segment.replace("\r\n", "\n")), weight
