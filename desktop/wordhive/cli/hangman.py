"""Prints the letters worth guessing, best first, with the share of words that hold each."""

from argparse import ArgumentParser, Namespace

from wordhive.cli.console import add_dictionary_option, tell
from wordhive.cli.match import run_query
from wordhive.solver.advice import advice
from wordhive.solver.describing import no_match
from wordhive.solver.query import Query
from wordhive.words.bundled import Bundled
from wordhive.words.prose import counted, percent


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("template", metavar="TEMPLATE", help="what is revealed, such as _a__a_")
    parser.add_argument("misses", nargs="?", default="", metavar="MISSES", help="wrong guesses")
    add_dictionary_option(parser, Bundled.LARGE)


def run(options: Namespace) -> int:
    query = Query(options.template, options.misses, hangman=True)
    found = run_query(query, options.dictionary)
    if not (count := len(found.results)):
        tell(no_match(found.dictionary, found.conditions))
        return 1
    tell(f"{counted(count, 'word')}: {', '.join(found.results[:8])}{', ...' * (count > 8)}")
    for letter, share in advice(found):
        print(f"{letter}\t{percent(share)}")
    return 0
