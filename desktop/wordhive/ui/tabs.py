"""The four tabs. Each is imported and built when it is first shown, so the window opens sooner."""

from collections.abc import Callable
from typing import NamedTuple

from wordhive.ui.context import Context
from wordhive.ui.page import Page


class Tab(NamedTuple):
    title: str
    help_page: str
    build: Callable[[Context], Page]


def _solver(context: Context) -> Page:
    from wordhive.ui.solver.page import SolverPage

    return SolverPage(context)


def _word_match(context: Context) -> Page:
    from wordhive.ui.word_match.page import WordMatchPage

    return WordMatchPage(context)


def _bee(context: Context) -> Page:
    from wordhive.ui.bee.page import BeePage

    return BeePage(context)


def _word_tree(context: Context) -> Page:
    from wordhive.ui.word_tree.page import WordTreePage

    return WordTreePage(context)


TABS = (
    Tab("Solver", "solver", _solver),
    Tab("Word Match", "word-match", _word_match),
    Tab("Spelling Bee", "spelling-bee", _bee),
    Tab("Word Tree", "word-tree", _word_tree),
)
SOLVER, WORD_MATCH, BEE, WORD_TREE = range(len(TABS))
