import os
import subprocess
import sys
import time
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.helpers import game_kind
from wordhive.games import daily
from wordhive.games.bee.statistics import bee_streak
from wordhive.games.daily import today as real_today
from wordhive.ui.bee.found_card import LATEST
from wordhive.ui.bee.hints_card import ANSWERS, CLUES, GRID, PAIRS, TOTALS
from wordhive.ui.theme import theme


def play_letters(user, letters="rtinavm"):
    page = user.open("bee")
    user.click(user.button("Own letters"))
    user.type(f"{letters}\n")
    return page


def listed(words):
    return [words.list.item(row).text() for row in range(words.list.count())]


def hint(user, page, view):
    user.click(page.hints.views.buttons[view])
    return page.hints.pane.toPlainText()


def test_no_letter_is_swallowed_by_the_shake(user):
    page = play_letters(user)
    user.type("rat\ntrain\n")
    assert (page.rank_bar.score, page.area.toast.text()) == (5, "Nice!  +5")


def test_clicks_keys_and_the_found_list(user):
    page = play_letters(user)
    cells = {cell.letter: cell for cell in page.area.honeycomb.cells}
    for letter in "rainn":
        user.click(cells[letter], cells[letter].rect().center())
    user.click(page.area.delete_button)
    user.click(page.area.enter_button)
    user.type("varmint\n")
    assert (page.area.toast.text(), page.burst.isVisible()) == ("Pangram!  +14", True)
    user.type("airn\nmartini\n")
    assert listed(page.found.words) == ["martini", "rain", "varmint  ★", "airn  +bonus"]
    user.click(page.found.order.buttons[LATEST])
    assert listed(page.found.words) == ["martini", "varmint  ★", "rain", "airn  +bonus"]
    words = page.found.words.list
    user.click(words.viewport(), words.visualItemRect(words.item(0)).center())
    assert "gin" in page.found.words.meaning.text()
    before = [cell.letter for cell in page.area.honeycomb.cells]
    user.type("rx ")
    after = [cell.letter for cell in page.area.honeycomb.cells]
    assert (after[0], sorted(after), page.entry.text()) == ("r", sorted(before), "rx")
    assert after != before
    assert [cell.letter for cell in user.restart().area.honeycomb.cells] == after
    colours = theme.colours
    assert list(map(page.entry.colour_of, "rax")) == [colours.accent, colours.ink, colours.edge]


def test_a_click_counts_only_inside_a_hexagon(user):
    page = play_letters(user)
    cell = page.area.honeycomb.cells[0]
    for across, down, is_inside in [
        (0.97, 0, True),
        (0, 0.84, True),
        (0, 0.89, False),
        (0.8, 0.5, False),
    ]:
        point = (cell.centre + QPointF(across, down) * cell.radius).toPoint()
        assert cell.hitButton(point) == is_inside
    user.click(cell, QPoint(2, 2))
    assert page.entry.text() == ""
    assert cell.accessibleName() == "R, centre letter"
    cell.setFocus()
    user.type(" a")
    assert page.entry.text() == "ra"


def test_letters_follow_the_layout_and_chords_type_nothing(user):
    page = play_letters(user)
    qwertz = QKeyEvent(QKeyEvent.Type.KeyPress, Qt.Key.Key_Y, Qt.KeyboardModifier.NoModifier, "z")
    QApplication.sendEvent(page.entry, qwertz)
    dead_key = QInputMethodEvent()
    dead_key.setCommitString("â")
    QApplication.sendEvent(page.entry, dead_key)
    for chord in ("Ctrl+Shift+R", "Alt+R", "Meta+R", "1"):
        user.press(chord)
    assert page.entry.text() == "za"


def test_hints_wait_to_be_asked_for_and_answers_to_be_confirmed(user):
    page = play_letters(user)
    total = len(page.game.puzzle.words)
    assert not page.hints.pane.isVisible()
    assert "VA\xa02" in hint(user, page, PAIRS).replace(" ", "\xa0")
    user.type("varmint\n")
    assert "VA\xa01" in page.hints.pane.toPlainText().replace(" ", "\xa0")
    assert hint(user, page, GRID).split()[-1] == str(total - 1)
    tabs = page.hints.views.mapToGlobal(QPoint())
    hint(user, page, CLUES)
    clues = page.hints.clues
    user.press("Ctrl+I")
    assert clues.topLevelItem(0).text(0).replace("\u2009", "") == "AI____ (6)"
    assert (clues.topLevelItemCount(), page.hints.views.mapToGlobal(QPoint())) == (total - 1, tabs)
    assert page.game.result().aid == "4 hints used"
    assert "ends this puzzle" in hint(user, page, ANSWERS)
    user.type("rain\n")
    user.click(page.hints.reveal_button)
    assert {"✓ rain", "train", "✓ varmint  ★"} <= set(listed(page.hints.answers))
    assert page.entry.placeholderText() == "This puzzle is over"
    user.type("train\n")
    assert user.restart().rank_bar.score == 15


