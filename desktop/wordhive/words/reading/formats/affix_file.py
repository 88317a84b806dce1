"""Reads the parts of a Hunspell .aff file that make words, as Hunspell reads them.

The rest of the file concerns suggestions and compounds.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from wordhive.words.reading.limits import Refused

_WANTED = ("PFX", "SFX", "AF", "FLAG", "IGNORE", "FULLSTRIP", "LANG")
_SPECIAL = ("NEEDAFFIX", "PSEUDOROOT", "CIRCUMFIX", "FORBIDDENWORD", "ONLYINCOMPOUND")
_OF_CONDITION = re.compile(r"\[(\^?)([^\]]*)\]?|.")


class AffixRule(NamedTuple):
    strip: str
    add: str
    condition: tuple[str, ...]
    """A regular expression for each letter."""
    flags: frozenset[str]
    crosses: bool
    """Whether a prefix and a suffix may both be used."""


class AffixFile:
    def __init__(self, lines: Iterable[str], codec: str) -> None:
        self.prefixes: defaultdict[str, list[AffixRule]] = defaultdict(list)
        self.suffixes: defaultdict[str, list[AffixRule]] = defaultdict(list)
        self.special: dict[str, str] = {}
        self._codec = codec
        self._aliases: list[frozenset[str]] = []
        rows = [row for row in map(str.split, lines) if row and row[0] in _WANTED + _SPECIAL]
        settings = {name: "".join(values[:1]) for name, *values in rows}
        self.language, self.may_strip_all = settings.get("LANG", ""), "FULLSTRIP" in settings
        self.ignored = str.maketrans("", "", settings.get("IGNORE", ""))
        self._flag_kind = settings.get("FLAG", "")
        for name in settings.keys() & _SPECIAL:
            self.special[name.replace("PSEUDOROOT", "NEEDAFFIX")] = self._first_flag(settings[name])
        aliases = [row[1:2] for row in rows if row[0] == "AF"][1:]  # The first is their count.
        self._aliases = [self.flags("".join(written)) for written in aliases]
        self._read_rules(row for row in rows if row[0] in ("PFX", "SFX"))

    def flags(self, written: str) -> frozenset[str]:
        if self._aliases and written.isascii() and written.isdigit() and len(written) < 9:
            return (
                self._aliases[int(written) - 1]
                if 0 < int(written) <= len(self._aliases)
                else frozenset()
            )
        return frozenset(self._split(written))

    def leave_out(self, pronouns: str) -> None:
        """The suffixes that add a pronoun: in a block of nothing else, or after a verb's ending."""
        ends_in_one = re.compile(f"(?:{pronouns})$").search
        is_surely_one = re.compile(f"(?:amo|ndo|[mtcvs]e|glie)(?:{pronouns})$").search
        for rules in self.suffixes.values():
            is_all = sum(bool(ends_in_one(rule.add)) for rule in rules) >= 0.97 * len(rules)
            has_one = ends_in_one if is_all else is_surely_one
            if is_all or sum(bool(is_surely_one(rule.add)) for rule in rules) > 4:
                rules[:] = [rule for rule in rules if not has_one(rule.add)]

    def _split(self, written: str) -> list[str]:
        if self._flag_kind == "num":
            return [number.lstrip("0") for number in re.findall("[0-9]+", written)]
        if self._flag_kind != "UTF-8" and not written.isascii():  # Flags are then bytes.
            written = written.encode(
                self._codec, "surrogateescape" if self._codec == "utf-8" else "replace"
            ).decode("latin-1")
        return re.findall(".." if self._flag_kind == "long" else ".", written)

    def _first_flag(self, written: str) -> str:
        return "".join(self._split(written)[:1])

    def _read_rules(self, rows: Iterator[list[str]]) -> None:
        """A block that repeats a flag adds to the earlier one."""
        block, left, crosses = ["", ""], 0, False
        for row in rows:
            if len(row) < 4:
                raise Refused("its affix (.aff) file is damaged")
            is_heading = row[2] in ("Y", "N") and row[3].isascii() and row[3].isdigit()
            if is_heading and (left <= 0 or row[:2] != block):
                block, left, crosses = row[:2], int(row[3][:9]), row[2] == "Y"
            elif row[:2] != block:
                if row[2] in ("Y", "N"):
                    raise Refused("its affix (.aff) file is damaged")
            else:
                left -= 1
                add, _, flags = row[3].partition("/")
                strip, add = ("" if t == "0" else t.translate(self.ignored) for t in (row[2], add))
                rule = AffixRule(
                    strip, add, _condition("".join(row[4:5])), self.flags(flags), crosses
                )
                rules = self.prefixes if row[0] == "PFX" else self.suffixes
                rules[self._first_flag(row[1])].append(rule)


@cache
def _condition(written: str) -> tuple[str, ...]:
    """Only . and [ ] mean anything in one: a ( or a * is itself."""

    def expression(found: re.Match[str]) -> str:
        if found[2] is None:
            return "." if found[0] == "." else re.escape(found[0])
        return f"[{found[1]}{re.escape(found[2])}]" if found[2] else "." if found[1] else "(?!)"

    is_none = written == "." or written.startswith("#")
    return () if is_none else tuple(map(expression, _OF_CONDITION.finditer(written)))
