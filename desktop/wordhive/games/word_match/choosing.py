"""Finds the next puzzle: a crafted one, the daily one, a shared one or a new one."""

from collections.abc import Collection, Sequence
from datetime import date
from itertools import islice
from random import Random

from wordhive.games.daily import scheduled
from wordhive.games.word_match.bundled_puzzles import Recipe, bundled_recipes, level_now
from wordhive.games.word_match.making import candidates
from wordhive.games.word_match.puzzle import MOST_ANSWERS, Puzzle, crafted_id, read_code
from wordhive.games.word_match.statistics import Record
from wordhive.solver.ranked import Ranked
from wordhive.solver.search import match_playable
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.letters import alphabetical, is_letter, upper
from wordhive.words.meanings.exam import exam_senses
from wordhive.words.meanings.glossary import word_meaning
from wordhive.words.meanings.masking import masked_meaning
from wordhive.words.meanings.taste import is_coarse
from wordhive.words.prose import counted

_ENDLESS_TRIES = 20_000


def crafted(recipe: Recipe, small: Dictionary) -> Puzzle:
    return _puzzle(recipe, small)._replace(crafted=True)


def daily_puzzle(day: date, small: Dictionary) -> Puzzle:
    level, template, excluded = scheduled("word_match", day)
    puzzle = crafted(Recipe(int(level), template, excluded), small)
    return puzzle._replace(level=level_now(puzzle))


def next_recipe(
    levels: Collection[int], records: Sequence[Record], current: str, random: Random
) -> Recipe:
    """An unsolved puzzle, among those seen least often."""
    played = {record.id: record for record in records}
    by_sightings: dict[tuple[bool, int], list[Recipe]] = {}
    for recipe in bundled_recipes():
        seen = played.get(crafted_id(recipe.template, recipe.excluded))
        if recipe.level in levels and not (seen and seen.is_solved):
            sightings = (seen.id == current, seen.rounds) if seen else (False, 0)
            by_sightings.setdefault(sightings, []).append(recipe)
    if not by_sightings:
        raise WordhiveError(
            "You have solved every puzzle of these levels. Try another, or Endless."
        )
    return random.choice(by_sightings[min(by_sightings)])


def shared_puzzle(code: str, small: Dictionary, chosen: Dictionary) -> Puzzle:
    template, excluded = read_code(code)
    for recipe in bundled_recipes():
        if (recipe.template, recipe.excluded) == (template, excluded):
            return crafted(recipe, small)
    for dictionary in (chosen, small):
        count = len(Ranked(dictionary.index, match_playable(dictionary, template, excluded)))
        if 0 < count <= MOST_ANSWERS:
            return _puzzle(Recipe(0, template, excluded), dictionary)
    raise WordhiveError(
        f"That template has {counted(count, 'answer')} here; a puzzle needs 1 to {MOST_ANSWERS}. "
        "It may have been made with another dictionary."
    )


def endless_puzzle(
    level: int,
    dictionary: Dictionary,
    records: Sequence[Record],
    random: Random,
    job: Job = UNWATCHED,
) -> Puzzle:
    """Higher levels reach further down the ranking. A small list gets easier shapes."""
    seen = {record.answers for record in records}
    playable = Ranked(dictionary.index, dictionary.playable)
    reach = 2500 * 2**level if dictionary.is_ranked else len(playable)
    words = [word for page in job.chunks(range(reach)) for word in playable[page[0] : page[-1] + 1]]
    seeds = list(map(dictionary.fold, random.sample(words, min(len(words), 2000))))
    for shape in range(level, 0, -1):
        job.step("Making a puzzle")
        tries = min(_ENDLESS_TRIES, 200 * len(seeds))
        made = candidates(dictionary, seeds, shape, random, tries, job)
        fresh = (
            _puzzle(Recipe(shape, template, excluded), dictionary)
            for template, excluded, answers in made
            if frozenset(answers.values()) not in seen
        )
        if choices := list(islice(fresh, 8 if dictionary.is_ranked else 1)):
            return min(choices, key=lambda puzzle: _obscurity(puzzle, dictionary))
    raise WordhiveError(
        f"{dictionary.title} has too few look-alike words for a new puzzle. "
        "Choose a larger dictionary in Settings."
    )


def _obscurity(puzzle: Puzzle, dictionary: Dictionary) -> int:
    return max(dictionary.playable_entry(puzzle.key(word)) or 0 for word in puzzle.answers)


def _puzzle(recipe: Recipe, dictionary: Dictionary) -> Puzzle:
    found = match_playable(dictionary, recipe.template, recipe.excluded)
    answers = sorted(dictionary.words(found).values(), key=alphabetical)
    shown = sum(map(is_letter, recipe.template))
    hints = [_hint(answer, shown, dictionary) for answer in answers]
    return Puzzle(
        *recipe,
        answers,
        hints,
        dictionary.title,
        distinct=dictionary.distinct,
        list_id=dictionary.id,
    )


def _hint(answer: str, shown: int, dictionary: Dictionary) -> str:
    key = dictionary.fold(answer)
    exam = exam_senses().get(key)
    written = (exam.hint if exam else word_meaning(key)) * dictionary.bundled
    written *= not is_coarse(written)
    start = f", starting with {upper(key[0])}" * (len(key) > shown + 1)  # Not its only blank.
    plain = counted(len(key), "letter") + start
    return written or masked_meaning(answer, dictionary) or plain
