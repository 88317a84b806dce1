"""What the steps of a chain are worth, and what there is to aim for."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from wordhive.games.word_tree.game import Game
from wordhive.games.word_tree.graph import Graph, is_rearranged
from wordhive.words.meanings.taste import is_sensitive

STEP, REARRANGED, UNDO = 10, 10, 5
RARITIES = {"uncommon": 5, "rare": 10}
_COMMON_WORDS, _FAMILIAR_WORDS = 4000, 22_000
_COMMON_SHORT_WORDS = 300


class Worth(NamedTuple):
    key: str
    points: int
    reasons: list[str]


class Goals(NamedTuple):
    """Any whole chain earns one star."""

    par: int
    three_stars: int
    best: int

    def stars(self, score: int) -> int:
        return 1 + (score >= self.par) + (score >= self.three_stars)


class Scorer:
    def __init__(self, graph: Graph, familiar: Graph) -> None:
        self._dictionary = graph.dictionary
        start = graph.root.key
        plain = familiar.easiest_chain(start) or graph.easiest_chain(start) or []
        keys = [start, *(step.key for step in plain)]
        least = sum(self.worth(*pair).points for pair in pairwise(keys))
        rarity = cache(lambda key: RARITIES.get(self._rarity(key), 0))
        good = max(least, self._best(familiar, start, rarity, {}) or 0)
        best = max(good, self._best(graph, start, rarity, {}) or 0)
        par = good - (good - least) // 10 * 5
        self.goals = Goals(par, good, best) if plain else None
        """Familiar words can earn three stars. Par is halfway there from the plainest chain."""

    def worth(self, word: str, key: str, hints: int = 0) -> Worth:
        extras = {"rearranged": REARRANGED} if is_rearranged(word, key) else {}
        if rarity := self._rarity(key):
            extras[rarity] = RARITIES[rarity]
        points = (STEP + sum(extras.values())) * max(0, 2 - hints) // 2
        return Worth(key, points, [*extras, *["hinted"] * bool(hints)])

    def steps(self, game: Game) -> list[Worth]:
        return [self.worth(word, key, game.hints_at(word)) for word, key in pairwise(game.chain)]

    def score(self, game: Game) -> int:
        return max(0, sum(step.points for step in self.steps(game)) - UNDO * game.undos)

    def _rarity(self, key: str) -> str:
        """By its place in the list. Nearly all short words are near the top, so they need less."""
        dictionary = self._dictionary
        if len(key) == 1 or not dictionary.is_ranked or is_sensitive(key):
            return ""
        entry = dictionary.playable_entry(key)
        if entry is None or entry >= dictionary.base.size:  # The player's own earn no more.
            return ""
        common = _COMMON_SHORT_WORDS if len(key) == 2 else _COMMON_WORDS
        return "rare" if entry >= _FAMILIAR_WORDS else "uncommon" * (entry >= common)

    def _best(
        self, graph: Graph, word: str, rarity: Callable[[str], int], known: dict[str, int | None]
    ) -> int | None:
        """No goal needs a sensitive word."""
        if word not in known:
            ways = (
                STEP + REARRANGED * is_rearranged(word, step.key) + rarity(step.key) + rest
                for step in graph.steps(word)
                if not is_sensitive(step.key)
                and (rest := self._best(graph, step.key, rarity, known)) is not None
            )
            known[word] = max(ways, default=None) if len(word) > 1 else 0
        return known[word]
