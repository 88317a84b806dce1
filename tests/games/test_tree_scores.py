from datetime import date
from itertools import pairwise

import pytest

from wordhive.games.word_tree.referee import Referee
from wordhive.words.meanings.taste import is_sensitive

PLAIN = ("grate", "rate", "rat", "at", "a")


def chains(graph, key):
    if len(key) == 1:
        yield [key]
    for step in graph.steps(key) if len(key) > 1 else ():
        yield from ([key, *rest] for rest in chains(graph, step.key))


@pytest.mark.parametrize("word", ["grated", "reaped", "cart"])
def test_the_best_possible_is_that_of_every_chain(large, word):
    referee = Referee(word, large)
    scores = [
        sum(referee.scorer.worth(*pair).points for pair in pairwise(chain))
        for chain in chains(referee.graph, word)
        if not any(map(is_sensitive, chain))
    ]
    goals = referee.scorer.goals
    assert min(scores) < goals.par <= goals.three_stars <= goals.best == max(scores)


def test_hints_and_undos_cost_and_a_better_try_stands(table):
    playing = table("word tree").do("play_word", "grated").enter(*PLAIN)
    plain = playing.controller.result(playing.game)
    assert (plain.marks, plain.aid, plain.can_retry) == ("★☆☆", "Unaided", True)
    score = playing.game.best[0]
    playing.do("try_again").enter("trade").do("undo").do("hint").enter(*PLAIN)
    scorer = playing.controller.referee.scorer
    assert scorer.score(playing.game) == score - 5 - 8  # Of the 15 for GRATE.
    assert playing.game.best == (score, 1)
    playing.do("try_again").enter("trade", "dart", "tar", "ta", "a")
    assert playing.controller.result(playing.game).aid == "With help, try 3"
    assert table("word tree").do("resume").summary.figures["Stars"] == 2


@pytest.mark.parametrize("game_id", ["word match", "word tree", "bee", "crossword"])
def test_the_archive_mends_no_streak(table, game_id):
    playing = table(game_id).do("play_day", date(2026, 3, 7)).finish()
    (glance,) = playing.controller.rules.glances(playing.controller.saves.records())
    assert (glance.day, glance.is_done) == ("2026-03-07", True)
    assert playing.summary.figures["Daily streak"] == 0
