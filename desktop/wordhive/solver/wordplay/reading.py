"""Reads an equation, and points at what is wrong with it."""

import re
import unicodedata
from itertools import combinations

from wordhive.solver.query import QueryError
from wordhive.solver.template import MAX_SYMBOLS, Slot, SlotKind, parse_template, shown
from wordhive.solver.wordplay.equation import (
    Equation,
    Gap,
    Jumble,
    Piece,
    Shape,
    Term,
    Use,
    span,
    uses_in,
)
from wordhive.words.letters import MAX_LETTERS, fold, is_letter

MOST_TERMS = 8
_GAPS = {".": Gap(1, 1), "_": Gap(1, 1), "*": Gap(0, MAX_LETTERS), "+": Gap(1, MAX_LETTERS)}
_SIZES = re.compile(r"([0-9]{1,3})?(-)?([0-9]{1,3})?")
_ADVICE = {
    "?": "Use . for one letter, or * for any number.",
    "~": "It goes before a capital, as in ~A.",
    "/": "It goes before small letters, as in /abc.",
    ",": "Part the words with ;.",
}


def read_equation(text: str, distinct: str = "") -> Equation:
    if len(text) > 2 * MAX_SYMBOLS:
        raise QueryError(f"The equation is too long: at most {2 * MAX_SYMBOLS}.", "equation")
    return _Reader(unicodedata.normalize("NFC", text), distinct).equation()


