"""This tab's part of the self-test."""

from wordhive.games.crossword.patterns import patterns
from wordhive.ui.crossword.page import CrosswordPage
from wordhive.ui.crossword.printing import pdf_of
from wordhive.ui.tour import Tour, expect
from wordhive.words.crosswords.files import PUZZLE_SUFFIXES, to_bytes


def play(tour: Tour, page: CrosswordPage) -> None:
    """Solves some of a puzzle that has been through each kind of file, and begins another."""
    controller = page.controller
    controller.play_new(9)
    tour.settle()
    assert page.game
    made = page.game.crossword
    for suffix in PUZZLE_SUFFIXES:
        path = tour.context.data.folder / f"Grille é{suffix}"
        path.write_bytes(to_bytes(made, path))
        page.open_file(path)
        tour.settle()
        expect(f"puzzle from {suffix}", (page.notice.isHidden(), page.game.crossword), (True, made))
    expect("PDF", pdf_of(made, True)[:5], b"%PDF-")
    answers = list(map(made.answer, made.layout.slots[:4]))
    tour.type(page.grid, "".join(answers))
    expect("words", list(map(page.game.crossword.word, made.layout.slots[:4])), answers)
    page.toggle_suggestions()
    tour.photograph(page.window(), "crossword")
    expect("a suggestion", bool(page.words.current), True)
    controller.make(patterns()[15][0])
    tour.settle()
    tour.type(page.grid, "hi")
    expect("a word to set", page.words.current[:2].lower(), "hi")
    page.filling.fill()
    tour.wait_until(lambda: page.game and page.game.is_full)
    page.filling.stop()
    filled = page.game.crossword
    expect("a fill around what was typed", filled.word(filled.layout.slots[0])[:2], "HI")
