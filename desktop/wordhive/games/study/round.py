"""A few cards, asked one after another."""

from collections.abc import Callable
from typing import NamedTuple

from wordhive.games.rules import is_near
from wordhive.games.study.card import Action, Note
from wordhive.games.study.cards import Agenda
from wordhive.words.letters import fold, upper

MOST_CARDS = 10


class Question(NamedTuple):
    note: Note
    answers: int
    """How often it has been answered before."""
    is_repeat: bool = False
    """It was missed in this round, and its answer has been saved already."""

    @property
    def is_by_sentence(self) -> bool:
        return bool(self.note.sentence) and self.answers % 2 == 1

    @property
    def given(self) -> list[int]:
        """The letters on show at first: every other one for a new word, and then fewer."""
        size = len(self.note.id)
        return list(range(0, size - 1, 2 if not self.answers else 4 if self.answers < 3 else size))


class Round:
    def __init__(self, agenda: Agenda, save: Callable[[Note, Action], object]) -> None:
        waiting = [Question(r.note, r.answers) for r in agenda.due]
        self._waiting = (waiting + [Question(note, 0) for note in agenda.new])[:MOST_CARDS]
        self._save = save
        self.size = len(self._waiting)
        self.grades: list[Action] = []
        self.question: Question | None = None
        self.grade: Action | None = None
        """Of this question, once it is answered."""
        self.go_on()

    @property
    def tiles(self) -> str:
        """With _ for a hidden letter."""
        key = self.question.note.id if self.question else ""
        return "".join(c if self.grade or at in self._shown else "_" for at, c in enumerate(key))

    def go_on(self) -> None:
        self.question, self.grade = self._waiting.pop(0) if self._waiting else None, None
        self._shown = set(self.question.given if self.question else ())
        self._is_helped = False

    def answer(self, typed: str) -> tuple[str, bool]:
        """What to say of a wrong one, and whether it is near enough to be mended."""
        if not self.question or self.grade:
            return "", False
        note = self.question.note
        if (key := fold(typed, note.distinct)) == note.id:
            self._settle(Action.HARD if self._is_helped else Action.GOOD)
        elif is_near(key, note.id):
            return f"{upper(key)} is very close. Check the spelling.", True
        elif key:
            self._is_helped = True
            return f"Not {upper(key)}. Try again, or show a letter.", False
        return "", False

    def show_letter(self) -> None:
        if not self.grade and (hidden := self.tiles.count("_")):
            self._shown.add(self.tiles.index("_"))
            self._is_helped = True
            if hidden == 1:
                self.give_up()

    def give_up(self) -> None:
        if self.question and not self.grade:
            if not self.question.is_repeat:
                self._waiting.append(self.question._replace(is_repeat=True))
            self._settle(Action.AGAIN)

    def drop(self) -> None:
        if question := self.question:
            self._save(question.note, Action.DROP)
            self._waiting = [other for other in self._waiting if other.note != question.note]
            self.size -= not (self.grade or question.is_repeat)
            self.go_on()

    def _settle(self, grade: Action) -> None:
        assert self.question
        if not self.question.is_repeat:
            self._save(self.question.note, grade)
            self.grades.append(grade)
        self.grade = grade
