"""The data that ships with Wordhive."""

from array import array
from bisect import bisect
from enum import StrEnum
from functools import cache
from math import log1p
from pathlib import Path

from wordhive.words.errors import WordhiveError, cause_of
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.letters import fold_all
from wordhive.words.word_list import WordList


class Bundled(StrEnum):
    SMALL = "small"
    LARGE = "large"
    UNABRIDGED = "unabridged"
    BEE = "bee"
    CROSSWORD = "crossword"
    EXTENDED = "extended"
    """Every real word, for telling a rare word from no word. It is not offered as a dictionary."""


NAMES: dict[str, str] = {
    Bundled.SMALL: "common base forms and exam words",
    Bundled.LARGE: "the words of a desk dictionary, with inflections",
    Bundled.UNABRIDGED: "rare words, names and phrases, for crosswords",
    Bundled.BEE: "the words that count in Spelling Bee",
    Bundled.CROSSWORD: "familiar words, names and phrases, scored for setters",
}
RESERVED_NAMES = frozenset(NAMES) - {Bundled.CROSSWORD}
"""Users had lists and files called crossword before one was bundled, so theirs keep the name."""


def data_path(relative: str) -> Path:
    """Data is inside the package when installed or frozen, and at the top of a checkout."""
    package = Path(__file__).parent.parent
    top = package if (package / "dictionaries").is_dir() else package.parent.parent
    return top / relative


def data_lines(relative: str) -> list[str]:
    """The lines of a bundled file, without comments and blank lines."""
    try:
        with data_path(relative).open(encoding="utf-8") as file:
            return [line.rstrip("\n") for line in file if line[0] not in "#\n"]
    except OSError as error:
        raise WordhiveError(
            f"Wordhive's own file {relative} cannot be read: {cause_of(error)}. "
            "Installing Wordhive again will restore it."
        ) from error


def data_rows(relative: str) -> list[list[str]]:
    """The rows of a bundled tab-separated file, without its header."""
    return [line.split("\t") for line in data_lines(relative)[1:]]


def commonness(rank: int) -> int:
    """The score of a bundled word: 100 for *the*, 50 near rank 17,000, 1 for the rarest."""
    return max(1, round(100 - 100 * log1p(rank / 300) / log1p(1_000_000 / 300)))


def bundled_list(name: str, job: Job = UNWATCHED) -> WordList:
    spellings = data_lines(f"dictionaries/{name}.txt")
    scores = array("d")
    if ";" in spellings[0]:
        for chunk in job.chunks(range(len(spellings)), "Reading"):
            for place in chunk:
                spellings[place], _, score_text = spellings[place].partition(";")
                scores.append(float(score_text))
        return WordList(spellings, scores, scored=True, language="en")
    return WordList(spellings, scores_by_rank(len(spellings), job), language="en")


def scores_by_rank(count: int, job: Job) -> "array[float]":
    ranks, scores = range(count), array("d")
    while len(scores) < len(ranks):
        job.step("Reading", len(scores) / len(ranks))
        score = commonness(len(scores))
        run = bisect(ranks, -score, key=lambda rank: -commonness(rank)) - len(scores)
        scores += array("d", [score]) * run
    return scores


def english_ranks() -> dict[str, int]:
    """The rank of each key in `large`, the commonest at 0."""
    ranks: dict[str, int] = {}
    for rank, key in enumerate(_keys("dictionaries/large.txt")):
        ranks.setdefault(key, rank)
    return ranks


@cache
def key_set(name: str) -> frozenset[str]:
    """The keys of a list in dictionaries/, such as `curation/offensive`."""
    return frozenset(_keys(f"dictionaries/{name}.txt"))


def _keys(relative: str) -> list[str]:
    return [key for chunk in UNWATCHED.chunks(data_lines(relative)) for key in fold_all(chunk)]
