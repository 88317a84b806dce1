"""The score so far, what each step earned, and what there is to aim for."""

from html import escape

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel

from wordhive.games.word_tree import scoring
from wordhive.games.word_tree.game import Game
from wordhive.games.word_tree.scoring import Goals, Scorer
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action, button, label
from wordhive.ui.widgets.dialog import reading_pane
from wordhive.ui.widgets.drawing import Tween, fill, smooth_painter, write
from wordhive.ui.widgets.layouts import column, growing, row
from wordhive.words.letters import upper
from wordhive.words.prose import counted

_RULES = (
    f"A step earns {scoring.STEP}, and {scoring.REARRANGED} more if you rearrange the letters. "
    f"An uncommon word adds {scoring.RARITIES['uncommon']}, and a rare one "
    f"{scoring.RARITIES['rare']}. A hint halves the step; an undo costs {scoring.UNDO}."
)


class GoalBar(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.goals: Goals | None = None
        self._score = self._before = 0
        self._growth = Tween(self, 300)

    def show_score(self, score: int, goals: Goals) -> None:
        self._before, self._score, self.goals = self._score, score, goals
        self.setAccessibleName(
            f"Par {goals.par}, three stars {goals.three_stars}, best {goals.best}"
        )
        self._growth.play()

    def sizeHint(self) -> QSize:
        return QSize(200, theme.px(52))

    def minimumSizeHint(self) -> QSize:
        return QSize(120, theme.px(52))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (goals := self.goals):
            return
        colours, line, width = theme.colours, theme.px(19), self.width() - 2
        track = QRectF(0, line + 2, width, theme.px(10))
        reached = min(1, self._growth.between(self._before, self._score) / goals.best)
        with smooth_painter(self) as painter:
            for colour, share in (colours.tile, 1), (colours.honey, reached):
                fill(painter, colour)
                painter.drawRoundedRect(QRectF(0, track.top(), width * share, track.height()), 5, 5)
            marks = (
                (goals.par, f"★★ par {goals.par}", 0),
                (goals.three_stars, f"★★★ {goals.three_stars}", track.bottom() + 2),
            )
            for points, text, top in marks:
                at, span = width * points / goals.best, theme.px(84)
                fill(painter, colours.ink)
                painter.drawRect(QRectF(at - 1, track.top() - 2, 2, track.height() + 4))
                box = QRectF(min(at - span / 2, width - span + 10), top, span, line)
                write(
                    painter,
                    box,
                    text,
                    colours.ink if self._score >= points else colours.muted,
                    theme.px(12),
                )


class ScoreCard(QFrame):
    def __init__(self, peek: Action) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.score, self.outlook = label(role="big"), label(role="muted", wrap=True)
        self.bar, self.steps = GoalBar(), reading_pane("Points of each step")
        self.peek_button = button("Show every way down", peek, "link")
        self.peek_button.setToolTip("Looking counts as help")
        heading = row(self.score, growing(self.outlook), spacing=14)
        below = row(None, self.peek_button)
        self.setLayout(column(heading, self.bar, growing(self.steps), below, spacing=4, margin=14))

    def fold_up(self, is_folded: bool) -> None:
        self.steps.setHidden(is_folded)
        self.bar.setVisible(bool(self.bar.goals) and not is_folded)

    def show_game(self, game: Game, scorer: Scorer | None) -> None:
        goals = scorer and scorer.goals
        if not (scorer and goals):
            self.bar.goals = None
            for part in (self.score, self.outlook, self.steps):
                part.clear()
            return
        score, (best, _) = scorer.score(game), game.best
        self.score.setText(counted(score, "point"))
        yours = f"  ·  your best {best}" * bool(best)
        self.outlook.setText(f"Best possible {goals.best}{yours}")
        self.bar.show_score(score, goals)
        lines = [(upper(w.key), ", ".join(w.reasons), f"+{w.points}") for w in scorer.steps(game)]
        lines += [("", counted(game.undos, "undo"), f"−{scoring.UNDO * game.undos}")] * bool(
            game.undos
        )
        lines += [("·" * n, counted(n, "letter"), "") for n in range(game.steps_left, 0, -1)]
        muted = f'style="color: {theme.colours.muted}"'
        rows = "".join(
            f"<tr><td><b>{escape(word)}</b></td><td {muted}>{why}</td>"
            f'<td align="right">{points}</td></tr>'
            for word, why, points in lines
        )
        table = f'<table width="100%" cellpadding="4">{rows}</table>'
        self.steps.setFont(
            theme.font(theme.px(16 if self.window().height() > theme.px(700) else 14))
        )
        self.steps.setHtml(f"{table}<p {muted}><small>{_RULES}</small></p>")
