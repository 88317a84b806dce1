"""Lists the words that fit a template: _ is one letter, ? zero or one, + one or more, * any."""

import json
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import chain, islice

from wordhive.cli.console import add_dictionary_option, ask, tell, whole_number, wishes_in
from wordhive.solver import details
from wordhive.solver.conditions import read_query
from wordhive.solver.describing import no_match
from wordhive.solver.query import Query, QueryError, Sort, read_sort
from wordhive.solver.results import Row
from wordhive.solver.search import Search, search
from wordhive.solver.template import with_hyphens_as_blanks
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import NAMES, Bundled
from wordhive.words.errors import WordhiveError
from wordhive.words.letters import Rule, written


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [TEMPLATE [EXCLUDED [DICTIONARY]]] [OPTIONS]"
    add = parser.add_argument
    add("template", nargs="?", metavar="TEMPLATE", help="such as '_hot_'; asked for if left out")
    add("excluded", nargs="?", metavar="EXCLUDED", help="letters no wildcard may be; ^abc for only")
    add("stated_dictionary", nargs="?", metavar="DICTIONARY", help="the same as -d")
    add_dictionary_option(parser, Bundled.LARGE)

    add = parser.add_argument_group("conditions").add_argument
    add("--crossword", action="store_true", help="read ? as exactly one letter")
    add("--hangman", action="store_true", help="a revealed letter is in no blank")
    add("--anagram", metavar="LETTERS", help="exactly these letters; _ is a blank tile")
    add("--rack", metavar="LETTERS", help="some of these letters")
    add("--containing", metavar="LETTERS", help="at least these letters")
    add("--words", type=whole_number, metavar="N", help="anagrams of 2 or 3 words")
    add("--length", help="7, 7-9, or word by word as 3,5 or (4-4)")
    add("--meaning", metavar="TEXT", help="a clue or a description: the best fit comes first")
    add("--min-score", type=float, metavar="SCORE", help="leave out words that score less")
    add("--names", action=BooleanOptionalAction, help="list names (the default) or not")
    add("--phrases", action=BooleanOptionalAction, help="list phrases (the default) or not")

    add = parser.add_argument_group("output").add_argument
    add("--sort", choices=[str(sort) for sort in Sort], help="default: rank, the commonest first")
    add("--limit", type=whole_number, metavar="N", help="print at most N words")
    add("--count", action="store_true", help="print only how many words match")
    add("--json", action="store_true", help="print a JSON array; with details, of objects")
    add("--details", action="store_true", help="add score, dictionary and leftovers, after tabs")
    add("--why", action="store_true", help="add the meaning or clue that matched, after a tab")
    add("--crossing", type=whole_number, metavar="N", help="count the letters that fit blank N")


def run(options: Namespace) -> int:
    given = {
        name: v for name, v in vars(options).items() if name in Query._fields and v is not None
    }
    query = Query(**given)._replace(sort=read_sort(options.sort or Sort.RANK))
    if options.template is None and query.is_blank and query.words == 1:
        if (template := ask("Template: ")) is None:
            raise WordhiveError("No template was given. Try: wordhive match _hot_")
        query = query._replace(template=template, excluded=ask("Excluded letters: ") or "")
    stated = [options.stated_dictionary] if options.stated_dictionary else []
    if query.excluded.lower().removesuffix(".txt") in NAMES and not (stated or options.dictionary):
        tell(f"Excluding the letters “{query.excluded}”. For that dictionary, put -d before it.")
    found = run_query(query, [*stated, *options.dictionary], options)
    if options.crossing is not None:
        _print_crossing(found, options.crossing, options.json)
    elif options.count:
        print(len(found.results))
    elif options.json and (options.details or options.why):
        print(json.dumps(list(islice(_objects(found, options), options.limit))))
    elif options.json:
        print(json.dumps(list(islice(found.results, options.limit))))
    elif options.details or options.why or (query.rack and sys.stdout.isatty()):
        for line in islice(_details(found, options), options.limit):
            print(line)
    else:
        print_rows(found, options.limit)
    status = status_of(found)
    if status and (blanked := with_hyphens_as_blanks(query.template)):
        tell(f"A hyphen is not a blank. Did you mean {blanked}?")
    elif status and query.hangman and len(found.conditions.template.words) > 1:
        tell("“wordhive hangman” solves a phrase word by word.")
    return status


def print_rows(found: Search, limit: int | None) -> None:
    rows = islice(found.results, limit)
    while page := list(islice(rows, found.results.rows_a_page)):
        print("\n".join(page))


def status_of(found: Search) -> int:
    if found.results[:1]:
        return 0
    tell(no_match(found.dictionary, found.conditions))
    return 1


def run_query(query: Query, names: list[str], options: Namespace) -> Search:
    try:
        read_query(query, Rule.CLUSTERS)  # A slip is reported before a large file is read.
    except QueryError as error:
        pointer = f"\n  {getattr(query, error.field)}\n  {' ' * (error.place or 0)}^"
        raise WordhiveError(f"{error}{'' if error.place is None else pointer}") from error
    with UserData(tell, for_one_search=True) as data:
        dictionary = data.opener.open(
            names or [Bundled.LARGE], tell=tell, wishes=wishes_in(options)
        )
    with closing(data.clues):
        found = search(dictionary, query, finder=data.clues)
    if found.fits and found.fits.advice:
        tell(found.fits.advice)
    return found


def _wanted(found: Search, options: Namespace) -> dict[str, Callable[[Search, Row], str]]:
    each = (
        ("score", details.score, options.details),
        ("dictionary", details.origin, options.details),
        ("leftovers", details.leftovers, found.conditions.rack),
        ("meaning", details.meaning, options.why),
    )
    return {name: detail for name, detail, is_wanted in each if is_wanted}


def _details(found: Search, options: Namespace) -> Iterator[str]:
    wanted = _wanted(found, options).values()
    for row in chain.from_iterable(found.results.pages()):
        yield "\t".join([row.text, *(detail(found, row) for detail in wanted)])


def _objects(found: Search, options: Namespace) -> Iterator[dict[str, object]]:
    wanted = _wanted(found, options)
    for row in chain.from_iterable(found.results.pages()):
        texts = {name: detail(found, row) for name, detail in wanted.items()}
        score = {"score": json.loads(texts["score"] or "null")} if options.details else {}
        yield {"word": row.text, **texts, **score}


def _print_crossing(found: Search, place: int, as_json: bool) -> None:
    from wordhive.solver.crossing import crossing_letters

    fitting = crossing_letters(found).get(place - 1)
    counts = {written(letter): count for letter, count in (fitting or {}).items()}
    if fitting is None and found.results[:1]:
        raise WordhiveError("--crossing needs a template of fixed length, and a blank's position.")
    if as_json:
        print(json.dumps(counts))
    else:
        sys.stdout.writelines(f"{letter}\t{count}\n" for letter, count in counts.items())
