"""Text as blocks of whole lines, each small enough for one C call."""

import codecs
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from wordhive.words.job import Job
from wordhive.words.reading.limits import Refused, check_count, check_line

HEAD_LINES = 300
"""How far titles, licences and headings may reach."""

_BLOCK = 2**16
_SAMPLE_LINES = 700
_SAMPLE_WIDTH = 1000
_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x1a", "\x85", "\u2028", "\u2029")
SHEET_ERROR = re.compile(r"#(?:N/A|(?:REF|VALUE|NUM|NULL|DIV/0|SPILL|CALC)!|NAME\?)")
"""What a spreadsheet saves for a formula that failed."""
_COMMENT = re.compile(
    rf"\n[ \t]*(?!{SHEET_ERROR.pattern})(?:#|//|/\*|% |-- |;;;|```|sep=.$|;+ [^;\n]*$).*",
    re.MULTILINE,
)
_BLANK_LINES = re.compile(r"\n\s*\n")


class Text:
    def __init__(self, blocks: list[str]) -> None:
        self.blocks = blocks
        self._sample: list[str] | None = None

    @classmethod
    def from_lines(cls, lines: Iterable[str], job: Job) -> "Text":
        remaining, blocks, count = iter(lines), [], 0
        while batch := list(islice(remaining, 2048)):
            job.step("Reading")
            count += len(batch)
            check_count(count - HEAD_LINES)
            if any(batch):
                blocks.append("\n".join(batch))
        return cls(blocks)

    def head(self) -> list[str]:
        """The first lines, blank ones included."""
        lines = chain.from_iterable(block.split("\n") for block in self.blocks)
        return list(map(_shortened, islice(lines, HEAD_LINES)))

    def sample(self) -> list[str]:
        """The first lines, then lines from all over the file. None is blank."""
        if self._sample is None:
            blocks = self.blocks[:: 1 + len(self.blocks) // 16]
            lines = list(filter(str.strip, "\n".join(blocks).split("\n")))
            spread = lines[HEAD_LINES :: 1 + len(lines) // _SAMPLE_LINES]
            self._sample = list(map(_shortened, lines[:HEAD_LINES] + spread))
        return self._sample

    def with_sample(self, lines: list[str]) -> "Text":
        """The first line stays first, since a table looks there for its headings."""
        text = Text(self.blocks)
        text._sample = list(dict.fromkeys([*self.sample()[:1], *map(_shortened, lines)]))
        return text

    def line_count(self) -> int:
        return sum(block.count("\n") + 1 for block in self.blocks)

    def without_first(self, count: int) -> "Text":
        if not count:
            return self
        for place, block in enumerate(self.blocks):
            lines = block.split("\n", count)
            if len(lines) > count:
                return Text([lines[-1], *self.blocks[place + 1 :]])
            count -= len(lines)
        return Text([])

    def each_block(self, job: Job) -> Iterator[str]:
        for place, block in enumerate(self.blocks):
            job.step("Reading", place / len(self.blocks))
            yield block


def decoded(data: bytes, codec: str, job: Job) -> Iterator[str]:
    """The file's characters, a piece at a time. A byte that makes no sense becomes U+FFFD."""
    decoder = codecs.getincrementaldecoder(codec)("replace")
    for start in range(0, len(data), _BLOCK):
        job.step("Decoding", start / len(data))
        try:
            piece = decoder.decode(data[start : start + _BLOCK], start + _BLOCK >= len(data))
        except UnicodeError as error:
            raise Refused(f"it is not written in {codec}") from error
        yield piece.replace("\ufeff", "")


def text_without_comments(pieces: Iterable[str], skipped: Counter[str]) -> Text:
    blocks: list[str] = []
    count = 0
    for block in _whole_lines(pieces):
        block, comments = _COMMENT.subn("", f"\n{block}")
        skipped["comments"] += comments
        # Blank lines matter only near the top, where they set off a title.
        block = _BLANK_LINES.sub("\n" if blocks else "\n\n", block).strip("\n\0")
        if block and not block.isspace():
            blocks.append(block)
            count += block.count("\n") + 1 - block.count("\n\n")
            check_count(count - HEAD_LINES)
    return Text(blocks)


def _shortened(line: str) -> str:
    return line if len(line) <= _SAMPLE_WIDTH else line.strip()[:_SAMPLE_WIDTH]


def _whole_lines(pieces: Iterable[str]) -> Iterator[str]:
    """Each piece, with the rest of its last line."""
    unfinished: list[str] = []
    for piece in pieces:
        for line_end in _LINE_ENDS:
            piece = piece.replace(line_end, "\n")
        end_of_line, line_end, rest = piece.partition("\n")
        if line_end and unfinished:
            yield "".join([*unfinished, end_of_line])
            unfinished = [rest]
        else:
            unfinished.append(piece)
            check_line(sum(map(len, unfinished)))
    yield "".join(unfinished)
