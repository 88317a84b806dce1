"""What spans the games: each one's daily, and whose a share code is."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from wordhive.games import daily, kinds
from wordhive.games.kinds import GameKind
from wordhive.games.player import Player
from wordhive.games.rules import DAILY_STREAK, Glance, Rules
from wordhive.words.errors import WordhiveError
from wordhive.words.job import Job


class Daily(NamedTuple):
    kind: GameKind
    glance: Glance | None
    """None until today's puzzle is begun."""
    streak: int


def dailies(player: Player, job: Job) -> list[Daily]:
    found, today = [], daily.today()
    for kind in kinds.GAMES:
        rules: Rules[Any, Any, Any] = kind.module("controller").CONTROLLER.rules
        records = player.saves(kind.id, rules).records(job)
        glance = next((g for g in rules.glances(records) if g.day == today.isoformat()), None)
        found.append(
            Daily(kind, glance, rules.summary(records, today).figures.get(DAILY_STREAK, 0))
        )
    return found


def next_to_play(among: Sequence[Daily], after: GameKind, was_todays: bool) -> Daily | None:
    """One that is not begun, or else not finished. They are taken in turn."""
    place = [each.kind for each in among].index(after)
    others = [*among[place + 1 :], *among[: place + (not was_todays)]]
    waiting = [each for each in others if not (each.glance and each.glance.is_done)]
    return min(waiting, key=lambda each: bool(each.glance), default=None)


def owner_of_code(text: str) -> GameKind:
    """The code may be anywhere in a pasted message."""
    for kind in kinds.GAMES:
        if kind.code_prefix and re.search(rf"\b{kind.code_prefix}-\w", text, re.IGNORECASE):
            return kind
    raise WordhiveError(
        "There is no share code in that. One looks like BEE-RAIMNTV or TREE-PLANET."
    )
