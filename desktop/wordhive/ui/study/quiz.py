"""A round's questions, one at a time."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from wordhive.games.study.card import Action as Grade
from wordhive.games.study.round import Round
from wordhive.ui.widgets.controls import add_action, button, field, label
from wordhive.ui.widgets.effects import Toast
from wordhive.ui.widgets.layouts import column, growing, padded, row
from wordhive.ui.widgets.tiles import TileRow
from wordhive.words.meanings.exam import exam_senses

_VERDICTS = {Grade.GOOD: "Right!", Grade.HARD: "Right, with help", Grade.AGAIN: "It will come back"}


class Quiz(QWidget):
    def __init__(self, on_end: Callable[[Round], object]) -> None:
        super().__init__()
        self.round: Round | None = None
        self._on_end = on_end
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Progress of the round")
        self.kind = label(role="small", centred=True)
        self.question = label(role="title", wrap=True, centred=True)
        self.more = label(role="clue", wrap=True, centred=True)
        self.tiles, self.toast = TileRow(48, centred=True), Toast()
        self.entry = field("The word", large=True)
        self.enter_button = button("Check", self._enter, "primary")
        self.letter_button = button("Show letter", lambda: self._do(Round.show_letter))
        self.give_up_button = button("I don’t know", lambda: self._do(Round.give_up))
        self.drop_button = button("Drop this word", lambda: self._do(Round.drop), "link")
        self.entry.returnPressed.connect(self._enter)
        add_action(self, "Show letter", self.letter_button.click, "Ctrl+I")
        typing = padded(row(growing(self.entry), self.enter_button), left=110, right=110)
        helps = row(None, self.letter_button, self.give_up_button, self.drop_button, None)
        asking = column(None, self.kind, self.question, spacing=6)
        parts = (
            growing(asking),
            self.tiles,
            growing(column(self.more, None)),
            self.toast,
            typing,
            helps,
        )
        self.setLayout(column(self.progress, *parts, spacing=12))

    def begin(self, new: Round) -> None:
        self.round = new
        self.toast.clear()
        self._draw()
        self.entry.setFocus()

    def _enter(self) -> None:
        if self.round and self.round.grade:
            self.toast.clear()
            self._do(Round.go_on)
        elif self.round:
            refusal, is_near = self.round.answer(self.entry.text())
            if refusal:
                self.toast.say(refusal, "refusal")
                self.tiles.refusal.play()
            if not is_near:
                self._do(lambda _: None)

    def _do(self, action: Callable[[Round], object]) -> None:
        if self.round:
            action(self.round)
            self.entry.clear()
            if grade := self.round.grade:
                self.toast.say(_VERDICTS[grade], "triumph" if grade is Grade.GOOD else "praise")
                self.tiles.arrival.play()
            self._draw()

    def _draw(self) -> None:
        assert self.round
        if not (question := self.round.question):
            self._on_end(self.round)
            return
        note, grade, letters = question.note, self.round.grade, self.round.tiles
        exam = exam_senses().get(note.word) if note.sentence else None
        about = ["Once more" if question.is_repeat else "" if question.answers else "First time"]
        about += [f"Exam word, {exam.part}", "model-written"] if exam else []
        self.kind.setText("  ·  ".join(filter(None, about)))
        sentence = note.sentence if grade else note.gapped
        asked, other = (sentence, note.hint) if question.is_by_sentence else (note.hint, sentence)
        self.question.setText(asked)
        self.more.setText(other if grade else "")
        style = "plain" if not grade else "faint" if grade is Grade.AGAIN else "honey"
        tiles = [("", "empty") if letter == "_" else (letter, style) for letter in letters]
        self.tiles.show_tiles(
            tiles, note.word if grade else " ".join(letters).replace("_", "blank")
        )
        self.entry.setAccessibleDescription(f"{asked}. {self.tiles.accessibleName()}")
        self.entry.setPlaceholderText("Press Enter to go on" if grade else "Type the word")
        self.enter_button.setText("Next" if grade else "Check")
        for each in (self.letter_button, self.give_up_button):
            each.setEnabled(not grade)
        self.progress.setRange(0, max(1, self.round.size))
        self.progress.setValue(len(self.round.grades))
