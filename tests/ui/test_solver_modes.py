import json

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.ui.test_solver import shown
from wordhive.solver.query import Mode
from wordhive.storage.settings import LAST_QUERY, SOLVER_DICTIONARIES
from wordhive.ui.solver.model import LEFTOVERS


def in_mode(user, title):
    page = user.open()
    user.click(user.button(title))
    return page


def recent(page):
    menu = page.results.history.recent_button.menu()
    menu.aboutToShow.emit()
    return [action.text().replace("\u2009", " ") for action in menu.actions()]


def test_each_mode_shows_only_its_own_and_keeps_what_was_typed(user):
    page, seen = user.open(), []
    user.type("_hot_")
    for _ in Mode:
        user.press("Ctrl+J")
        fields = [line for line in page.findChildren(QLineEdit) if line.isVisible()]
        assert QApplication.focusWidget() is page.entry
        seen.append((len(fields), page.advice_card.isVisible(), page.crossing_card.isVisible()))
    assert seen == [
        (1, True, False),
        (1, False, False),
        (1, True, False),
        (2, False, False),
        (3, False, True),
    ]
    assert shown(page)[0] == "photo"


@pytest.mark.parametrize("mode", Mode)
def test_every_example_finds_something(user, data, mode):
    data.settings.set(SOLVER_DICTIONARIES, ["crossword"])
    page = in_mode(user, mode.title())
    for title in page.form.current.examples:
        page.form.examples_button.setChecked(True)
        user.click(user.button(title))
        outcome = page.results.table.results.outcome
        assert (page.form.mode, bool(outcome.search.results or outcome.words)) == (mode, True), (
            title
        )


def test_hangman_by_clicks(user, add_list):
    add_list("cat\ncot\ncob\ncub\ncup\nbob\nc at\n", SOLVER_DICTIONARIES)
    page = in_mode(user, "Hangman")
    form = page.form.current
    user.type("3")
    user.click(form.tiles[0])
    assert "First click the letter" in page.form.reading.text()
    user.click(form.keys["t"])
    assert (form.misses.text(), sorted(shown(page))) == (
        "Misses: 1 of 6",
        ["bob", "cob", "cub", "cup"],
    )
    user.type("b")
    user.click(form.tiles[2])
    assert (form.misses.text(), sorted(shown(page))) == ("Misses: 1 of 6", ["cob", "cub"])
    user.click(form.tiles[0])
    assert shown(page) == ["bob"]
    user.press("Ctrl+Z")
    user.click(page.advice_card.chart.bars[0])
    assert (form.sheet.guessed, page.entry.text()) == ("tbc", "3")
    user.click(form.undo_button)
    page = user.restart()
    assert (page.form.current.sheet.tiles, page.form.current.sheet.misses) == ("__b", "t")
    assert recent(page) == ["_ _ b · excluded t\tHangman"]


def test_a_phrase_is_solved_word_by_word(user):
    page = in_mode(user, "Hangman")
    form = page.form.current
    user.type("3 3 5 2 4 3")
    for letter, places in ("a", [1]), ("e", [5, 10, 12]), ("o", [7, 18]), ("y", [2, 17]):
        user.type(letter)
        for place in places:
            user.click(form.tiles[place])
    columns = page.results.columns
    assert columns.isVisible()
    for words, word in zip(columns.lists, "may the force be with you".split(), strict=True):  # noqa: SIM905
        assert word in [words.item(row).text() for row in range(4)]
    assert page.advice_card.chart.data[0].name == "U"


def test_anagrams_and_racks(user):
    page = in_mode(user, "Anagram")
    user.type("retains_")
    user.click(user.button("Some of them"))
    model = page.results.table.results
    assert (len(shown(page)[0]), model.heading_at(0)) == (8, "8 letters · 42")
    assert (len(shown(page)[42]), model.heading_at(42)[:9]) == (7, "7 letters")
    assert len(shown(page, LEFTOVERS)[42]) == 1
    user.type("dormitory", page.entry)
    user.click(user.button("Two words"))
    assert shown(page)[0] == "dirty room"
    user.click(user.button("Three words"))
    page.entry.setText("conversationalistically")
    busy = user.window.footer.busy
    user.qtbot.waitUntil(lambda: busy.isVisible() and bool(shown(page)), timeout=30_000)
    user.click(busy.stop_button)
    assert page.status.endswith("so far. Stopped.")
    assert len(shown(page)[0].split()) == 3


def test_an_anagram_stored_without_a_mode_opens_among_anagrams(user, data):
    data.settings.set(
        LAST_QUERY, json.dumps({"anagram": "dormitory", "words": 2, "template": "d*"})
    )
    page = user.open()
    assert (page.form.mode, shown(page)[0]) == (Mode.ANAGRAM, "dirty room")
    assert page.form.fields["template"].text() == "d*"


def test_wordle(user):
    page = in_mode(user, "Wordle")
    form = page.form.current
    user.type("speed\n5")
    user.click(form.rows[0][2])
    assert str(form.turns[0]) == "speed:--y-y"
    assert ("abide" in shown(page, most=500), "erode" in shown(page, most=500)) == (True, False)
    user.type("planet\n")
    assert (page.entry.text(), len(form.turns)) == ("planet", 1)
    assert "six letters" in page.form.reading.text()
    page.entry.clear()
    best = page.advice_card.chart.data[0].name.lower()
    user.click(page.advice_card.chart.bars[0])
    assert form.turns[1].word == best
    user.press("Backspace")
    assert (page.entry.text(), len(form.turns)) == (best, 1)
    assert user.restart().form.current.turns == form.turns


def test_wordplay_from_a_form_to_a_file(user, save_as):
    page = in_mode(user, "Wordplay")
    form = page.form.current
    user.pick(form.question, "One word inside another")
    user.type("patient")
    assert "patient\tpant\ttie" in shown(page)
    runs = page.results.table.results.runs(shown(page).index("patient\tpant\ttie"))
    assert [run for run in runs if run[1]] == [
        ("pa", 1),
        ("tie", 2),
        ("nt", 3),
        ("pa", 1),
        ("nt", 3),
        ("tie", 2),
    ]
    user.choose(page.results.export_button.menu(), "Save as CSV")
    text = (save_as / "words.csv").read_text(encoding="utf-8-sig")
    assert (text.startswith("word 1,word 2,word 3,score"), "\npatient,pant,tie," in text) == (
        True,
        True,
    )
    page.leaving()
    user.type("A;~A;|B|=8", form.equation)
    assert (page.form.reading.text(), form.given.isVisible()) == (
        "B at position 7 is in no word.",
        False,
    )
    user.choose(page.results.history.recent_button.menu(), "One word inside another patient")
    assert (form.given.text(), form.given.isVisible()) == ("patient", True)
