"""Lists with nothing but words: one a line, several a line, and personal dictionaries."""

import re
from collections.abc import Iterator

from wordhive.words.job import Job
from wordhive.words.reading.batches import Batch
from wordhive.words.reading.formats.cells import DELIMITERS
from wordhive.words.reading.limits import Refused, check_count
from wordhive.words.reading.text import Text

_REMARK = re.compile(r"(?<=\S)(?: *\t| +# | +// |;\d).*")
_PIECE = 2**16


def read_lines(text: Text, job: Job) -> Iterator[Batch]:
    for block in text.each_block(job):
        if any(mark in block for mark in "\t#/;"):
            block = _REMARK.sub("", block)
        yield Batch(block.split("\n"))


def separator_in(sample: list[str]) -> str:
    """What parts the words of a line. A comma at the end of one parts nothing."""
    joined = "\n".join(line.strip(DELIMITERS + " ") for line in sample)
    best = max(DELIMITERS, key=joined.count)
    return best if 4 * joined.count(best) > joined.count(" ") else " "


def read_separated(text: Text, job: Job) -> Iterator[Batch]:
    separator = separator_in(text.sample())
    check_count(sum(_fewest_words(block, separator) for block in text.each_block(job)))
    for block in text.each_block(job):
        start = 0
        while start < len(block):  # One line can be the whole file.
            job.step("Reading", start / len(block) if len(block) > 2 * _PIECE else None)
            end = block.find(separator, start + _PIECE) + 1 or len(block)
            yield Batch(block[start:end].replace(separator, "\n").split("\n"))
            start = end


def _fewest_words(block: str, separator: str) -> int:
    is_padded = "" in map(str.strip, block[:_PIECE].split(separator)[1:-1])
    return 0 if is_padded else block.count(separator) - 1


def is_personal(text: Text) -> bool:
    return bool(text.blocks) and text.blocks[0].startswith(("personal_ws-", "OOoUserDict"))


def read_personal(text: Text, job: Job) -> Iterator[Batch]:
    head = [line.strip() for line in text.head()]
    if not (head and head[0].startswith("OOoUserDict")):
        yield from read_lines(text.without_first(is_personal(text)), job)
        return
    header = head[: head.index("---") + 1] if "---" in head else head[:1]
    if "type: negative" in header:
        raise Refused("it is LibreOffice's list of words to avoid")
    for block in text.without_first(len(header)).each_block(job):
        # `=` and brackets show where a word may be hyphenated.
        yield Batch(re.sub(r"==.*|=|\[\w{0,9}\]", "", block).split("\n"))
