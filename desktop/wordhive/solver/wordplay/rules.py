"""A rule's pattern, as a test of what variables spell."""

import re
from collections.abc import Callable

from wordhive.solver.placing import letters_for
from wordhive.solver.template import SlotKind
from wordhive.solver.wordplay.equation import Gap, Jumble, Term, Use
from wordhive.words.dictionary import Dictionary


def matcher(pattern: Term, dictionary: Dictionary) -> Callable[[str], object]:
    runs = [""]
    for piece in pattern:
        assert not isinstance(piece, Use)
        if isinstance(piece, Jumble):
            letters = sorted(piece.letters)
            return lambda text: sorted(text) == letters
        if isinstance(piece, Gap):
            runs[-1] += "." * piece.least
            runs += [""] * (piece.most > piece.least)
        elif named := re.escape(letters_for(piece, dictionary)):
            runs[-1] += f"[{'^' * (piece.kind is SlotKind.NOT_AMONG)}{named}]"
        else:
            runs[-1] += "." if piece.kind is SlotKind.NOT_AMONG else "(?!)"
    # The first place for a run in the middle is as good as any, so nothing is tried twice.
    middle = "".join(f"(?>.*?{run})" for run in runs[1:-1])
    return re.compile(runs[0] + middle + (f".*{runs[-1]}" if runs[1:] else "")).fullmatch
