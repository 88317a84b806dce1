"""Keeps the words for the current slot up to date: suggestions to solve with, or words to set."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wordhive.games.crossword.clueing import offered_clues
from wordhive.games.setting import Setting
from wordhive.solver.filling.stock import Stock
from wordhive.solver.filling.survey import survey
from wordhive.solver.ranked import by_score
from wordhive.ui.context import Context
from wordhive.ui.crossword.words_card import Word, Words, WordsCard
from wordhive.ui.tasks import Task
from wordhive.ui.widgets.clue_advice import ClueAdvice
from wordhive.ui.widgets.controls import Action, choice, set_options
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.layout import Slot
from wordhive.words.dictionary import Dictionary
from wordhive.words.meanings.senses import first_sense, load_meanings, tactful
from wordhive.words.prose import counted

if TYPE_CHECKING:
    from wordhive.solver.clues.suggesting import Suggester

_MOST_FLOORS = 20


class Advice(NamedTuple):
    words: Words
    is_final: bool = True
    tightness: dict[int, float] = {}  # noqa: RUF012 - never changed
    stuck: Sequence[Slot] = ()
    clues: Sequence[str] = ()
    about_clues: str = ""


class _Question(NamedTuple):
    dictionary: Dictionary
    crossword: Crossword
    slot: Slot | None
    is_making: bool


class Advising:
    def __init__(
        self, context: Context, on_advice: Callable[[Advice], object], again: Action
    ) -> None:
        self._context, self._on_advice, self._again = context, on_advice, again
        self._asked: _Question | None = None
        self._suggester: Suggester | None = None
        self._stock: Stock | None = None
        self.is_answered = self._writes_when_answered = False
        self.floor_box = choice("Lowest score", {}, None, self._choose_floor)
        self.floor_box.setMinimumContentsLength(8)
        self.clue_advice = ClueAdvice(context, self._start_afresh)
        self.card = WordsCard(self.floor_box, self.clue_advice)

    def stock(self, dictionary: Dictionary) -> Stock:
        if not self._stock or self._stock.dictionary is not dictionary:
            floors = _floors(dictionary)
            stored = self._context.settings.get(_floor_setting(dictionary))
            titles = {"": "Any score"} | {text: f"{text} and up" for text in floors}
            set_options(self.floor_box, titles, stored)
            self._stock = Stock(dictionary, floors.get(stored))
        return self._stock

    def ask(
        self, dictionary: Dictionary, crossword: Crossword, slot: Slot | None, is_making: bool
    ) -> None:
        if self._asked is None:
            self.card.show_words(Words("Words", when_empty="Looking…"))
        if (question := _Question(dictionary, crossword, slot, is_making)) != self._asked:
            self._asked, self.is_answered, self._writes_when_answered = question, False, False
            work = partial(_survey, self.stock(dictionary)) if is_making else self._suggest
            self.floor_box.setVisible(is_making and dictionary.is_ranked)
            self._context.tasks.run(self, partial(work, question), self._show)

    def stop(self) -> None:
        self._asked = None
        self._context.tasks.cancel(self)
        self.card.show_words(Words(""))

    def write_current(self) -> None:
        """Never a word that was meant for the grid as it was a key ago."""
        self._writes_when_answered = not self.is_answered
        if self.is_answered:
            self.card.choose()

    def _show(self, advice: Advice | None) -> None:
        if advice and self._asked:
            self.is_answered = advice.is_final
            self.card.show_words(advice.words)
            self.clue_advice.show_advice(self._asked.dictionary, advice.about_clues)
            self._on_advice(advice)
            if self._writes_when_answered:
                self.write_current()

    def _suggest(self, question: _Question, task: Task) -> Advice | None:
        """While there are clues to read, the slot's own answers first."""
        from wordhive.solver.clues.suggesting import REACH, Suggester

        dictionary, crossword, slot, _ = question
        if slot is None:
            return Advice(Words("Suggestions", when_empty="There is no slot here."))
        load_meanings()
        suggester = self._suggester
        if not suggester or suggester.dictionary is not dictionary:
            suggester = self._suggester = Suggester(dictionary, self._context.data.clues)
        for reach in (0, REACH) if suggester.unread(crossword) else (REACH,):
            entries, uncrossed, reason, about = suggester.suggest(crossword, slot, task, reach)
            describe = partial(_suggested, dictionary, uncrossed, reason)
            words = Words(_heading(slot, len(entries)), entries, describe, "No listed word fits.")
            task.deliver(Advice(words, reach == REACH, about_clues=about))
        for clue, length in task.watch(suggester.unread(crossword)[:200]):
            suggester.belief(clue, length, task)
        return None

    def _choose_floor(self) -> None:
        if self._stock:
            setting = _floor_setting(self._stock.dictionary)
            self._context.settings.set(setting, self.floor_box.currentData())
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._asked = self._stock = self._suggester = None
        self._again()


def _survey(stock: Stock, question: _Question, task: Task) -> Advice:
    dictionary, draft, slot, _ = question
    load_meanings()
    stuck, tightness, options, length = survey(stock, draft, slot, task)
    entries = (
        list(by_score(dictionary, {length: options}).entries(0, options.bit_count()))
        if options
        else []
    )

    def describe(entry: int) -> Word:
        spelling = dictionary.index.spellings.one(entry)
        return Word(spelling, first_sense(spelling, dictionary), dictionary.score_text(entry))

    if slot is None:
        return Advice(Words("Words", when_empty="There is no slot here."), True, tightness, stuck)
    clues, nothing = [], "No word fits its crossings."
    if word := draft.word(slot):
        own = dictionary.index.entries_with_key(dictionary.fold(word))[:1]
        entries = own + [entry for entry in entries if entry not in own]
        clues, nothing = offered_clues(word, dictionary), f"{word} is not in the list."
    words = Words(_heading(slot, len(entries)), entries, describe, nothing)
    return Advice(words, True, tightness, stuck, clues)


def _suggested(
    dictionary: Dictionary, uncrossed: dict[int, str], reason: Callable[[int], str], entry: int
) -> Word:
    spelling = dictionary.index.spellings.one(entry)
    if entry in uncrossed:
        return Word(spelling, f"no listed word then fits {uncrossed[entry]}", is_doubtful=True)
    return Word(spelling, tactful(reason(entry), spelling, dictionary))


def _heading(slot: Slot, count: int) -> str:
    return f"{slot.name}: {counted(count, 'word')}"


def _floor_setting(dictionary: Dictionary) -> Setting[str]:
    return Setting(f"crossword floor of {dictionary.id}", "")


def _floors(dictionary: Dictionary) -> dict[str, float]:
    """Round ones on a setter's scale; otherwise some of the list's own, spread evenly."""
    scores = dictionary.base.scores
    floors = list(scores.values[-2::-1]) if len(scores.values) <= _MOST_FLOORS else []
    if len(scores.values) > _MOST_FLOORS:
        lowest, highest, size = scores.values[-1], scores.values[0], dictionary.base.size
        floors = sorted({scores.one(size * tenth // 10) for tenth in range(1, 10)})
        if 20 <= highest <= 100:
            floors = [floor for floor in range(5, 101, 5) if lowest < floor <= highest]
    return {f"{floor:.6g}": floor for floor in floors}