class _Reader:
    """Spaces are dropped, and each sign that is left remembers where it was typed."""

    def __init__(self, text: str, distinct: str) -> None:
        signs = [
            (place, sign)
            for place, typed in enumerate(text.replace("–", "-"))
            for sign in (typed if is_letter(typed) else unicodedata.normalize("NFKC", typed))
            if not sign.isspace() and sign not in "'’"
        ]
        self._text = "".join(sign for _, sign in signs)
        self._places = [place for place, _ in signs] + [len(text.rstrip())]
        self._distinct = distinct
        self._terms: list[Term] = []
        self._shapes: list[Shape] = []
        self._unequal: list[tuple[Use, Use]] = []
        self._ruled: dict[str, int] = {}

    def equation(self) -> Equation:
        for part in re.finditer("[^;]+", self._text):
            self._read_part(*part.span())
        if not self._terms:
            raise QueryError("An equation needs a word to look for, such as A~A.", "equation")
        names = dict.fromkeys(use.name for term in self._terms for use in uses_in(term))
        for name, at in self._ruled.items():
            if name not in names:
                raise self._problem(name, at, "is in no word")
        sizes = {name: self._sizes_of(name) for name in names}
        return Equation(tuple(self._terms), tuple(self._shapes), tuple(self._unequal), sizes)

    def _sizes_of(self, name: str) -> range:
        """One letter or more, unless a rule of its own says otherwise."""
        own = [s for s in self._shapes if [use.name for use in s.uses] == [name]]
        least = max((shape.least for shape in own), default=1)
        return range(least, min((shape.most for shape in own), default=MAX_LETTERS) + 1)

    def _read_part(self, start: int, stop: int) -> None:
        part = self._text[start:stop]
        if part.startswith("|"):
            if not (rule := re.match(r"\|[^|]*(\|)(<=|>=|[=<>])", part)):
                raise self._problem("The length", start, "should look like |A|=3 or |AB|=2-4")
            uses = self._uses(start + 1, start + rule.start(1))
            self._shapes.append(Shape(uses, *self._compared(rule[2], start + rule.end(), stop)))
        elif part.startswith("!="):
            if len(uses := self._uses(start + 2, stop)) < 2:
                raise self._problem("!=", start, "needs two variables or more, as in !=AB")
            self._unequal += combinations(uses, 2)
        elif "=" in part:
            sign = start + part.index("=")
            self._shapes.append(self._shape(self._uses(start, sign), sign + 1, stop))
        elif len(self._terms) == MOST_TERMS:
            raise self._problem("The word", start, f"is one too many: at most {MOST_TERMS}")
        else:
            self._terms.append(self._pieces(start, stop))

    def _shape(self, uses: tuple[Use, ...], start: int, stop: int) -> Shape:
        if self._text[start:stop].startswith("("):
            if self._text[stop - 1] != ")":
                raise self._problem("The bracket", start, "is not closed: add a )")
            start, stop = start + 1, stop - 1
        least, most = int(len(uses) == 1), MAX_LETTERS
        if sizes := re.match(r"([0-9-]+)(:|$)", self._text[start:stop]):
            least, most = self._compared("=", start, start + sizes.end(1))
            start += sizes.end()
        elif start == stop:
            raise self._problem("The pattern", start, "is missing: try A=(3-5:g*)")
        pattern = self._pieces(start, stop)
        for piece in pattern:
            if isinstance(piece, Use) or (isinstance(piece, Slot) and not piece.width):
                raise self._problem("The pattern", start, "takes no capitals or hyphens")
            if isinstance(piece, Jumble) and len(pattern) > 1:
                raise self._problem("The pattern", start, "can be an anagram only as a whole")
        if spans := [span(piece, lambda _: range(0)) for piece in pattern]:
            least = max(least, sum(each.start for each in spans))
            most = min(most, sum(each[-1] for each in spans))
        return Shape(uses, least, most, pattern)

    def _compared(self, sign: str, start: int, stop: int) -> tuple[int, int]:
        text = self._text[start:stop]
        sizes = _SIZES.fullmatch(text)
        if (
            not (sizes and (sizes[1] or sizes[3]))
            or (sizes[2] and sign != "=")
            or (sizes[3] and not sizes[2])
        ):
            raise self._problem("The length", start, "should be a number, or a range such as 2-4")
        if sizes[2]:
            least, most = int(sizes[1] or 1), int(sizes[3] or MAX_LETTERS)
            if least > most:
                raise self._problem("The range", start, "runs backwards")
            return least, min(most, MAX_LETTERS)
        size = int(text)
        least = size + (sign == ">") if sign[0] != "<" else 1
        return least, min(MAX_LETTERS, size - (sign == "<") if sign[0] != ">" else MAX_LETTERS)

    def _uses(self, start: int, stop: int) -> tuple[Use, ...]:
        uses = uses_in(pieces := self._pieces(start, stop))
        if not uses or len(uses) < len(pieces):
            raise self._problem("The condition", start, "should name variables, in capitals")
        for use in uses:
            self._ruled.setdefault(use.name, self._text.index(use.name, start))
        return tuple(uses)

    def _pieces(self, start: int, stop: int) -> Term:
        pieces: list[Piece] = []
        while start < stop:
            new, start = self._next_pieces(start, stop)
            pieces += new
        return tuple(pieces)

    def _next_pieces(self, at: int, stop: int) -> tuple[list[Piece], int]:
        sign, rest = self._text[at], self._text[at + 1 : stop]
        if sign.isupper():
            return [Use(sign)], at + 1
        if sign == "~" and rest[:1].isupper():
            return [Use(rest[0], is_reversed=True)], at + 2
        if sign in _GAPS:
            return [_GAPS[sign]], at + 1
        if sign == "-":
            return [Slot(0, SlotKind.BREAK)], at + 1
        if sign == "/":
            size = next((n for n, c in enumerate(rest) if not _is_small(c)), len(rest))
            if letters := fold(rest[:size], self._distinct):
                return [Jumble(letters)], at + 1 + size
        if sign in "[@#" or is_letter(sign):
            small = next((n for n, c in enumerate(rest) if not _is_small(c)), len(rest))
            end = at + 1 + ((rest.find("]") + 1 or len(rest)) if sign == "[" else small)
            return list(self._slots(at, end)), end
        advice = _ADVICE.get(sign, "Use capitals for variables, and small letters for themselves.")
        place = self._places[at]
        message = f"Unknown symbol {shown(sign)} at position {place + 1}. {advice}"
        raise QueryError(message, "equation", place)

    def _slots(self, start: int, stop: int) -> list[Slot]:
        """As in a template. It is padded, so that errors give its place in the equation."""
        text = " " * self._places[start] + self._text[start:stop]
        try:
            return parse_template(text, self._distinct).blocks[0].slots
        except QueryError as error:
            raise QueryError(str(error), "equation", error.place) from None

    def _problem(self, what: str, at: int, fault: str) -> QueryError:
        place = self._places[at]
        return QueryError(f"{what} at position {place + 1} {fault}.", "equation", place)


def _is_small(character: str) -> bool:
    return is_letter(character) and not character.isupper()
