"""Lists the words that some Wordle guesses leave, the commonest first."""

from argparse import ArgumentParser, Namespace

from wordhive.cli.console import add_dictionary_option, whole_number
from wordhive.cli.match import print_rows, run_query, status_of
from wordhive.solver.query import Mode, Query
from wordhive.solver.wordle_advice import best_tries
from wordhive.words.bundled import Bundled


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("guesses", nargs="+", metavar="GUESS:COLOURS", help="g, y or - each, as in speed:--y-y")
    add_dictionary_option(parser, Bundled.LARGE)
    add("--limit", type=whole_number, metavar="N", help="print at most N words")
    add("--next", action="store_true", help="print the best guesses, and how many each would leave")


def run(options: Namespace) -> int:
    query = Query(mode=Mode.WORDLE, guesses=" ".join(options.guesses))
    found = run_query(query, options.dictionary, options)
    if options.next:
        for word, left, _ in best_tries(found, 8 if options.limit is None else options.limit):
            print(f"{word}\t{left:.1f}")
    else:
        print_rows(found, options.limit)
    return status_of(found)
