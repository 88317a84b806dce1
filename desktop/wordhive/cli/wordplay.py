"""Lists the words that solve an equation: a capital is one or more letters, ~A is A reversed,
and ; parts the words and conditions. 'AB;ArB' finds fiend and friend."""

from argparse import ArgumentParser, Namespace

from wordhive.cli.console import add_dictionary_option, whole_number
from wordhive.cli.match import print_rows, run_query, status_of
from wordhive.solver.query import Mode, Query
from wordhive.words.bundled import Bundled


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("equation", metavar="EQUATION", help="such as 'A;~A;|A|=8'")
    add_dictionary_option(parser, Bundled.LARGE)
    add("--limit", type=whole_number, metavar="N", help="print at most N rows")
    add("--min-score", type=float, metavar="SCORE", help="leave out words that score less")


def run(options: Namespace) -> int:
    query = Query(mode=Mode.WORDPLAY, equation=options.equation, min_score=options.min_score)
    found = run_query(query, options.dictionary, options)
    print_rows(found, options.limit)
    return status_of(found)
