"""What a release stored opens whole in every later one. Add a sample for a new format; never
replace one."""

import zipfile
from pathlib import Path

import pytest

from tests.helpers import matches, saves_of
from wordhive.storage.backup import restore
from wordhive.storage.settings import SOLVER_DICTIONARIES, THEME
from wordhive.words.meanings.senses import first_sense

SAMPLE = Path(__file__).with_name("saved-by-0.1.0.zip")


@pytest.mark.parametrize("as_backup", [True, False])
def test_everything_from_the_first_release(data, notices, as_backup):
    if as_backup:
        restore(data, SAMPLE)
    else:
        with zipfile.ZipFile(SAMPLE) as archive:
            archive.extractall(data.folder)
    game = saves_of(data, "bee").current()
    assert (game.played, game.score, game.revealed) == (("train", "airn"), 5, True)
    game = saves_of(data, "word match").current()
    assert (game.found, game.score, game.rounds) == (("void",), 10, 2)
    game = saves_of(data, "word tree").current()
    assert (game.chain, game.ever_solved, game.helped) == (("cart", "cat", "at", "a"), True, True)
    spanish = data.opener.open(data.chosen(SOLVER_DICTIONARIES))
    assert (matches(spanish, "*"), matches(spanish, "_ñ_")) == (["año", "uno"], ["año"])
    assert first_sense("año", spanish) == "twelve months"
    assert (data.settings.get(THEME), notices) == ("dark", [])
