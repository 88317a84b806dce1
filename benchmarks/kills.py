"""Kills a process that is playing and importing, at random moments, and checks what it left.

`./run bench kills [COUNT]`. The process prints each word of a Bee, letter of a crossword, study
card, score and list once it has been accepted.
"""

import subprocess
import sys
import time
from collections import Counter
from datetime import date
from functools import partial
from itertools import chain, starmap, takewhile
from random import Random

from benchmarks.measure import scratch_home
from wordhive.games.bee.board import Board
from wordhive.games.bee.controller import BeeController
from wordhive.games.bee.game import Action
from wordhive.games.crossword import game as grid
from wordhive.games.crossword.controller import CrosswordController
from wordhive.games.crossword.puzzle import Puzzle
from wordhive.games.rules import Move
from wordhive.games.study import card
from wordhive.games.study.cards import Cards
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import data_path
from wordhive.words.crosswords.text_grids import read_grid
from wordhive.words.job import UNWATCHED
from wordhive.words.reading import ReadOptions, read_word_list

SOURCE = data_path("dictionaries/pangrams.txt")
SIDE = 15


def board(life: int) -> Board:
    return Board("rtinavm", ["rain"], [], f"life {life}")


def crossword(life: int) -> Puzzle:
    return Puzzle.to_solve(read_grid(f"{'A' * SIDE}\n" * SIDE)._replace(title=f"life {life}"))


def play_and_import(life: int) -> None:
    def acknowledge(kind: str, what: object) -> None:
        print(kind, what, flush=True)

    with UserData(partial(acknowledge, "notice")) as data:
        words, bees = read_word_list(SOURCE)[0], data.saves("bee", BeeController.rules)
        grids = data.saves("crossword", CrosswordController.rules)
        Cards(data).play(card.Note("warm", "up"), card.Action.GOOD)  # Its library is slow to load.
        print("ready", flush=True)
        bee, puzzle = (
            bees.begin(board(life), date.today()),
            grids.begin(crossword(life), date.today()),
        )
        for turn in range(SIDE * SIDE):
            bee = bees.play(bee, Move(Action.WORD, f"move-{turn}"))
            acknowledge("word", bee.played[-1])
            puzzle = grids.play(puzzle, grid.move(grid.Action.WRITE, {turn: "B"}))
            acknowledge("letter", turn)
            Cards(data).play(card.Note(name := f"w{life}x{turn}", "a hint"), card.Action.GOOD)
            acknowledge("card", name)
            if turn % 6 == 5:
                data.personal.rescore(name, turn)
                acknowledge("score", name)
                listing = data.add_list(words, name, SOURCE, ReadOptions(), UNWATCHED)
                acknowledge("list", listing.title)


def fail(message: str) -> None:
    raise AssertionError(message)


def kept_by(data: UserData, life: int) -> set[tuple[str, str]]:
    bee = data.saves("bee", BeeController.rules).load(board(life).id)
    puzzle = data.saves("crossword", CrosswordController.rules).load(crossword(life).id)
    squares = enumerate(puzzle.crossword.squares if puzzle else ())
    names = (f"w{life}x{turn}" for turn in range(SIDE * SIDE))
    return {
        *(("word", word) for word in (bee.played if bee else ())),
        *(("letter", str(at)) for at, square in squares if square.letters == "B"),
        *(("card", name) for name in takewhile(Cards(data).has, names)),
        *(("score", name) for name in data.personal.scores()),
        *(("list", listing.title) for listing in data.added_lists.listings()),
    }


def kill_and_check(life: int, delay: float) -> list[str]:
    """The kind of each thing that had been acknowledged."""
    command = [sys.executable, "-m", __spec__.name, "victim", str(life)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as victim:
        assert victim.stdout
        assert victim.stdout.readline() == "ready\n"
        time.sleep(delay)
        assert victim.poll() is None, "it died by itself"
        victim.kill()
        said = [tuple(line.split()) for line in victim.stdout if line.endswith("\n")]
    with UserData(fail) as data:
        data.store.verify()
        lost = set(said) - kept_by(data, life)
        assert not lost, f"lost: {lost}"
        for listing in data.added_lists.listings():
            size = data.opener.open([listing.id]).index.size
            assert size == listing.entries, "a list is not whole"
            data.remove_list(listing)
    return [line[0] for line in said]


def main(kills: int) -> None:
    random = Random(1)
    with scratch_home():
        delays = [random.uniform(0, 0.3) for _ in range(kills)]
        kept = Counter(chain.from_iterable(starmap(kill_and_check, enumerate(delays))))
    tally = ", ".join(f"{count:,} {kind}s" for kind, count in kept.items())
    print(f"{kills} kills: all that was acknowledged is kept ({tally}), nothing corrupt")


if __name__ == "__main__":
    if sys.argv[1:2] == ["victim"]:
        play_and_import(int(sys.argv[2]))
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
