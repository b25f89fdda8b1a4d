"""Input streams: decompression, decoding, and numbered lines of bounded length."""

import codecs
import gzip
import io
import logging
import os
import re
import select
import sys
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any, NamedTuple, Self

from hf_abuse.errors import ArgumentError, InputError

logger = logging.getLogger(__name__)

MAX_ROW_CHARACTERS = 2_000_000  # sufficient for the longest text, even if JSON escapes every character
LOOKAHEAD_ROWS = 20  # the rows that are searched for the header and sampled to select the text column
UNDECODED_BYTE = re.compile(r"[\udc80-\udcff]")
DECODING_ERROR = "has bytes that are invalid in the file's encoding; set `encoding`"

_READ_ERRORS = (UnicodeError, EOFError, gzip.BadGzipFile, zlib.error)
_BUFFER_SIZE = 1 << 16
_ENCODING_SAMPLE_LINES = 1000
_PREFERRED_ENCODING = "Windows-1252"  # the most common legacy encoding, which wins a tie
_TIE_CONFIDENCE_RATIO = 0.9
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
# With all of chardet's encodings as candidates, a short file often matches a rare one.
_CANDIDATE_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{number}" for number in (850, 866, 874, 932, 949, *range(1250, 1258))),
    *("big5", "euc-jp", "gb18030", "iso8859-2", "iso8859-5", "iso8859-7", "koi8-r", "mac-roman"),
)


class SnapshotFile(io.FileIO):
    """A file that ends at its size when opened, so that appending the output to it cannot cause an infinite loop."""

    def __init__(self, path: str) -> None:
        super().__init__(sys.stdin.fileno() if path == "-" else path, closefd=path != "-")
        self.size = os.fstat(self.fileno()).st_size if self.seekable() else None

    def readinto(self, buffer: Any) -> int | None:
        return super().readinto(memoryview(buffer)[: max(self.size - self.tell(), 0)] if self.size else buffer)


class InputStream:
    """An open file or pipe.

    :ivar data: The content, decompressed if it is gzipped.
    :ivar head: The first bytes of `data`, which are not yet consumed.
    :ivar size: The file size in bytes, or `None` for a pipe.
    """

    def __init__(self, file: SnapshotFile) -> None:
        self.file, self.size = file, file.size
        self.data: Any = io.BufferedReader(file, _BUFFER_SIZE)
        self.is_compressed = self.data.peek(2).startswith(b"\x1f\x8b")
        if self.is_compressed:
            self.data = io.BufferedReader(gzip.GzipFile(fileobj=self.data), _BUFFER_SIZE)
        self.head: bytes = self.data.peek(_BUFFER_SIZE)
        self.has_byte_order_mark = self.head.startswith(_BYTE_ORDER_MARKS)

    def open_text(self, encoding: str | None) -> tuple[IO[str], str]:
        """Return the decoded stream and its first characters. An invalid byte is decoded as `UNDECODED_BYTE`.

        :param encoding: Default: detected. A byte-order mark overrides it.
        """
        if not encoding or self.has_byte_order_mark:
            encoding = _detect_encoding(self._sample_non_ascii_lines())
        try:
            return io.TextIOWrapper(self.data, encoding, "surrogateescape", ""), self.head.decode(encoding, "ignore")
        except LookupError as error:
            raise ArgumentError(f"Invalid `encoding`: {error}", "encoding") from error

    def _sample_non_ascii_lines(self) -> list[bytes]:
        """Search a whole file, whose first non-ASCII byte can be anywhere, or the start of a pipe."""
        if self.size is None:
            return _select_non_ascii_lines([self.head])
        start = self.data.tell()
        blocks = iter(lambda: self.data.read(_BUFFER_SIZE) + self.data.readline(_BUFFER_SIZE), b"")
        lines = _select_non_ascii_lines(blocks)
        self.data.seek(start)
        return lines

    def is_ready(self) -> bool:
        """Return whether the next read would not block."""
        return self.size is not None or os.name == "nt" or bool(select.select([self.file], [], [], 0)[0])


def _is_ascii_text(content: bytes) -> bool:
    return content.isascii() and b"\0" not in content  # UTF-16 has NUL bytes


def _select_non_ascii_lines(blocks: Iterable[bytes]) -> list[bytes]:
    lines = (line for block in blocks if not _is_ascii_text(block) for line in block.splitlines(keepends=True))
    return list(islice((line for line in lines if not _is_ascii_text(line)), _ENCODING_SAMPLE_LINES))


def _detect_encoding(lines: list[bytes]) -> str:
    # For UTF-8 with one corrupt line, chardet returns a single-byte encoding, which would garble all the other lines.
    invalid_count = sum(bool(re.search("[\0\ufffd]", line.decode(errors="replace"))) for line in lines)
    if 2 * invalid_count <= len(lines):
        return "utf-8-sig"
    import chardet

    sample = b"".join(lines)
    if b"\0" not in sample and not sample.startswith(_BYTE_ORDER_MARKS):  # ids and URLs would outweigh a short text
        sample = b" ".join(cell for cell in re.split(rb'[,;\t"\r\n]', sample) if not cell.isascii())
    results = chardet.detect_all(sample, ignore_threshold=True, include_encodings=_CANDIDATE_ENCODINGS)
    min_confidence = _TIE_CONFIDENCE_RATIO * results[0]["confidence"]
    tied_encodings = [result["encoding"] for result in results if result["confidence"] >= min_confidence]
    encoding = _PREFERRED_ENCODING if _PREFERRED_ENCODING in tied_encodings else tied_encodings[0] or "utf-8-sig"
    if not encoding.lower().startswith("utf"):
        logger.info("Detected the encoding %s. Set `encoding` to override it.", encoding)
    return encoding


@contextmanager
def convert_read_errors() -> Iterator[None]:
    try:
        yield
    except _READ_ERRORS as error:
        raise InputError(f"The file is corrupt: {error}") from error


class Line(NamedTuple):
    number: int
    text: str  # includes the line break; empty if the line exceeds MAX_ROW_CHARACTERS


class LineReader:
    """An iterator of lines with push-back."""

    def __init__(self, text: IO[str]) -> None:
        self._text = text
        self._pending: deque[Line] = deque()
        self._line_number = 0

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Line:
        if self._pending:
            return self._pending.popleft()
        try:
            text = chunk = self._text.readline(MAX_ROW_CHARACTERS)
            if not text:
                raise StopIteration
            while len(chunk) == MAX_ROW_CHARACTERS and chunk[-1] not in "\r\n":
                text, chunk = "", self._text.readline(MAX_ROW_CHARACTERS)
        except _READ_ERRORS as error:
            raise InputError(f"The file is corrupt after line {self._line_number}: {error}") from error
        self._line_number += 1
        return Line(self._line_number, text)

    def unread_lines(self, lines: list[Line]) -> None:
        self._pending.extendleft(reversed(lines))
