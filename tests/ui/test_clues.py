from PySide6.QtCore import Qt

from tests.helpers import game_kind
from tests.ui.test_solver import shown
from wordhive.solver.clues import understanding
from wordhive.storage.settings import SOLVER_DICTIONARIES
from wordhive.ui.solver.model import LESS_LIKELY, MEANING

THINGS = (
    "table house spoon tiger radio umbrella violin garden window river horse paper stone light "
    "water music bread chair field train money mouse"
).replace(" ", "\n")


def offers(page):
    wider = page.results.wider
    return [button.text() for button in wider.widgets if wider.isVisible()]


def test_a_clue_ranks_and_shows_where_the_likely_ones_end(user):
    page = user.open()
    user.type("ga___y")
    fits = sorted(shown(page))
    user.type("Ship's kitchen", page.form.fields["meaning"])
    assert (shown(page)[0], sorted(shown(page))) == ("galley", fits)
    assert "kitchen" in shown(page, MEANING)[0]
    assert user.window.footer.status.text() == f"{len(fits)} words · 1 likely"
    model, role = page.results.table.model(), Qt.ItemDataRole.AccessibleDescriptionRole
    assert [model.index(row, 0).data(role) for row in (0, 1)] == [None, LESS_LIKELY]
    assert "wordhive prepare" in page.results.advice.line.text()
    user.choose(page.results.sort_button.menu(), "A–Z")
    assert model.index(1, 0).data(role) is None
    page.form.fields["meaning"].clear()
    user.wait()
    assert not page.results.advice.isVisible()


def test_missing_vectors_are_made_in_the_background(user, add_list, with_model, monkeypatch):
    add_list(THINGS, SOLVER_DICTIONARIES)
    go_on, real = [], understanding.Understanding.learn

    def learn_when_allowed(self, vectors, rows, job):
        while len(rows) and not go_on:
            job.step(understanding.LEARNING, 0)
        real(self, vectors, rows, job)

    monkeypatch.setattr(understanding.Understanding, "learn", learn_when_allowed)
    page = user.open()
    advice, busy = page.results.advice, user.window.footer.busy
    page.form.fields["meaning"].setText("Stradivarius")
    user.wait()
    user.qtbot.waitUntil(busy.isVisible)
    assert "will improve" in advice.line.text()
    user.press("Esc")
    user.click(busy.stop_button)
    assert advice.line.text() == "Not every clue is learnt yet."
    go_on.append(True)
    user.click(advice.resume_button)
    user.qtbot.waitUntil(advice.isHidden, timeout=60_000)
    assert shown(page)[0] == "violin"


def test_a_search_that_finds_little_offers_more(user):
    page = user.open()
    user.type("t_n_t_p")
    assert (shown(page), offers(page)) == ([], ["Crossword has 1 more"])
    user.type("Shirt with straps", page.form.fields["meaning"])
    assert offers(page) == ["Crossword has 1 more: tank top"]
    user.click(page.results.wider.widgets[0])
    assert (shown(page), offers(page)) == (["tank top"], [])
    assert user.window.footer.dictionary.text() == "Dictionary: Crossword"


def test_the_count_is_what_the_click_adds(user):
    page = user.open()
    user.type("_hot_")
    before, offer = shown(page), offers(page)[-1]
    user.click(page.results.wider.widgets[-1])
    assert offer == f"Unabridged has {len([w for w in shown(page) if w not in before])} more"


def test_a_better_fit_is_offered_among_many(user):
    page = user.open()
    user.type("e___")
    assert offers(page) == []
    user.type("Online marketplace for handmade crafts", page.form.fields["meaning"])
    assert offers(page) == ["Crossword has a better fit: Etsy"]


def test_an_offer_keeps_the_users_own_list(user, add_list):
    listing = add_list("cat\ndog\n", SOLVER_DICTIONARIES)
    page = user.open()
    user.type("c_t")
    user.click(page.results.wider.widgets[0])
    assert user.context.settings.get(SOLVER_DICTIONARIES) == [listing.id, "crossword"]


def test_the_footer_chooses_each_tabs_dictionary(user, add_list):
    add_list("cat\n", SOLVER_DICTIONARIES, "crossword")
    page, menu = user.open(), user.window.footer.dictionary.menu()
    user.type("c_t")
    assert shown(page) == ["cat"]
    user.choose(menu, "Crossword (bundled)")
    assert {"cat", "cot", "cut"} < set(shown(page))
    user.window.go_to("bee")
    user.choose(menu, "Large")
    assert user.context.settings.get(game_kind("bee").dictionaries) == ["large"]
    assert user.context.settings.get(SOLVER_DICTIONARIES) == ["crossword"]
