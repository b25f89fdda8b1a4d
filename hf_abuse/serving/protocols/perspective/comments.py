"""Extracts the text and the sentences of a plain text or HTML comment."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Self

_SENTENCE_END = re.compile(r"[.!?…][\"'”’)\]]{0,3}\s++(?=\S)|(?<=\S)[ \t]*+[\r\n]\s*+(?=\S)")
# `html.parser` reports no source offsets inside a run of text, and spans need them.
_HTML_TOKEN = re.compile(
    r"</?(?P<tag>[a-zA-Z][a-zA-Z0-9]*+)[^<>]*+>|(?P<comment><![^<>]*+>)|&#?\w{1,32};?|.", re.DOTALL
)
_BLOCK_TAG = re.compile(r"blockquote|br|d[dlt]|div|h[1-6r]|li|[ou]l|p|pre|section|t[dhr]|table", re.IGNORECASE)


@dataclass(frozen=True)
class Comment:
    """
    :param source: The comment as the client sent it.
    :param text: The text to score.
    :param source_indices: For each character of `text`, its index in `source`.
    """

    source: str
    text: str
    source_indices: Sequence[int]

    @classmethod
    def from_plain_text(cls, source: str) -> Self:
        return cls(source, source, range(len(source)))

    @classmethod
    def from_html(cls, source: str) -> Self:
        """Decode character references and remove tags. A block-level tag becomes a line break."""
        pieces = [(_render_token(token), token.start()) for token in _HTML_TOKEN.finditer(source)]
        text = "".join(piece for piece, _ in pieces)
        return cls(source, text, [index for piece, index in pieces for _ in piece])

    def split_spans(self, by_sentence: bool) -> list[tuple[str, int, int]]:
        """Return the text of each span, and its range in `source` in UTF-16 code units.

        :param by_sentence: If false, one span covers the comment.
        """
        boundaries = [match.end() for match in _SENTENCE_END.finditer(self.text)] if by_sentence else []
        texts = [self.text[start:end] for start, end in pairwise([0, *boundaries, len(self.text)])]
        source_ranges = pairwise([0, *(self.source_indices[index] for index in boundaries), len(self.source)])
        lengths = (
            len(self.source[start:end].encode("utf-16-le", "surrogatepass")) // 2 for start, end in source_ranges
        )
        return [(text, *offsets) for text, offsets in zip(texts, pairwise(accumulate(lengths, initial=0)), strict=True)]


def _render_token(token: re.Match[str]) -> str:
    if token["tag"]:
        return "\n" if _BLOCK_TAG.fullmatch(token["tag"]) else ""
    return "" if token["comment"] else html.unescape(token[0])
