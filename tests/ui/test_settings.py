import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog

from tests.helpers import game_kind
from wordhive.games.setting import Setting
from wordhive.storage.backup import back_up
from wordhive.storage.restoring import restore
from wordhive.storage.settings import SOLVER_DICTIONARIES
from wordhive.storage.user_data import UserData
from wordhive.ui.tabs import TABS
from wordhive.ui.theme import DARK, theme


def words(page):
    outcome = page.results.table.results.outcome
    return list(outcome.search.results) if outcome else []


def drop(user, path):
    carried = QMimeData()
    carried.setUrls([QUrl.fromLocalFile(str(path))])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, carried, *buttons))
    return user.dialog()


def settings(user):
    user.press("Ctrl+,")
    return user.dialog()


def test_each_tab_has_its_own_dictionary(user):
    page = user.open()
    user.type("_hot_")
    dictionaries = settings(user).dictionaries
    user.pick(dictionaries.boxes["solver"], "Small")
    assert words(page) == ["photo"]
    assert user.context.data.chosen(game_kind("bee").dictionaries) == ["bee"]
    user.choose(dictionaries.stack_buttons["solver"].menu(), "Bee")
    assert words(user.restart())[:2] == ["photo", "shots"]
    assert user.window.page.dictionary_title == "Small + Bee"


def test_a_dropped_file_is_previewed_and_can_be_overridden(user, tmp_path):
    source = tmp_path / "pairs.csv"
    source.write_bytes(f"word,other\ncafé,thé\nnaïve,sage\n{'x' * 70},y\n".encode("cp1252"))
    page = user.open()
    user.type("*")
    preview = drop(user, source)
    assert preview.summary.text().startswith("2 entries")
    assert "over 64 letters" in preview.summary.text()
    assert "Found: " in preview.encoding.currentText()
    assert "café" in preview.sample.toPlainText()
    user.pick(preview.word_column, "2: other")
    user.click(preview.add_button)
    assert sorted(words(page)) == ["sage", "thé", "y"]


def test_a_bad_file_names_its_cause_and_changes_nothing(user, tmp_path):
    (tmp_path / "a.txt").write_bytes(b"%PDF-1.7\n\0\0")
    page = user.open()
    preview = drop(user, tmp_path / "a.txt")
    assert "PDF" in preview.summary.text()
    assert not preview.add_button.isEnabled()
    assert page.dictionary_title == "Large"


def test_language_rename_refresh_and_remove(user, add_list, tmp_path):
    add_list("año\nano\n", SOLVER_DICTIONARIES)
    (tmp_path / "Mine.txt").write_text("año\nano\nuno\n", encoding="utf-8")
    page = user.open()
    user.type("_no")
    user.qtbot.waitUntil(user.window.notice.isVisible)
    user.click(user.window.notice.action_button)
    assert len(words(page)) == 3
    lists = settings(user).dictionaries.lists
    lists.list.setCurrentRow(5)
    user.type("Ñ\n", lists.details.distinct)
    assert sorted(words(page)) == ["ano", "uno"]
    user.type("Small\n", lists.details.name)
    assert "already" in lists.details.notice.message.text()
    user.type("Spanish\n", lists.details.name)
    assert page.dictionary_title == "Spanish"
    user.click(lists.details.remove_button)
    user.click(lists.details.notice.action_button)
    assert (page.dictionary_title, lists.list.count()) == ("Large", 5)


def test_my_words_are_edited_undone_and_exported(user, save_as):
    page = user.open()
    user.type("zhot_")
    dialog = settings(user)
    personal = dialog.personal
    dialog.tabs.setCurrentWidget(personal)
    user.type("zhotz\n", personal.mine.field)
    assert words(page) == ["zhotz"]
    personal.mine.list.setCurrentRow(0)
    user.click(personal.mine.remove_button)
    assert words(page) == []
    user.click(personal.undo_button)
    user.click(personal.mine.export_button)
    assert (save_as / "My words.txt").read_text() == "zhotz\n"


def test_appearance_backup_and_restore(user, save_as, monkeypatch):
    user.open()
    dialog = settings(user)
    user.pick(dialog.appearance.theme, "Dark")
    assert user.window.palette().window().color().name().upper() == DARK.page
    dialog.tabs.setCurrentWidget(dialog.backup)
    user.click(dialog.backup.back_up_button)
    user.pick(dialog.appearance.theme, "Light")
    backup = str(save_as / "wordhive-2026-03-08.zip")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (backup, ""))
    user.click(dialog.backup.restore_button)
    user.click(dialog.backup.notice.action_button)
    assert theme.colours == DARK
    assert "before-restore" in user.window.notice.message.text()


def test_a_second_window_follows_a_restore(user, tmp_path):
    page = user.open("bee")
    back_up(user.context.data, tmp_path / "all.zip")
    user.type(page.game.puzzle.words[0] + "\n")
    assert page.game.played
    second = user.window
    user.open()
    restore(user.context.data, tmp_path / "all.zip")
    user.activate(second)
    user.wait()
    assert second.notice.message.text() == "Another window has restored a backup."
    assert page.game.played == ()


def test_a_store_cut_to_nothing_comes_back_from_the_copy_made_on_quitting(user, home, qtbot):
    page = user.open("bee")
    user.type((word := page.game.puzzle.words[0]) + "\n")
    user.window.close()
    qtbot.waitUntil(lambda: not user.context.data.store.needs_copy)
    (home / "wordhive.sqlite3").write_bytes(b"")
    assert user.open("bee").game.played == (word,)
    assert "was empty or missing. Recovered: 1 game and 1 move" in (
        user.window.store_notice.message.text()
    )


@pytest.mark.parametrize(
    "value", ['"\\ud800\\u0000"', "-1", "1" + "0" * 30, '["\\ud800", "", "../x"]', "[]", "true"]
)
def test_no_stored_setting_stops_the_window(user, value):
    user.open()
    for tab in TABS:
        user.window.go_to(tab)
    user.window.close()
    modules = [module for name, module in sys.modules.items() if name.startswith("wordhive.")]
    names = {v.name for module in modules for v in vars(module).values() if isinstance(v, Setting)}
    names |= {tab.dictionaries.name for tab in TABS.values()} | {f"current {tab}" for tab in TABS}
    with UserData(pytest.fail) as data:
        sql = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        data.store.write(*((sql, (name, value)) for name in [*names, "traits of large"]))
    user.open()
    for tab in TABS:
        page = user.window.go_to(tab)
        user.wait()
        assert page.status if tab == "today" else page.dictionary_title
    assert settings(user).isVisible()
