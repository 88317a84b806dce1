"""A list's scores with the user's own on top. Those move no entry, so nothing is indexed again."""

from collections import defaultdict
from collections.abc import Mapping

from wordhive.words.bits import without
from wordhive.words.group import Group
from wordhive.words.index import Index


class Scores:
    def __init__(self, index: Index, listed: int, by_key: Mapping[str, float]) -> None:
        """Entries from `listed` on are "My words"."""
        self._runs, self._listed = index.scores, listed
        self.own: dict[int, float] = {}
        """By entry."""
        self.rescored: dict[int, int] = defaultdict(int)
        """The same entries as sets."""
        self._sets: dict[int, list[tuple[int, float]]] = defaultdict(list)
        for key, score in by_key.items():
            if bits := index.with_key(key):
                self.own |= dict.fromkeys(index.groups[len(key)].entries(bits), score)
                self.rescored[len(key)] |= bits
                self._sets[len(key)].append((bits, score))

    def of(self, entry: int) -> float:
        """One of "My words" that has none counts as middling."""
        if entry in self.own:
            return self.own[entry]
        return self._runs.one(entry if entry < self._listed else self._listed // 2)

    def place_of(self, score: float) -> int:
        """The first entry that its list scores no higher. The user's own go just before it."""
        return self._runs.first_below(score + 1e-9, self._listed)

    def at_least(self, group: Group, floor: float) -> int:
        """With those of "My words" that have no score."""
        below = group.before(self._listed) ^ group.before(
            self._runs.first_below(floor, self._listed)
        )
        bits = group.everything ^ below
        for its, score in self._sets.get(group.length, ()):
            bits = bits | its if score >= floor else without(bits, its)
        return bits
