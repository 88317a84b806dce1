"""Clues with known answers, for measuring and for tuning."""

from pathlib import Path
from typing import NamedTuple

from wordhive.words.letters import fold


class Case(NamedTuple):
    clue: str
    template: str
    key: str

    def by_length(self) -> "Case":
        return self._replace(template="_" * len(self.key))

    def without_letters(self) -> "Case":
        return self._replace(template="")


def real_clues(path: Path, held_back: bool) -> list[Case]:
    """A header, then clue, template and answer. The first half is for tuning."""
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]
    half = rows[len(rows) // 2 :] if held_back else rows[: len(rows) // 2]
    return [Case(clue, template, fold(answer)) for clue, template, answer in half]


def written_clues(name: str, held_back: bool) -> list[Case]:
    """From a file of model-written ones in this folder."""
    part = "held back" if held_back else "tuning"
    lines = Path(__file__).with_name(f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t")[1:] for line in lines if line.startswith(f"{part}\t")]
    return [Case(clue, "".join(template), fold(answer)) for clue, *template, answer in rows]
