from wordhive.ui.widgets.controls import field
from wordhive.ui.widgets.layouts import column
from wordhive.ui.word_game_page import WordGamePage


class EchoPage(WordGamePage):
    def __init__(self, context, kind):
        super().__init__(context, kind, field("Word"))
        self.setLayout(column(self.entry, self.notice, self.add_word_button))
        self.controller.resume()

    def draw_game(self, game, is_new):
        self.set_footer(game.puzzle.id, "")

    def draw_verdicts(self, before, after, judged):
        pass


PAGE = EchoPage
