"""Invents templates by blanking out parts of a word."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from wordhive.solver.search import match_playable
from wordhive.words.bundled import key_set
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.meanings.masking import gives_away


class Recipe(NamedTuple):
    lengths: range
    answers: range
    loose_share: float
    """How many templates have a wildcard of variable length."""
    loose_symbols: str


LEVELS = {
    1: Recipe(range(3, 6), range(2, 5), 0, ""),
    2: Recipe(range(4, 8), range(2, 6), 0.2, "?"),
    3: Recipe(range(4, 9), range(2, 6), 0.4, "???+"),
    4: Recipe(range(5, 11), range(2, 7), 0.6, "??+*"),
    5: Recipe(range(5, 13), range(3, 9), 0.85, "?++**"),
}


def candidates(
    dictionary: Dictionary,
    seeds: Sequence[str],
    level: int,
    random: Random,
    tries: int = 1_000_000,
    job: Job = UNWATCHED,
) -> Iterator[tuple[str, str, dict[str, str]]]:
    """Templates, their excluded letters, and their answers as key to spelling."""
    recipe = LEVELS[level]
    seeds = [seed for seed in seeds if len(seed) in recipe.lengths]
    for _ in range(tries if seeds else 0):
        job.step()
        seed = random.choice(seeds)
        template, excluded = _blank_out(seed, recipe, random), ""
        found = match_playable(dictionary, template)
        count = sum(map(int.bit_count, found.values()))
        if recipe.answers.stop <= count <= 2 * recipe.answers.stop and random.random() < 0.3:
            others = sorted(set("".join(dictionary.words(found))) - set(seed))
            excluded = "".join(sorted(random.sample(others, min(len(others), 2))))
            found = match_playable(dictionary, template, excluded)
        elif count not in recipe.answers:
            continue
        answers = dictionary.words(found)
        if len(answers) in recipe.answers and is_fair(list(answers)):
            yield template, excluded, answers


def _blank_out(word: str, recipe: Recipe, random: Random) -> str:
    """Keeps one or two unbroken runs of letters, which is what makes false syllables."""
    symbols = ["_"] * len(word)
    kept = random.randint((len(word) + 1) // 2, max(2, len(word) * 2 // 3))
    first = random.randint(1, kept)
    left = random.randint(0, len(word) - kept)
    right = random.randint(left + first, len(word) - (kept - first))
    symbols[left : left + first] = word[left : left + first]
    symbols[right : right + kept - first] = word[right : right + kept - first]
    runs = re.split("(_+)", "".join(symbols))
    if random.random() < recipe.loose_share:
        for at in random.sample(range(1, len(runs), 2), random.randint(1, len(runs) // 2)):
            symbol = random.choice(recipe.loose_symbols)
            fixed = random.randrange(len(runs[at]))
            optional = "?" * min(3, len(runs[at]) - fixed + random.randint(0, 1))
            runs[at] = "_" * fixed + optional if symbol == "?" else symbol
    return "".join(runs)


def is_fair(answers: list[str]) -> bool:
    return key_set("curation/sensitive").isdisjoint(answers) and not any(
        gives_away(one, other) for one, other in combinations(answers, 2)
    )
