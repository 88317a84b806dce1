"""The oracle: one word at a time, by backtracking, sharing no code with the index."""

import re
from collections import Counter

VOWELS = "aeiou"


def fits(word, template, excluded="", crossword=False, hangman=False):
    symbols = re.findall(r"\[[^]]*\]|.", template or "*")
    only, letters = excluded.startswith("^"), excluded.lstrip("^")

    def allowed(letter):
        if hangman and letter in symbols:
            return False
        return (letter in letters) == only

    def step(at, rest, digits):
        if at == len(symbols):
            return not rest
        symbol = symbols[at]
        if symbol in "*+" or (symbol == "?" and not crossword):
            least, most = int(symbol == "+"), 1 if symbol == "?" else len(rest)
            return any(
                all(map(allowed, rest[:taken])) and step(at + 1, rest[taken:], digits)
                for taken in range(least, min(most, len(rest)) + 1)
            )
        if not rest:
            return False
        letter = rest[0]
        if symbol.isalpha():
            return letter == symbol and step(at + 1, rest[1:], digits)
        if symbol.isdigit():
            if digits.get(symbol, letter) != letter:
                return False
            if symbol not in digits and letter in digits.values():
                return False
            digits = {**digits, symbol: letter}
        elif not _is_in(letter, symbol):
            return False
        return allowed(letter) and step(at + 1, rest[1:], digits)

    return step(0, word, {})


def _is_in(letter, symbol):
    if symbol in "@#":
        return (letter in VOWELS) == (symbol == "@")
    return symbol in "_.?" or bool(re.fullmatch(symbol.replace("!", "^"), letter))


def passes(spelling, score, query):
    """Every condition of a query but its meaning."""
    word = spelling.lower().replace(" ", "")
    held = Counter(word)

    def lacking(tiles):
        return (held - Counter(tiles)).total()

    checks = [
        fits(word, query.template, query.excluded, query.crossword, query.hangman),
        query.min_score is None or score >= query.min_score,
        query.names or spelling.islower(),
        query.phrases or " " not in spelling,
    ]
    if tiles := query.anagram:
        checks.append(len(word) == len(tiles) and lacking(tiles) <= tiles.count("_"))
    if tiles := query.rack:
        checks.append(lacking(tiles) <= tiles.count("_"))
    if tiles := query.containing:
        checks.append(len(word) >= len(tiles) and Counter(tiles.replace("_", "")) <= held)
    if "," in query.length:
        checks.append(",".join(str(len(part)) for part in spelling.split()) == query.length)
    elif query.length:
        ends = [int(end) for end in query.length.split("-")]
        checks.append(ends[0] <= len(word) <= ends[-1])
    return all(checks)
