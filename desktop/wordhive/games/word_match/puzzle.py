"""A Word Match puzzle: a template with its answers and their hints."""

import re
from typing import NamedTuple

from wordhive.solver.alignment import spelled_positions
from wordhive.solver.describing import span_of
from wordhive.solver.template import Template, parse_template
from wordhive.words.errors import WordhiveError
from wordhive.words.letters import fold, is_letter, lower, upper
from wordhive.words.prose import listed, number, ordinal

WILDCARDS = {
    "_": "one letter",
    "?": "one letter or none",
    "+": "one or more letters",
    "*": "any number of letters, or none",
}
MOST_ANSWERS = 8
LONGEST_TEMPLATE = 24
# Chat programs turn _ and * into italics, so a code spells wildcards with digits.
_CODED = "_?+*", "1234"


class Puzzle(NamedTuple):
    level: int
    """0 for a shared template that is none of the crafted ones. It earns no points."""
    template: str
    excluded: str
    answers: list[str]
    hints: list[str]
    dictionary: str
    """The list's title when the puzzle was made."""
    crafted: bool = False
    distinct: str = ""
    list_id: str = ""

    @property
    def id(self) -> str:
        made_from = "" if self.crafted else self.list_id or self.dictionary
        return crafted_id(self.template, self.excluded) + made_from

    @property
    def is_sound(self) -> bool:
        return (
            is_game_template(self.template)
            and self.crafted <= self.level <= 5
            and 0 < len(set(self.answers)) == len(self.hints)
            and all(
                spelled_positions(self._parsed(), self.key(a)) is not None for a in self.answers
            )
        )

    @property
    def code(self) -> str:
        coded = self.template.translate(str.maketrans(*_CODED))
        return upper("-".join(filter(None, ["match", coded, self.excluded])))

    @property
    def explanation(self) -> str:
        count = len(self.answers)
        goal = {1: "Find the word", 2: "Find both words"}.get(
            count, f"Find all {number(count)} words"
        )
        meanings = [f"{s} is {meaning}" for s, meaning in WILDCARDS.items() if s in self.template]
        text = f"{goal}. Each {'; '.join(meanings)}." if meanings else f"{goal}."
        return (
            f"{text} No {listed(map(upper, self.excluded), 'or')} in the blanks."
            if self.excluded
            else text
        )

    def key(self, word: str) -> str:
        return fold(word, self.distinct)

    def blanks_in(self, answer: str) -> list[int]:
        key = self.key(answer)
        spelled = spelled_positions(self._parsed(), key) or []
        return [position for position in range(len(key)) if position not in spelled]

    def misfit(self, key: str) -> str:
        """Where a word parts from the template; empty if it does not."""
        template = self._parsed()
        if not template.shortest <= len(key) <= template.longest:
            wanted = span_of(max(1, template.shortest), template.longest)
            return f"does not fit: it needs {wanted}, not {number(len(key))}"
        if spelled_positions(template, key) is None:
            return f"does not fit: {_first_clash(template, key)}"
        if used := [c for c in self.excluded if key.count(c) > template.spelled.count(c)]:
            return f"uses an excluded letter: no blank may be {listed(map(upper, used), 'or')}"
        return ""

    def _parsed(self) -> Template:
        return parse_template(self.template, self.distinct)


def crafted_id(template: str, excluded: str) -> str:
    return f"{template}/{excluded}/"


def is_game_template(template: str) -> bool:
    plain = all(symbol in WILDCARDS or is_letter(symbol) for symbol in template)
    return plain and 0 < len(template) <= LONGEST_TEMPLATE


def read_code(text: str) -> tuple[str, str]:
    """The template and excluded letters of a share code anywhere in a pasted message."""
    if code := re.search(r"\bmatch-(\w+)(?:-([^\W\d_]+))?", lower(text)):
        template = code[1].translate(str.maketrans(*reversed(_CODED)))
        if is_game_template(template):
            return template, code[2] or ""
    raise WordhiveError("That is not a Word Match code. One looks like MATCH-1HOT1.")


def _first_clash(template: Template, key: str) -> str:
    first, *later = template.blocks
    anchored = [(slot.offset, slot.value) for slot in first.slots]
    for slot in later[-1].slots if later else []:
        anchored.append((slot.offset + len(key) - template.shortest, slot.value))
    for position, letter in anchored:
        if key[position] != letter:
            return f"its {ordinal(position)} letter should be {upper(letter)}"
    symbols = "".join(template.symbols)
    run = next(
        run
        for run in re.finditer(r"[^_?+*]+", symbols)
        if run.end() == len(symbols.rstrip("_?+*"))
        or spelled_positions(parse_template(symbols[: run.end()] + "*", symbols), key) is None
    )
    return f"it has no {upper(run[0])} where the template has it"
