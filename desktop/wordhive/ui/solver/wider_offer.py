"""A line with the results: what Crossword or Unabridged would add, one click away."""

from functools import partial
from typing import TYPE_CHECKING

from wordhive.solver.widening import FEW, Gain, gain, may_gain
from wordhive.storage.settings import SOLVER_DICTIONARIES
from wordhive.ui.context import Context
from wordhive.ui.widgets.controls import announce, button
from wordhive.ui.widgets.flow import Flow
from wordhive.words.bundled import NAMES, Bundled
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import Job
from wordhive.words.stacking import MOST_LISTS

if TYPE_CHECKING:
    from wordhive.ui.solver.searching import Outcome

# The second has all that the first has.
_WIDER = (Bundled.CROSSWORD, Bundled.UNABRIDGED)


class WiderOffer(Flow):
    def __init__(self, context: Context) -> None:
        super().__init__(spacing=4)
        self._context = context
        self._outcome: Outcome | None = None
        self._opened: dict[str, Dictionary] = {}
        context.dictionaries_changed.connect(self._forget_dictionaries)
        self.hide()

    def expire(self) -> None:
        """The search has changed. The line keeps its room until there is news, so nothing jumps."""
        self._outcome = None
        self._context.tasks.cancel((self, "search"))
        self.setEnabled(False)

    def show_outcome(self, outcome: "Outcome | None") -> None:
        if outcome and self._outcome and outcome.search is self._outcome.search:
            return
        self.expire()
        self._outcome = outcome
        self._look()

    def _look(self) -> None:
        outcome, tasks = self._outcome, self._context.tasks
        if not (outcome and (names := self._worth_trying(outcome))):
            self._offer({})
        elif closed := [name for name in names if name not in self._opened]:
            # In a lane of its own, since the first opening is slow and typing must not restart it.
            if not tasks.is_running((self, closed[0])):
                work = partial(self._context.data.opener.open_ids, closed[:1])
                tasks.run((self, closed[0]), work, partial(self._keep, closed[0]), lambda _: None)
        else:
            wider = {name: self._opened[name] for name in names}
            tasks.run((self, "search"), partial(self._gains, outcome, wider), self._offer)

    def _worth_trying(self, outcome: "Outcome") -> list[str]:
        chosen = outcome.dictionary.ids
        if _WIDER[-1] in chosen or not may_gain(outcome.search):
            return []
        # With many results, Unabridged would only add rare ones.
        names = _WIDER if len(outcome.search.results) < FEW else _WIDER[:1]
        return [name for name in names if name not in chosen]

    def _keep(self, name: str, dictionary: Dictionary) -> None:
        self._opened[name] = dictionary
        self._look()

    def _forget_dictionaries(self) -> None:
        for name in _WIDER:
            self._context.tasks.cancel((self, name))
        self._opened.clear()

    def _gains(self, outcome: "Outcome", wider: dict[str, Dictionary], job: Job) -> dict[str, Gain]:
        finder = self._context.data.clues
        return {
            name: gain(outcome.search, dictionary, finder, job)
            for name, dictionary in wider.items()
        }

    def _offer(self, gains: dict[str, Gain]) -> None:
        offers, before = {}, Gain(0, "")
        for name, (more, better) in gains.items():
            if more > before.more or (better and not before.better):
                named = "" if before.better else better
                offers[name], before = _wording(name.title(), more, named), Gain(more, better)
        self.fill(*(button(text, partial(self._take, n), "offer") for n, text in offers.items()))
        self.setEnabled(True)
        self.setVisible(bool(offers))
        announce(self, ". ".join(offers.values()))

    def _take(self, name: str) -> None:
        """A user's own lists stay, stacked with it."""
        own = [n for n in self._context.data.chosen(SOLVER_DICTIONARIES) if n not in NAMES]
        self._context.settings.set(SOLVER_DICTIONARIES, [*own[: MOST_LISTS - 1], name])
        self._context.dictionaries_changed.emit()


def _wording(title: str, more: int, better: str) -> str:
    if not more:
        return f"{title} has a better fit: {better}"
    example = f": {better}" if more == 1 else f", such as {better}"
    return f"{title} has {more:,} more{example if better else ''}"
