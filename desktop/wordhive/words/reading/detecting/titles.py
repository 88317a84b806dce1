"""Where a list starts and ends, between any title or licence and any signature."""

import re
from collections import Counter

from wordhive.words.reading.detecting.sampling import case_of, share
from wordhive.words.reading.formats.cells import DELIMITERS, find_delimiter
from wordhive.words.reading.formats.numbers import is_number
from wordhive.words.reading.text import Text

_RULE = re.compile(r"[-=_*~+ ]{3,}")
_TITLE_WORDS = re.compile(
    r"\b(words?|wordlist|list|dictionary|vocabulary|glossary|lexicon|copyright|version|generated"
    r"|exported|report)\b|©|https?://|:$|\(\d{4}\)|\d{4}-\d\d-\d\d",
    re.IGNORECASE,
)
_SIGNS_OFF = re.compile(
    r"https?://|www\.|\w@\w|©|\b(compiled|created|made|collected|maintained) by\b"
    r"|\bcopyright .*\d|^(source|last updated|total)\b.*[:\d]"
    r"|^sent from |^(regards|thanks|cheers|best|sincerely)\b.*,$",
    re.IGNORECASE,
)
_LONGEST_SIGNATURE = 12
_PADDING = DELIMITERS + ' "'


def without_title(text: Text, skipped: Counter[str]) -> Text:
    head = [line.strip(_PADDING) for line in text.head()]
    sample = [line for padded in text.sample() if (line := padded.strip(_PADDING))]
    length = _title_length(head, sample)
    skipped["titles"] += sum(map(bool, head[:length]))
    return text.without_first(length)


def without_signature(text: Text, skipped: Counter[str]) -> Text:
    """Below a list of single words, a few lines of prose or an address are no part of it."""
    lines = text.blocks[-1].split("\n") if text.blocks else []
    for start in range(max(0, len(lines) - _LONGEST_SIGNATURE), len(lines)):
        rest = list(filter(str.strip, lines[start:]))
        is_set_off = (
            not lines[start].strip()
            or _RULE.fullmatch(lines[start])
            or lines[start].strip() == "--"
        )
        if (
            rest
            and (is_set_off or _is_prose(rest[0]))
            and share(_is_prose, rest) >= (0.3 if is_set_off else 0.6)
        ):
            body = Text([*text.blocks[:-1], "\n".join(lines[:start]).rstrip("\n")])
            sample = body.sample()
            if (
                len(sample) > len(rest)
                and share(_is_prose, sample) < 0.02
                and share(_has_space, sample) < 0.2
            ):
                skipped["titles"] += len(rest)
                return body
    return text


def _has_space(line: str) -> bool:
    return " " in line.strip()


def _is_prose(line: str) -> bool:
    is_sentence = line.count(" ") > 2 and line[:1].isupper() and line.rstrip()[-1] in ".!)"
    return is_sentence or bool(_SIGNS_OFF.search(line))


def _title_length(head: list[str], sample: list[str]) -> int:
    shapes = list(map(_shape, sample))
    delimiter = find_delimiter(sample[1:])
    is_double_spaced = len(head) > 4 and all(head[:-1:2]) and not any(head[1::2])
    length = 0
    for end, line in enumerate(head):
        is_break = not line or _RULE.fullmatch(line)
        if not is_break and end > length:
            continue
        passed = sum(map(bool, head[: end + 1]))
        body = _Body(sample[passed:], shapes[passed:], delimiter)
        paragraph = head[length:end]
        if is_break and not paragraph:
            length = end + 1
        elif not body.lines:
            break
        elif not is_break:
            length += body.is_announced_by(line)
        elif is_double_spaced:
            break
        elif share(body.could_follow, paragraph) >= 0.5 or (line and len(paragraph) == 1):
            length = end + 1
        else:
            break
    return length


def _shape(line: str) -> tuple[object, ...]:
    first, *rest = re.split(f"[\\s{DELIMITERS}]+", line)
    return is_number(first), case_of(first), min(len(rest), 2), bool(rest) and is_number(rest[-1])


class _Body:
    """The lines below a possible title. A title is a line that looks unlike them."""

    def __init__(
        self, lines: list[str], shapes: list[tuple[object, ...]], delimiter: str | None
    ) -> None:
        self._delimiter = delimiter
        self.lines = lines
        self._shapes = shapes

    def could_follow(self, line: str) -> bool:
        """For a line set off by a blank line or a rule."""
        words = len(line.split())
        is_prose = words > 3 or (words > 1 and not line.islower())
        return bool(is_prose or _TITLE_WORDS.search(line)) and self._is_unlike(line)

    def is_announced_by(self, line: str) -> bool:
        """For a line directly above the list, where a name or a phrase could also stand."""
        words = len(line.split())
        if not self._is_unlike(line):
            return False
        if words == 1:
            is_heading = line.lower() in ("word", "words", "wordlist")
            return line.endswith(":") or (is_heading and not self._has_case_of(line))
        numbered = share(lambda shape: shape[0] or shape[3], self._shapes) > 0.9
        return bool(words > 5 or _TITLE_WORDS.search(line)) and (numbered or not line.islower())

    def _is_unlike(self, line: str) -> bool:
        mark, shape = self._delimiter, _shape(line)
        if is_number(line) or (mark and self._is_row(line, mark)):
            return False
        is_table = mark and share(lambda other: mark in other, self.lines) > 0.9
        return bool(is_table) or share(lambda other: other == shape, self._shapes) < 0.05

    def _is_row(self, line: str, mark: str) -> bool:
        """Column headings are left for the table's reader."""
        is_prose = ", " in line and mark == "," and not any(", " in row for row in self.lines)
        return mark in line and not is_prose

    def _has_case_of(self, line: str) -> bool:
        return share(lambda other: case_of(other) == case_of(line), self.lines) > 0.2
