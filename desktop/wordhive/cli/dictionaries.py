"""Lists, adds or removes your dictionaries."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from wordhive.cli.console import tell, whole_number
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import NAMES
from wordhive.words.dictionary import Traits
from wordhive.words.errors import WordhiveError
from wordhive.words.job import UNWATCHED
from wordhive.words.letters import typed_letters
from wordhive.words.prose import entry_count
from wordhive.words.reading import FORMATS, ReadOptions, read_word_list


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("action", nargs="?", choices=("list", "add", "remove"), default="list")
    add("target", nargs="?", metavar="FILE|NAME", help="the file to add, or the name to remove")
    add = parser.add_argument_group("for add").add_argument
    add("--name", help="default: the file's name, without its extension")
    add("--format", choices=FORMATS, help="default: detected")
    add("--encoding", help="such as utf-8 or cp1251 (default: detected)")
    add("--column", type=whole_number, metavar="N", help="the column with the words, from 1")
    add("--own-letters", default="", metavar="LETTERS", help="accented ones that count apart, as ñ")
    add("--vowels", default="", metavar="LETTERS", help="default: the script's usual ones")
    add("--keep-capitalised", action="store_true", help="let games use them, as German needs")


def run(options: Namespace) -> int:
    if (options.action == "list") != (options.target is None):
        raise WordhiveError(
            "Use: dictionaries list, dictionaries add FILE or dictionaries remove NAME."
        )
    with UserData(tell) as data:
        {"list": _list, "add": _add, "remove": _remove}[options.action](data, options)
    return 0


def _list(data: UserData, _: Namespace) -> None:
    for name, description in NAMES.items():
        print(f"{name}\tbundled\t{description}")
    for listing in data.added_lists.listings():
        changed = " (changed since it was added)" * data.added_lists.source_changed(listing)
        print(f"{listing.title}\t{entry_count(listing.entries)}\t{listing.source}{changed}")
    for trouble in data.added_lists.troubles():
        tell(trouble)


def _add(data: UserData, options: Namespace) -> None:
    if options.column == 0:
        raise WordhiveError("Columns are counted from 1.")
    source = Path(os.path.expanduser(options.target))
    name = data.added_lists.free_title(source) if options.name is None else options.name
    title = data.added_lists.checked_title(name)
    reading = ReadOptions(options.format, options.encoding, options.column and options.column - 1)
    words, report = read_word_list(source, reading)
    listing = data.add_list(words, title, source, reading, UNWATCHED)
    letters = typed_letters(options.own_letters), typed_letters(options.vowels)
    data.opener.set_traits(listing.id, Traits(*letters, options.keep_capitalised))
    tell(f"Added “{title}”: {entry_count(listing.entries)}. {report.describe_skips()}".strip())


def _remove(data: UserData, options: Namespace) -> None:
    if not (listing := data.added_lists.find(options.target)):
        if options.target.lower() in NAMES:
            raise WordhiveError(f"“{options.target}” is bundled, and cannot be removed.")
        raise WordhiveError(
            f"You have added no list “{options.target}”. See: wordhive dictionaries list"
        )
    data.remove_list(listing)
    tell(f"Removed “{listing.title}”. The file it came from is untouched.")
