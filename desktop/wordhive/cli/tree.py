"""Shows every way to reach one letter by dropping a letter at a time and rearranging the rest."""

import sys
from argparse import ArgumentParser, Namespace

from wordhive.cli.console import add_dictionary_option, ask, tell, whole_number, wishes_in
from wordhive.games.word_tree.graph import Graph, without_an_end
from wordhive.games.word_tree.text import ASCII, BOXES, tree_lines
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import Bundled
from wordhive.words.errors import WordhiveError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("word", nargs="?", metavar="WORD", help="asked for, again and again, if left out")
    add_dictionary_option(parser, Bundled.LARGE)
    add("--depth", type=whole_number, metavar="N", help="stop N steps down")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--full", action="store_true", help="expand a word every time it appears")
    add("--chain", action="store_true", help="print one chain, of the most familiar words")
    add("--count", action="store_true", help="print the number of complete chains")


def run(options: Namespace) -> int:
    with UserData(tell) as data:
        dictionary = data.opener.open(
            options.dictionary or [Bundled.LARGE], tell=tell, wishes=wishes_in(options)
        )
    if problem := without_an_end(dictionary):
        tell(problem)
    if options.word is not None:
        return _show(Graph(options.word, dictionary), options)
    while (word := ask("Word: ")) is not None:
        try:
            if word:
                _show(Graph(word, dictionary), options)
        except WordhiveError as error:
            tell(str(error))
    return 0


def _show(graph: Graph, options: Namespace) -> int:
    root = graph.root
    if options.count:
        print(graph.chains(root.key))
        return 0
    if not options.chain:
        for line in tree_lines(graph, full=options.full, depth=options.depth, marks=_marks()):
            print(line)
    elif (chain := graph.easiest_chain(root.key)) is not None:
        print("\n".join(step.word for step in (root, *chain)))
    if graph.chains(root.key):
        return 0
    tell(f"There is no way down from {root.word}.")
    return 1 if options.chain else 0


def _marks() -> tuple[str, str, str, str]:
    try:
        "".join(BOXES).encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return ASCII
    return BOXES
