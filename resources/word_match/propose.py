"""Proposes Word Match puzzles, for a reader to choose from.

`uv run python -m resources.word_match.propose [COUNT]` prints COUNT candidates for each level.
Any choice of them can join puzzles.tsv: no answers repeat and no word is used too often.
"""

import sys
from collections import Counter
from random import Random

from wordhive.games.word_match.bundled_puzzles import MOST_USES, bundled_recipes
from wordhive.games.word_match.making import LEVELS, candidates
from wordhive.solver.search import match_playable
from wordhive.words.bundled import Bundled, bundled_list, key_set
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Index
from wordhive.words.inflection import bases

EXAM_WORDS_WANTED = {1: 0, 2: 0, 3: 1, 4: 1, 5: 2}
RAREST_RANK = {1: 5500, 2: 11000}


def main(count: int) -> None:
    small = Dictionary(Index.build(bundled_list(Bundled.SMALL)), bundled=True)
    ranks = {key: rank for rank, key in enumerate(small.words(small.playable))}
    exam = key_set("curation/exam-words")
    inflected = {
        key for key in ranks if not key.endswith("er") and any(b in ranks for b in bases(key))
    }
    taken = {
        frozenset(small.words(match_playable(small, row.template, row.excluded)))
        for row in bundled_recipes()
    }
    uses = Counter(key for answers in taken for key in answers)
    print("level\ttemplate\texcluded\tanswers")
    for level in LEVELS:
        rarest = RAREST_RANK.get(level, len(ranks))
        seeds = [k for k, rank in ranks.items() if rank < rarest and (level < 3 or k in exam)]
        proposed = 0
        for template, excluded, words in candidates(small, seeds, level, Random(level)):
            answers = frozenset(words)
            if (
                len(answers & exam) >= EXAM_WORDS_WANTED[level]
                and answers.isdisjoint(inflected)
                and all(ranks[key] < rarest and uses[key] < MOST_USES - 1 for key in answers)
                and all(2 * len(answers & other) <= len(answers) for other in taken)
            ):
                taken.add(answers)
                uses.update(answers)
                print(level, template, excluded, " ".join(sorted(answers)), sep="\t")
                if (proposed := proposed + 1) == count:
                    break


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
