"""Kills a process that is playing and importing, at random moments, and checks what it left.

`./run bench kills [COUNT]`. The process prints each move and list once it has been accepted.
"""

import subprocess
import sys
import time
from datetime import date
from itertools import count
from random import Random

from benchmarks.measure import scratch_home
from wordhive.games.bee.board import Board
from wordhive.games.bee.controller import BeeController
from wordhive.games.bee.game import Action
from wordhive.games.rules import Move
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import data_path
from wordhive.words.job import UNWATCHED
from wordhive.words.reading import ReadOptions, read_word_list

SOURCE = data_path("dictionaries/pangrams.txt")


def board(life: int) -> Board:
    return Board("rtinavm", ["rain"], [], f"life {life}")


def play_and_import(life: int) -> None:
    with UserData(lambda notice: print("notice", notice, flush=True)) as data:
        words, progress = read_word_list(SOURCE)[0], data.saves("bee", BeeController.rules)
        print("ready", flush=True)
        game = progress.begin(board(life), date.today())
        for turn in count():
            game = progress.play(game, Move(Action.WORD, f"move-{turn}"))
            print("move", game.played[-1], flush=True)
            if turn % 12 == 11:
                listing = data.add_list(words, f"{life}-{turn}", SOURCE, ReadOptions(), UNWATCHED)
                print("list", listing.title, flush=True)


def fail(message: str) -> None:
    raise AssertionError(message)


def kill_and_check(life: int, delay: float) -> tuple[int, int]:
    """How many moves and lists had been acknowledged."""
    command = [sys.executable, "-m", __spec__.name, "victim", str(life)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as victim:
        assert victim.stdout
        assert victim.stdout.readline() == "ready\n"
        time.sleep(delay)
        assert victim.poll() is None, "it died by itself"
        victim.kill()
        said = [line.split() for line in victim.stdout if line.endswith("\n")]
    moves, lists = ([line[1] for line in said if line[0] == kind] for kind in ("move", "list"))
    assert len(moves) + len(lists) == len(said), said
    with UserData(fail) as data:
        data.store.verify()
        game = data.saves("bee", BeeController.rules).load(board(life).id)
        assert list(game.played if game else ())[: len(moves)] == moves, "a move was lost"
        kept = data.added_lists.listings()
        assert set(lists) <= {listing.title for listing in kept}, "a list was lost"
        for listing in kept:
            assert data.opener.open([listing.id]).index.size == listing.entries, (
                "a list is not whole"
            )
            data.remove_list(listing)
    return len(moves), len(lists)


def main(kills: int) -> None:
    random = Random(1)
    with scratch_home():
        counts = [kill_and_check(life, random.uniform(0, 0.3)) for life in range(kills)]
    moves, lists = map(sum, zip(*counts, strict=True))
    print(
        f"{kills} kills: all {moves:,} acknowledged moves and {lists} lists kept, nothing corrupt"
    )


if __name__ == "__main__":
    if sys.argv[1:2] == ["victim"]:
        play_and_import(int(sys.argv[2]))
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
