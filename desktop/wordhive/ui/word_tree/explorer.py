"""The card that shows every way down, once it is uncovered."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QTreeWidgetItem

from wordhive.games.word_tree.controller import TreeController
from wordhive.games.word_tree.graph import Graph
from wordhive.games.word_tree.text import tree_lines
from wordhive.storage.export import export_lines
from wordhive.ui.context import Context
from wordhive.ui.star import Star
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import button, check_box, copy_text, label, menu_button
from wordhive.ui.widgets.dialog import file_to_save
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column, growing, row
from wordhive.ui.widgets.messages import Feedback
from wordhive.ui.word_tree.longest import LongestDialog
from wordhive.ui.word_tree.tree_view import StepTree
from wordhive.words.meanings.senses import short_meaning


class Explorer(QFrame):
    def __init__(self, context: Context, controller: TreeController) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._context = context
        self._graph: Graph | None = None
        self._played: Sequence[str] = ()
        self.is_covered = True
        self.tree = StepTree()
        self.tree.currentItemChanged.connect(self._explain)
        self.meaning = Feedback()
        self.hide_dead_ends = check_box("Hide dead ends", False, lambda _: self._draw())
        self.familiar_button = button("Familiar chain", self._follow_familiar, "link")
        self.export_button = menu_button(
            "Export", {"Copy": self.copy, "Save as text…": self.export}, "link"
        )
        self.cover_button = button("Cover", controller.cover, "link")
        self.star = Star(context, "link")
        self.longest_button = button(
            "Longest words", lambda: LongestDialog(self, context, controller), "link"
        )
        tools = Flow(
            self.hide_dead_ends,
            self.familiar_button,
            self.star.button,
            self.export_button,
            self.longest_button,
            spacing=2,
        )
        heading = row(label("Every way down", "heading"), None, self.cover_button)
        self.setLayout(
            column(heading, growing(self.tree), self.meaning, tools, spacing=4, margin=14)
        )
        theme.changed.connect(self._draw)

    def show_graph(self, graph: Graph | None, played: Sequence[str], is_covered: bool) -> None:
        is_same = graph is self._graph and is_covered == self.is_covered
        self._graph, self._played, self.is_covered = graph, played, is_covered
        self.setVisible(not is_covered)
        self.cover_button.setVisible(bool(graph and graph.chains(graph.root.key)))
        self.tree.follow(played) if is_same else self._draw()

    def copy(self) -> None:
        if lines := self._lines():
            self._context.tasks.run("copy", lambda job: "\n".join(job.watch(lines)), copy_text)

    def export(self) -> None:
        if not (self._graph and (lines := self._lines())):
            self._context.confirm("Uncover the tree to export it.")
        elif path := file_to_save(self, "Export the tree", f"{self._graph.root.key}.txt"):
            saved = partial(self._context.confirm, f"Saved the tree to {path}.")
            self._context.tasks.run(path, partial(export_lines, path, lines), lambda _: saved())

    def _lines(self) -> Iterator[str] | None:
        if self.is_covered or not self._graph:
            return None
        return tree_lines(self._graph, dead_ends=not self.hide_dead_ends.isChecked())

    def _draw(self) -> None:
        self.tree.clear()
        if self._graph and not self.is_covered:
            self.tree.show_graph(self._graph, dead_ends=not self.hide_dead_ends.isChecked())
            self.tree.follow(self._played)
            self.familiar_button.setEnabled(self._graph.chains(self._graph.root.key) > 0)

    def _follow_familiar(self) -> None:
        if self._graph:
            self.tree.follow(
                [step.key for step in self._graph.easiest_chain(self._graph.root.key) or []]
            )

    def _explain(self, item: QTreeWidgetItem | None) -> None:
        text = short_meaning(item.text(0), self._graph.dictionary) if item and self._graph else ""
        self.star.show_word(
            item.text(0) if item else "", self._graph.dictionary if self._graph else None
        )
        self.star.button.setEnabled(bool(item))
        self.meaning.say(text, "muted", spoken=self.tree.hasFocus())
