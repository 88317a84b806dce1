"""Shows, converts and fills crosswords."""

import json
import math
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from random import Random

from wordhive.cli.console import add_dictionary_option, tell, wishes_in
from wordhive.solver.filling.filler import Filler
from wordhive.solver.filling.stock import Stock
from wordhive.storage.files import path_from, replacing
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import Bundled
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.files import read_crossword, to_bytes
from wordhive.words.crosswords.layout import Direction
from wordhive.words.crosswords.text_grids import grid_lines

HAS_SUBCOMMANDS = True


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="show|convert|fill")

    show = actions.add_parser("show", help="print a puzzle's grid and clues", allow_abbrev=False)
    show.set_defaults(action=_show)
    show.add_argument("file", type=Path, metavar="FILE")
    show.add_argument("--json", action="store_true", help="print one JSON object")

    convert = actions.add_parser("convert", help="save in another format", allow_abbrev=False)
    convert.set_defaults(action=_convert)
    convert.add_argument("file", type=Path, metavar="FROM")
    convert.add_argument("target", type=Path, metavar="TO", help=".puz, .ipuz, .pdf or .txt")
    convert.add_argument("--answers", action="store_true", help="print the answers in a PDF")

    fill = actions.add_parser("fill", help="complete a grid", allow_abbrev=False)
    fill.set_defaults(action=_fill)
    add = fill.add_argument
    add("file", type=Path, metavar="GRID", help="a puzzle, or text with # and . and letters")
    add_dictionary_option(fill, Bundled.CROSSWORD)
    add("--min-score", type=_number, metavar="N", help="use only words that score N or more")
    add("--seconds", type=_seconds, default=15, metavar="N", help="give up after N (default: 15)")
    add("--improve", action="store_true", help="spend the remaining time on a better fill")


def run(options: Namespace) -> int:
    crossword, warning = read_crossword(path_from(options.file))
    if warning:
        tell(warning)
    return int(options.action(crossword, options))


def _show(crossword: Crossword, options: Namespace) -> int:
    from wordhive.words.crosswords.ipuz_files import printed_number

    solution = crossword.unplayed() if _has_clues(crossword) else crossword
    slots, grid = crossword.layout.slots, grid_lines(solution.as_draft(), whole_rebuses=False)
    about = {name: getattr(crossword, name) for name in ("title", "author", "copyright", "notes")}
    if crossword.is_locked:
        tell("Its solution is locked.")
    if options.json:
        clues = [
            {
                "number": printed_number(slot.label),
                "direction": slot.direction,
                "clue": crossword.clue(slot),
                "answer": crossword.answer(slot) or None,
            }
            for slot in slots
        ]
        size = {"width": crossword.width, "height": crossword.height}
        print(json.dumps({**about, **size, "grid": grid, "clues": clues}))
        return 0
    lines = [*filter(None, about.values()), "", *grid]
    for direction in Direction:
        lines += ["", direction.title()] + [
            f"{slot.label:>4}  {crossword.clue(slot)}  {crossword.answer(slot)}".rstrip()
            for slot in slots
            if slot.direction is direction
        ]
    print("\n".join(lines).strip("\n"))
    return 0


def _convert(crossword: Crossword, options: Namespace) -> int:
    target = path_from(options.target)
    if not (_has_clues(crossword) or any(square.answer for square in crossword.squares)):
        crossword = crossword.as_published()
    if target.suffix.lower() == ".pdf":
        from wordhive.ui.crossword.printing import pdf_without_a_window

        data = pdf_without_a_window(crossword, options.answers)
    else:
        data = to_bytes(crossword, target)
    with replacing(target) as file:
        file.write(data)
    if crossword.is_locked:
        tell("Its solution is locked, so it is left out.")
    return 0


def _fill(crossword: Crossword, options: Namespace) -> int:
    with UserData(tell) as data:
        opener, names = data.opener, options.dictionary
        dictionary = (
            opener.open(names, tell=tell, wishes=wishes_in(options))
            if names
            else opener.open_ids([Bundled.CROSSWORD])
        )
    deadline = time.monotonic() + options.seconds

    def has_time() -> bool:
        return bool(time.monotonic() < deadline)

    draft = crossword.as_draft()
    filler = Filler(Stock(dictionary, options.min_score), draft, Random(0))
    if (fill := filler.first(has_time)) is None:
        _, verdict, cause = filler.blame()
        tell(f"{verdict} {cause}".strip())
        return 1
    if options.improve:
        fill = [fill, *filler.better(has_time)][-1]
    print("\n".join(grid_lines(draft.with_letters(fill.letters))))
    if fill.scores:
        tell(f"{fill.describe()}.")
    return 0


def _has_clues(crossword: Crossword) -> bool:
    return any(map(crossword.clue, crossword.layout.slots))


def _number(text: str) -> float:
    try:
        if math.isfinite(number := float(text)):
            return number
    except ValueError:
        pass
    raise ArgumentTypeError(f"“{text}” is not a number")


def _seconds(text: str) -> float:
    if (seconds := _number(text)) < 0:
        raise ArgumentTypeError(f"“{text}” is not a number from 0 up")
    return seconds