def test_a_killed_process_loses_nothing(user, shared_home):
    script = (
        "import os\n"
        "from pathlib import Path\n"
        "from wordhive.storage import user_data\n"
        "from wordhive.ui import application, context, tour, window\n"
        f"folders = Path(os.environ['WORDHIVE_HOME']), Path({str(shared_home / 'cache')!r})\n"
        "user_data.user_folders = lambda: folders\n"
        "application.make_application()\n"
        "main = application.open_window(context.Context())\n"
        "tour, page = tour.Tour(main.context, None), main.go_to('bee')\n"
        "tour.type(page.prompt.field, 'rtinavm\\r')\n"
        "tour.type(page.entry, 'train\\r')\n"
        "os._exit(9)\n"
    )
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == 9
    page = user.open("bee")
    total = len(page.game.puzzle.words)
    assert page.rank_bar.score == 5
    assert hint(user, page, TOTALS).startswith(f"Still to find: {total - 1} of {total} words")


def test_two_windows_keep_both_words(user):
    first = play_letters(user)
    second = user.open("bee")
    user.type("train\n")
    user.type("rain\n", first.entry)
    assert first.game.played == ("train", "rain")
    user.activate(second.window())
    assert second.rank_bar.score == 6


def test_a_game_outlives_its_dictionary(user, add_list, data):
    listing = add_list("rain\nairn\nvarmint\n", game_kind("bee").dictionaries)
    play_letters(user)
    user.type("airn\n")
    data.remove_list(listing)
    page = user.restart()
    user.type("varmint\n")
    assert (page.game.puzzle.words, page.rank_bar.score) == (["airn", "rain", "varmint"], 15)
    user.type("rain\n")
    assert page.area.toast.text().endswith("Queen Bee!")


def test_midnight(user, set_today):
    page = user.open("bee")
    word = page.game.puzzle.words[0]
    set_today("2026-03-09")
    user.context.check_day()
    user.type(f"{word}\n")
    assert (page.game.puzzle.day, page.game.played) == ("2026-03-08", (word,))
    assert bee_streak(page.controller.saves.records(), date(2026, 3, 9)).current == 1
    user.click(page.notice.action_button)
    assert page.game.puzzle.day == "2026-03-09"
    user.click(user.button("Yesterday"))
    assert listed(user.dialog().words)[0].startswith(f"✓ {word}")
    user.dialog().close()
    user.click(user.button("Archive"))
    days = user.dialog().days
    assert (bool(days[7].state), days[6].state, days[9].isEnabled()) == (True, "", False)
    user.click(days[7])
    assert page.game.played == (word,)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="cannot change the time zone")
@pytest.mark.parametrize(
    ("zone", "moments", "days"),
    [
        ("Europe/Berlin", ["03-08T00:30", "03-08T09:00"], [8, 8]),
        ("America/New_York", ["03-07T23:30", "03-08T23:30", "03-09T00:30"], [7, 8, 9]),
    ],
)
def test_the_day_is_the_local_calendars(monkeypatch, zone, moments, days):
    rules = {
        "Europe/Berlin": "CET-1CEST,M3.5.0,M10.5.0/3",
        "America/New_York": "EST5EDT,M3.2.0,M11.1.0",
    }
    seen = []
    with monkeypatch.context() as patch:
        patch.setitem(os.environ, "TZ", rules[zone])
        time.tzset()
        for moment in moments:
            now = datetime.fromisoformat(f"2026-{moment}").replace(tzinfo=ZoneInfo(zone))
            patch.setattr(time, "time", now.timestamp)
            seen.append(daily.scheduled("bee", real_today()))
    time.tzset()
    assert seen == [daily.scheduled("bee", date(2026, 3, day)) for day in days]


def test_own_letters_random_and_sharing(user):
    page = play_letters(user, "qzxjkvw")
    assert "no words" in page.prompt.problem.text()
    assert page.game.puzzle.day == "2026-03-08"
    user.type("rainzqx\n", page.prompt.field)
    assert "no pangram" in page.notice.message.text()
    user.choose(user.button("Random").menu(), "Short")
    board = page.game.puzzle
    assert 20 <= len(board.words) <= 30
    user.choose(user.button("Share").menu(), "Copy my result")
    user.press("Ctrl+T")
    user.click(user.button("Own letters"))
    user.press("Ctrl+V")
    user.type("\n")
    assert page.game.puzzle == board


def test_a_refused_word_can_become_a_bonus_word(user):
    page = play_letters(user)
    user.type("rarra\n")
    user.click(page.add_word_button)
    assert (listed(page.found.words), page.rank_bar.score) == (["rarra  +bonus"], 0)


def test_ranks_are_a_click_away_and_words_read_down(user):
    page = play_letters(user)
    page.outlook.menu().aboutToShow.emit()
    assert page.outlook.menu().actions()[0].text() == f"Queen Bee\t{page.game.puzzle.total}"
    user.type("rain\ntrain\n")
    words = page.found.words.list
    first, second = (words.visualItemRect(words.item(row)) for row in (0, 1))
    assert (first.left(), first.top() < second.top()) == (second.left(), True)
