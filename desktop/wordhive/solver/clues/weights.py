"""What each piece of evidence adds to the logarithm of an answer's odds.

`benchmarks/clue_weights.py` fits them. With its length known, an answer is likely a crossword's.
"""

from typing import NamedTuple


class Weight(NamedTuple):
    length_known: float
    length_open: float


WEIGHTS = {
    "best text": Weight(6.09, 4.89),
    "texts together": Weight(7.21, 9.58),
    "mean text": Weight(7.23, 3.57),
    "spelling": Weight(2.36, 6.46),
    "no text": Weight(-0.24, -1.42),
    "number of texts": Weight(0.11, -0.24),
    "clue in one text": Weight(-1.18, -1.50),
    "clue in all texts": Weight(3.04, 3.13),
    "clue is a text": Weight(-2.71, -2.32),
    "synonym": Weight(1.90, 0.84),
    "synonym of a word": Weight(-0.07, -0.81),
    "named": Weight(3.10, 2.10),
    "named by a word": Weight(1.80, 1.52),
    "beside": Weight(1.93, 1.83),
    "completing": Weight(1.83, 1.81),
    "filling the blank": Weight(6.14, 6.25),
    "repeats a word": Weight(-6.60, -7.26),
    "built on a word": Weight(-3.16, -1.50),
    "inflected, unless asked": Weight(-2.79, -2.82),
    "inflected unasked": Weight(-4.50, -4.57),
    "seems inflected unasked": Weight(-0.44, -0.77),
    "form not the one asked": Weight(-2.50, -2.50),
    "form may be asked": Weight(0.19, 0.46),
    "rarity": Weight(-0.36, -0.65),
    "in grids": Weight(0.76, 0.53),
    "ever in grids": Weight(-1.04, -1.00),
    "easy letters": Weight(0.51, 0.19),
    "abbreviation": Weight(-0.63, -0.20),
    "name": Weight(-0.20, -0.13),
    "phrase": Weight(-0.20, -0.94),
    "foreign": Weight(-2.57, -2.37),
    "the list's own": Weight(2.50, 2.50),
    "abbreviation asked": Weight(11.00, 11.01),
    "abbreviation hinted": Weight(4.17, 4.43),
    "name asked": Weight(1.77, 2.03),
    "phrase asked": Weight(0.41, 0.46),
    "foreign asked": Weight(1.02, 1.19),
    "rarity, described": Weight(-0.50, -0.57),
    "in grids, described": Weight(-0.26, -0.57),
}
