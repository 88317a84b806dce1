"""What each piece of evidence adds to the logarithm of an answer's odds.

`benchmarks/clue_weights.py` fits them. With its length known, an answer is likely a crossword's.
"""

from typing import NamedTuple


class Weight(NamedTuple):
    length_known: float
    length_open: float


WEIGHTS = {
    "best text": Weight(8, 8),
    "texts together": Weight(6, 6),
    "mean text": Weight(4, 4),
    "spelling": Weight(3, 3),
    "no text": Weight(0, 0),
    "number of texts": Weight(0, 0),
    "clue in one text": Weight(1, 1),
    "clue in all texts": Weight(2, 2),
    "clue is a text": Weight(1, 1),
    "synonym": Weight(2, 2),
    "synonym of a word": Weight(1, 1),
    "named": Weight(2, 2),
    "named by a word": Weight(1, 1),
    "beside": Weight(2, 2),
    "completing": Weight(2, 2),
    "filling the blank": Weight(5, 5),
    "repeats a word": Weight(-5, -5),
    "built on a word": Weight(-2, -2),
    "inflected": Weight(-0.5, -0.5),
    "inflected unasked": Weight(-4, -4),
    "seems inflected unasked": Weight(-1.5, -1.5),
    "form not the one asked": Weight(-2.5, -2.5),
    "form may be asked": Weight(0, 0),
    "rarity": Weight(-0.4, -0.4),
    "in grids": Weight(0.4, 0.4),
    "ever in grids": Weight(0, 0),
    "easy letters": Weight(1, 1),
    "abbreviation": Weight(-1.5, -1.5),
    "name": Weight(-0.5, -0.5),
    "phrase": Weight(0, 0),
    "foreign": Weight(-1.5, -1.5),
    "the list's own": Weight(2.5, 2.5),
    "abbreviation asked": Weight(4, 4),
    "name asked": Weight(1.5, 1.5),
    "phrase asked": Weight(1, 1),
    "foreign asked": Weight(2, 2),
    "rarity, described": Weight(0, 0),
    "in grids, described": Weight(0, 0),
}
