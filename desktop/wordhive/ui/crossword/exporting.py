"""Saves the puzzle as a file."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wordhive.games.crossword.game import Game
from wordhive.games.crossword.statistics import title_of
from wordhive.storage.files import replacing
from wordhive.ui.context import Context
from wordhive.ui.widgets.controls import Action
from wordhive.ui.widgets.dialog import file_to_save
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.files import to_bytes
from wordhive.words.prose import counted


def export_actions(context: Context, parent: QWidget, game: Game) -> dict[str, Action]:
    export = partial(_export, context, parent, game)
    actions: dict[str, Action] = {
        "Across Lite (.puz)…": partial(export, ".puz"),
        "ipuz (.ipuz)…": partial(export, ".ipuz"),
        "PDF to print…": partial(export, ".pdf"),
    }
    if game.is_editable or game.crossword.has_solution:
        actions["PDF with answers…"] = partial(export, " (answers).pdf", with_answers=True)
    return actions


def _export(
    context: Context, parent: QWidget, game: Game, ending: str, with_answers: bool = False
) -> None:
    name = re.sub(r'[\\/:*?"<>|.]+', " ", f"{title_of(game)} {game.day}")[:80].strip()
    if path := file_to_save(parent, "Export", f"{name or 'Crossword'}{ending}"):
        crossword = game.for_export
        unclued = sum(not crossword.clue(slot) for slot in crossword.layout.slots)
        lack = f" {counted(unclued, 'clue')} still to write." * bool(unclued)
        context.tasks.run(
            path,
            lambda _: _write(crossword, path, with_answers),
            lambda _: context.confirm(f"Saved {path}.{lack}"),
        )


def _write(crossword: Crossword, path: Path, with_answers: bool) -> None:
    from wordhive.ui.crossword.printing import pdf_of

    is_pdf = path.suffix.lower() == ".pdf"
    data = pdf_of(crossword, with_answers) if is_pdf else to_bytes(crossword, path)
    with replacing(path) as file:
        file.write(data)
