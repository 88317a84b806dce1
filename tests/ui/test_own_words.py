from tests.helpers import game_kind
from tests.ui.test_solver import shown
from wordhive.solver.query import Mode
from wordhive.storage.settings import SOLVER_DICTIONARIES
from wordhive.ui.solver.model import SCORE


def test_one_key_rescores_adds_or_hides_a_result(user, save_as):
    page = user.open()

    def edit(typed):
        user.press("F4")
        user.activate(editor := user.dialog())
        user.click(editor.hide_button) if typed is None else user.type(f"{typed}\n")
        user.activate(user.window)

    user.type("_hot_")
    edit(1)
    assert (shown(page)[-1], shown(page, SCORE)[-1]) == ("photo", "1")
    user.press("Ctrl+S")
    user.choose(page.results.export_button.menu(), "Save as WORD;SCORE")
    assert (save_as / "words.dict").read_text().split()[-1] == "PHOTO;1"
    edit(None)
    assert "shots" not in shown(page)
    user.click(user.window.confirmation.action_button)
    user.type("zhotz", page.entry)
    edit(77)
    assert (shown(page), shown(page, SCORE)) == (["zhotz"], ["77"])


def test_a_slots_word_is_rescored_and_a_syllable_fills_one_square(user, add_list):
    add_list("पानी;50\nघर;40\n", game_kind("crossword").dictionaries)
    page = user.open("crossword")
    user.choose(page.tools.new.menu(), "Sketch")
    for sign in "पानी.":
        page.grid._type(page.controller.pen, sign)
    assert [square.letters for square in page.game.crossword.squares[:2]] == ["पा", "नी"]
    page.controller.pen.enter(page.game.crossword.layout.slots[0])
    user.press("F4")
    assert (user.dialog().word.text(), user.dialog().score.text()) == ("पानी", "50")


def test_the_preview_shows_the_language_and_its_doubts(user, tmp_path):
    (path := tmp_path / "es.txt").write_text("@año#1x\n@niño#2x\n@montaña#3x\n", encoding="utf-8")
    user.open()
    user.window.add_dictionary(path)
    preview = user.dialog()
    assert (preview.language.currentText(), preview.doubts.isVisible()) == ("Found: Spanish", True)
    path.write_text("año7x\nniño7y\nmontaña7z\n", encoding="utf-8")
    user.type("7\n", preview.word_end)
    assert (preview.doubts.isVisible(), preview.sample.toPlainText().split()[0]) == (False, "año")
    user.pick(preview.language, "Portuguese")
    user.click(preview.add_button)
    (listing,) = user.context.data.added_lists.listings()
    assert (listing.word_end, user.context.data.opener.traits(listing.id).language) == ("7", "pt")


def test_undo_takes_back_whichever_came_last(user):
    page = user.open()
    user.type("_hot_")
    user.context.rescore("photo", 1)
    page.results.table.setFocus()
    user.press("Ctrl+Z")
    assert (shown(page)[0], page.entry.text()) == ("photo", "_hot_")
    user.press("Ctrl+Z")
    assert page.entry.text() == ""


def test_a_large_alphabet_gives_its_keys_to_the_letters_still_possible(user, add_list):
    signs = [chr(0x4E00 + number) for number in range(200)]
    add_list(
        "\n".join(sign * 2 for sign in signs[:-3] * 2) + "\n" + "".join(signs[-3:]),
        SOLVER_DICTIONARIES,
    )
    page = user.open()
    page.form.choose(Mode.HANGMAN)
    user.type("3")
    assert set(signs[-3:]) < set(page.form.current.keys)
