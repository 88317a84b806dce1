"""Proposes Word Match puzzles, for a reader to choose from.

`uv run python -m resources.word_match.propose [COUNT]` prints, for each exam word that is in no
puzzle, the COUNT templates whose answers look most alike.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from itertools import combinations, islice, product
from statistics import fmean

from wordhive.games.word_match.bundled_puzzles import MOST_USES, bundled_recipes
from wordhive.games.word_match.making import is_fair
from wordhive.games.word_match.puzzle import MOST_ANSWERS
from wordhive.solver.search import match_playable
from wordhive.words.bundled import Bundled, bundled_list, key_set
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Index
from wordhive.words.inflection import bases

WORTH_OF_COUNT = {2: -0.1, 3: 0.06, 4: 0.1, 5: 0.1, 6: 0.04, 7: 0, 8: -0.04}


def blanks_for(count: int) -> list[str]:
    """Ways to hide so many letters, of which there may be none."""
    if not count:
        return ["", "?"]
    return ["_" * count, "_" * count + "?", "_" * (count - 1) + "??", "+"] if count < 5 else ["+"]


def templates(word: str) -> Iterator[str]:
    """Each keeps one or two unbroken runs of the word, and at least two fifths of it."""
    for a, b, c, d in combinations(range(len(word) + 2), 4):
        first, second = word[a:b], word[c - 1 : d - 1]
        before, gap, after = a, c - 1 - b, len(word) - d + 1
        if (gap or len(first) == 1) and max(3, 0.4 * len(word)) <= len(first + second) < len(word):
            middles = blanks_for(gap) if gap else [""]
            for blanks in product(blanks_for(before), middles, blanks_for(after)):
                if not all(blanks) and "".join(blanks).count("?") < 4:
                    yield blanks[0] + first + blanks[1] + second + blanks[2]


@cache
def likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()


def main(count: int) -> None:
    small = Dictionary(Index.build(bundled_list(Bundled.SMALL)), bundled=True)
    keys = set(small.words(small.playable))
    exam = key_set("curation/exam-words")
    inflected = {k for k in keys - exam if not k.endswith("er") and keys.intersection(bases(k))}
    taken = {
        frozenset(small.words(match_playable(small, row.template, row.excluded)))
        for row in bundled_recipes()
    }
    uses = Counter(key for answers in taken for key in answers)
    unused = exam - set(uses)
    barred = inflected | {key for key in uses if uses[key] >= MOST_USES}

    def worth(template: str, answers: frozenset[str]) -> float:
        alike = fmean(likeness(*pair) for pair in combinations(sorted(answers), 2))
        loose = 0.02 * template.count("?") + 0.04 * template.count("+")
        return alike + WORTH_OF_COUNT[len(answers)] + 0.03 * len(answers & unused) - loose

    for word in sorted(unused):
        best: dict[frozenset[str], tuple[float, int, str]] = {}
        for template in templates(word):
            found = match_playable(small, template)
            if 2 <= sum(map(int.bit_count, found.values())) <= MOST_ANSWERS:
                answers = frozenset(small.words(found))
                if answers not in taken and answers.isdisjoint(barred):
                    offer = worth(template, answers), -len(template.strip("_?+")), template
                    best[answers] = max(offer, best.get(answers, offer))
        fair = (a for a in sorted(best, key=best.__getitem__, reverse=True) if is_fair(sorted(a)))
        for answers in islice(fair, count):
            print(word, best[answers][-1], " ".join(sorted(answers)), sep="\t")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 6)
