"""Prints the letters worth guessing, best first, with the share of words that hold each."""

from argparse import ArgumentParser, Namespace

from wordhive.cli.console import add_dictionary_option, tell
from wordhive.cli.match import run_query, status_of
from wordhive.solver.advice import advice, advice_for_all, word_by_word
from wordhive.solver.query import Query
from wordhive.solver.search import Search
from wordhive.words.bundled import Bundled
from wordhive.words.letters import written
from wordhive.words.prose import counted, percent


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "template", metavar="TEMPLATE", help="what is revealed, such as _a__a_ or _a_/__e"
    )
    parser.add_argument("misses", nargs="?", default="", metavar="MISSES", help="wrong guesses")
    add_dictionary_option(parser, Bundled.LARGE)


def run(options: Namespace) -> int:
    query = Query(options.template, options.misses, hangman=True)
    found = run_query(query, options.dictionary, options)
    words = [] if found.results else word_by_word(found)
    if not (found.results or any(word.results for word in words)):
        return status_of(found)
    for word in words:
        tell(f"{written(word.conditions.query.template)}  {_candidates(word)}")
    if not words:
        tell(_candidates(found))
    for letter, share in advice_for_all(found, words) if words else advice(found):
        print(f"{written(letter)}\t{percent(share)}")
    return 0


def _candidates(found: Search) -> str:
    count = len(found.results)
    text = f"{counted(count, 'word')}: {', '.join(found.results[:8])}{', ...' * (count > 8)}"
    return text if count else "no listed word"
