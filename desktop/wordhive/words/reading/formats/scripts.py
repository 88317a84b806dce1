"""Arrays assigned in JavaScript or Python, rewritten as JSON. Nothing is run."""

import re
from collections.abc import Iterator

from wordhive.words.job import Job

_COMMENT = r"(?://|#).*|/\*[\s\S]*?(?:\*/|\Z)"
# Atomic groups, since Python before 3.11.5 gets a possessive repeat of a group wrong.
_GAP = rf"(?>(?:\s+|{_COMMENT})*)"
_PREAMBLE = (
    rf"""(?>(?:{_GAP}(?:```.*|\"\"\"[\s\S]*?\"\"\"|["']use strict.*|(?:import|from) .*))*)"""
)
_TARGET = (
    r"(?:export +default|(?>(?:(?:export|const|let|var) +)*)[\w$.]++"
    r"(?: *:[\w \[\]<>,.{}:;|]{1,80})? *=)"
    r"\s*(?:(?:new +Set|Object\.freeze|frozenset|set)\()?"
)
_OPENING = rf"""(?=(?:[\[({{]{_GAP}){{1,3}}["'`]|\[{_GAP}\{{|\{{{_GAP}\w+:)"""
# What Python prints for a list is an array in single quotes, with no name.
_START = re.compile(rf"{_PREAMBLE}{_GAP}(?:{_TARGET}{_OPENING}|(?=[\[{{]\s*'))")
_NEXT = re.compile(rf"(?:^|[;,])[ \t]*+{_TARGET}{_OPENING}", re.MULTILINE)
_TOKEN = re.compile(
    rf"""(?P<quote>["'`])(?P<string>(?>(?:\\.|(?!(?P=quote))[^\\\n])*))(?P=quote)"""
    rf"|(?P<ignored>{_COMMENT}|,(?={_GAP}[\])}}]))"
    r"|(?P<key>[\w$]++(?= *:))|[\w.]+|\s+|."
)
_IN_STRING = re.compile(r'\\x(\w\w)|\\.|"')
_AS_JSON = {"(": "[", ")": "]", "None": "null", "True": "true", "False": "false"}
_SET = re.compile(rf"""\{{{_GAP}(["'])(?>(?:\\.|(?!\1).)*)\1{_GAP}[,}}]""")


def is_script(start: str) -> bool:
    return bool(_START.match(start))


def as_json(script: str, job: Job) -> str:
    """Each assigned value in turn, on its own lines still, so that an error can name one."""
    pieces, place = [], 0
    found = _START.match(script)
    while found:
        pieces.append("\n" * script.count("\n", place, found.end()))
        for piece, end in job.watch(_value(script, found.end())):
            pieces.append(piece)
            place = end
        found = _NEXT.search(script, place)
    return "".join(pieces)


def _value(script: str, start: int) -> Iterator[tuple[str, int]]:
    """Each token as JSON, and where it ends, up to the bracket that closes the first."""
    closers = []
    for token in _TOKEN.finditer(script, start):
        piece = _AS_JSON.get(token[0], token[0])
        if token["quote"]:
            piece = f'"{_IN_STRING.sub(_escaped, token["string"])}"'
        elif token["key"]:
            piece = f'"{token[0]}"'
        elif token["ignored"]:
            piece = "\n" * piece.count("\n")
        elif piece in ("[", "{"):
            piece = "[" if _SET.match(script, token.start()) else piece
            closers.append("]" if piece == "[" else "}")
        elif piece in ("]", "}"):
            piece = closers.pop()
        yield piece, token.end()
        if not closers:
            return


def _escaped(found: re.Match[str]) -> str:
    if found[1]:
        return rf"\u00{found[1]}"
    return {'"': r"\"", r"\'": "'", r"\`": "`"}.get(found[0], found[0])
