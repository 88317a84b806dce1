from datetime import date

import pytest

from wordhive.games.study.card import Action, Note
from wordhive.games.study.cards import DECK, NEW_A_DAY, Cards, note_for
from wordhive.games.study.round import Round
from wordhive.games.word_match.game import GIVE_UP
from wordhive.storage.settings import SOLVER_DICTIONARIES
from wordhive.words.errors import WordhiveError
from wordhive.words.job import UNWATCHED


@pytest.fixture
def cards(data):
    data.settings.set(NEW_A_DAY, 0)
    return Cards(data)


def due(cards):
    return [record.note.word for record in cards.agenda(UNWATCHED).due]


def new_round(cards):
    return Round(cards.agenda(UNWATCHED), cards.play)


def test_gaps_grow_until_a_word_is_learnt_and_a_lapse_shortens_them(cards, set_today):
    cards.play(note_for("obdurate"), Action.STAR)
    gaps, asked, day = [], [], date(2026, 3, 8)
    for is_known in (True, True, True, True, False):
        playing = new_round(cards)
        asked.append((playing.tiles, playing.question.is_by_sentence))
        playing.answer("Obdurate") if is_known else playing.give_up()
        (record,) = cards.agenda(UNWATCHED).studied
        assert due(cards) == []
        gaps.append(((date.fromisoformat(record.due) - day).days, record.is_learnt))
        set_today((day := date.fromisoformat(record.due)).isoformat())
    assert gaps[:4] == sorted(set(gaps[:4]))
    assert [is_learnt for _, is_learnt in gaps] == [False, False, True, True, False]
    assert asked[:4] == [
        ("o_d_r_t_", False),
        ("o___r___", True),
        ("o___r___", False),
        ("o_______", True),
    ]


def test_a_word_given_up_comes_again_in_the_round_but_is_graded_once(cards):
    for word in ("cat", "obdurate"):
        cards.play(note_for(word), Action.STAR)
    playing = new_round(cards)
    playing.give_up()
    playing.go_on()
    playing.show_letter()
    assert playing.answer("obdurant")[1]
    playing.answer("obdurate")
    playing.go_on()
    playing.answer("cat")
    playing.go_on()
    assert (playing.question, playing.grades) == (None, [Action.AGAIN, Action.HARD])


def test_the_deck_feeds_in_a_few_a_day(data, set_today):
    cards, seen = Cards(data), set()
    for day in ("2026-03-08", "2026-03-09"):
        set_today(day)
        new = cards.agenda(UNWATCHED).new
        for note in new:
            cards.play(note, Action.GOOD)
        seen |= set(new)
        assert cards.agenda(UNWATCHED).new == []
    assert len(seen) == 10


def test_a_list_with_definitions_is_a_deck(data, add_list):
    data.settings.set(
        DECK, add_list("perro;50;dog\ngato;40;a gato is a cat\nsin;30\n", SOLVER_DICTIONARIES).id
    )
    assert [note[:2] for note in Cards(data).agenda(UNWATCHED).new] == [
        ("perro", "dog"),
        ("gato", "a ____ is a cat"),
    ]
    data.settings.set(DECK, add_list("cat\ndog\n", SOLVER_DICTIONARIES, "Bare").id)
    assert "no definitions" in Cards(data).agenda(UNWATCHED).trouble


def test_word_match_sends_what_was_shown_or_given_up(table, cards):
    playing = table("word match").do("play_code", "MATCH-TH222UGH2", pytest.fail)
    playing.do("show_letter", "though").enter("though", "thought").do("play", GIVE_UP)
    assert due(cards) == ["though", "thorough", "through"]
    cards.play(note_for("thorough"), Action.DROP)
    assert due(cards) == ["though", "through"]


def test_words_given_up_before_there_were_cards_are_due(table, cards):
    playing = table("word match").do("play_code", "MATCH-1HOT1", pytest.fail)
    playing.controller.saves.play(playing.game, GIVE_UP)
    assert due(cards) == ["photo"]
    new_round(cards).answer("photo")
    assert due(cards) == []


def test_a_word_with_no_meaning_is_refused_and_a_clock_put_back_does_no_harm(cards, set_today):
    with pytest.raises(WordhiveError, match="no meaning"):
        cards.play(note_for("zhotz"), Action.STAR)
    for day in ("2026-03-08", "2025-01-01"):
        set_today(day)
        cards.play(Note("cat", "a pet"), Action.GOOD)
    assert cards.agenda(UNWATCHED).studied[0].due > "2026-03-08"
