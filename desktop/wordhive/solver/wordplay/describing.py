"""Reads an equation back in plain English."""

from wordhive.solver.template import Slot, SlotKind
from wordhive.solver.wordplay.equation import Equation, Gap, Jumble, Piece, Use
from wordhive.words.letters import MAX_LETTERS, written
from wordhive.words.prose import spelled_count


def describe_equation(equation: Equation) -> str:
    """Its words alone: the conditions are plain as they are typed."""
    words = [" + ".join(_names(term)) for term in equation.terms]
    return f"{spelled_count(len(words), 'listed word')}: {written('; '.join(words))}"


def _names(term: tuple[Piece, ...]) -> list[str]:
    names: list[str] = []
    for piece in term:
        if not (isinstance(piece, Slot) and piece.kind is SlotKind.LETTER):
            names.append(_name(piece))
        elif names and names[-1].startswith("“"):
            names[-1] = f"{names[-1][:-1]}{piece.value}”"
        else:
            names.append(f"“{piece.value}”")
    return names


def _name(piece: Piece) -> str:
    match piece:
        case Use(name, is_reversed):
            return name + " reversed" * is_reversed
        case Gap(least, most):
            return "a letter" if most < MAX_LETTERS else "some letters" if least else "anything"
        case Jumble(letters):
            return f"an anagram of “{letters}”"
    return piece.name
