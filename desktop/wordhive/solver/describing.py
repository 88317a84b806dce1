"""Reads a query back in plain English."""

from wordhive.solver.conditions import Conditions, Tiles
from wordhive.solver.query import Mode
from wordhive.solver.template import Block, Slot, SlotKind, Template
from wordhive.solver.wordle import GREY, Turn, contradiction
from wordhive.words.dictionary import Dictionary
from wordhive.words.letters import MAX_LETTERS, upper
from wordhive.words.prose import listed, number, ordinal, sentence, spelled_count


def describe(conditions: Conditions) -> str:
    query, template, only, letters, anagram, rack, containing, length, clue = conditions[:9]
    parts = [_shape(template, conditions.lengths)]
    if conditions.equation:
        from wordhive.solver.wordplay.describing import describe_equation

        first = [] if parts == ["any length"] else [f"the first: {parts[0]}"]
        parts = [describe_equation(conditions.equation), *first]
    if query.mode is Mode.HANGMAN:  # The tiles say the rest.
        parts, only, letters, query = [], False, "", query._replace(hangman=False)
    elif len(template.words) > 1:
        parts.append(_words(template))
    elif conditions.preferred:
        parts.append(f"{_words(conditions.preferred)} come first")
    if conditions.turns:
        parts.append(contradiction(conditions.turns)[:-1] or _colours(conditions.turns))
    if length.enumeration:
        parts.append(f"words of {listed(map(number, length.enumeration))} letters")
    if letters or only:
        names = listed([*map(upper, letters)] or ["nothing"], "and" if only else "or")
        parts.append(f"{'only' if only else 'no'} {names} in the blanks")
    if query.hangman:
        parts.append("no revealed letter is in a blank")
    if anagram:
        several = f" in {number(query.words)} words" if query.words > 1 else ""
        parts.append(f"an anagram of {_tiles(anagram)}{several}")
    if rack:
        parts.append(f"made from some of {_tiles(rack)}")
    if containing:
        parts.append(f"containing {_tiles(containing)}")
    if clue:
        parts.append(f"meaning “{clue}”")
    if query.min_score is not None:
        parts.append(f"scoring {query.min_score:g} or more")
    if left_out := ["names"] * (not query.names) + ["phrases"] * (not query.phrases):
        parts.append(f"no {listed(left_out, 'or')}")
    return " ".join(map(sentence, parts))


def _words(template: Template) -> str:
    if template.shortest < template.longest:
        return spelled_count(len(template.words), "word")
    return f"words of {listed(number(len(word)) for word in template.words)} letters"


def _colours(turns: tuple[Turn, ...]) -> str:
    tiles = [(c, colour) for turn in turns for c, colour in zip(*turn, strict=True)]
    held = dict.fromkeys(letter for letter, colour in tiles if colour != GREY)
    lacked = sorted({letter for letter, _ in tiles}.difference(held))
    having = [f"with {listed(map(upper, held))}"] if held else []
    return "; ".join(having + ([f"no {listed(map(upper, lacked), 'or')}"] if lacked else []))


def no_match(dictionary: Dictionary, conditions: Conditions) -> str:
    has_phrases = any(group.flags.phrases for group in dictionary.index.groups.values())
    advice = "It has no phrases; Unabridged has." * (conditions.wants_phrases and not has_phrases)
    advice = advice or contradiction(conditions.turns)
    return f"No word in {dictionary.title} matches. {advice}".strip()


def span_of(shortest: int, longest: int) -> str:
    if shortest == longest:
        return spelled_count(shortest, "letter")
    if longest >= MAX_LETTERS:
        return "any length" if shortest <= 1 else f"{number(shortest)} or more letters"
    joiner = "or" if longest == shortest + 1 else "to"
    return f"{number(shortest)} {joiner} {number(longest)} letters"


def _shape(template: Template, lengths: range) -> str:
    shortest, longest = lengths.start, lengths.stop - 1
    if shortest > longest:
        too_long = shortest > MAX_LETTERS
        return (
            f"no word has over {MAX_LETTERS} letters" if too_long else "no length fits all of this"
        )
    first, *floating = (
        block._replace(slots=[slot for slot in block.slots if slot.width])
        for block in template.blocks
    )
    last = floating.pop() if floating else Block(0, [])
    if len(template.spelled) == template.longest:
        return f"exactly {upper(template.spelled)}"
    clauses = []
    if runs := _runs(first.slots):
        if first.slots[0].offset or len(runs) > 1:
            clauses.append(f"with {_by_position(first.slots)}")
        else:
            clauses.append(f"starting with {runs[0]}")
    if middle := [run for block in floating for run in _runs(block.slots)]:
        clauses.append(f"{'then' if clauses else 'containing'} {', then '.join(middle)}")
    if last.slots:
        clauses.append(_ending(last.slots, template.shortest))
    text = ", ".join([span_of(shortest, longest), *clauses])
    if any(symbol.isdigit() for symbol in template.symbols):
        text += ". Each digit is its own letter"
    return text


def _ending(slots: list[Slot], width: int) -> str:
    after = width - 1 - slots[-1].offset
    tail = f" and {spelled_count(after, 'more letter')}" if after else ""
    return f"ending in {', then '.join(_runs(slots))}{tail}"


def _by_position(slots: list[Slot]) -> str:
    places: dict[str, list[str]] = {}
    for slot in slots:
        places.setdefault(slot.name, []).append(ordinal(slot.offset))
    return ", ".join(f"{name} {listed(where)}" for name, where in places.items())


def _runs(slots: list[Slot]) -> list[str]:
    """Slots named in turn, with neighbouring letters joined."""
    runs: list[str] = []
    for before, slot in zip([None, *slots], slots, strict=False):
        gap = slot.offset - before.offset - 1 if before else 0
        if before and not gap and before.kind == slot.kind is SlotKind.LETTER:
            runs[-1] += slot.name
        else:
            runs += [spelled_count(gap, "letter")] * bool(gap) + [slot.name]
    return runs


def _tiles(tiles: Tiles) -> str:
    blanks = [spelled_count(tiles.blanks, "blank")] * bool(tiles.blanks)
    return listed([upper(tiles.letters)] * bool(tiles.letters) + blanks)
