"""Prints the counted words of a Spelling Bee."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date

from wordhive.cli.console import add_dictionary_option, tell, wishes_in
from wordhive.games.bee.board import Board, read_letters, solve
from wordhive.games.bee.making import daily_board
from wordhive.games.daily import is_day
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import Bundled
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError
from wordhive.words.letters import written


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("letters", nargs="?", metavar="LETTERS", help="seven, the centre first")
    parser.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="that day's puzzle")
    parser.add_argument(
        "--json", action="store_true", help="add pangrams, bonus words, ranks and clues"
    )
    add_dictionary_option(parser, Bundled.BEE)


def run(options: Namespace) -> int:
    if (options.letters is None) == (options.date is None):
        raise WordhiveError("Give either seven letters, the centre first, or --date YYYY-MM-DD.")
    with UserData(tell) as data:
        opener, names = data.opener, options.dictionary
        is_daily = options.date and not names
        dictionary = (
            opener.as_shipped(Bundled.BEE)
            if is_daily
            else opener.open(names or [Bundled.BEE], tell=tell, wishes=wishes_in(options))
        )
        extended = opener.as_shipped(Bundled.EXTENDED) if options.json else None
    if options.date:
        board = daily_board(options.date, dictionary, extended)
    else:
        board = solve(read_letters(options.letters, dictionary.distinct), dictionary, extended)
    if options.json:
        fields = ("center", "letters", "words", "pangrams", "bonus", "total", "ranks")
        facts = {field: getattr(board, field) for field in fields}
        facts |= {field: written(facts[field]) for field in ("center", "letters")}
        print(json.dumps(facts | {"clues": _clues(board, dictionary)}))
    elif board.words:
        print("\n".join(board.words))
    if not board.words:
        tell(f"{board.dictionary} has no words for these letters.")
    elif not board.pangrams:
        tell("These letters have no pangram.")
    return 0 if board.words else 1


def _clues(board: Board, dictionary: Dictionary) -> dict[str, str]:
    from wordhive.games.bee.hints import clue_for  # The meanings are slow to read.

    return {word: clue_for(board, word, dictionary) for word in board.words}


def _day(text: str) -> date:
    if not is_day(text):
        raise ArgumentTypeError(f"“{text}” is not a date such as 2026-03-08")
    return date.fromisoformat(text)
