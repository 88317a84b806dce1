"""Lists, adds, removes or exports your dictionaries."""

from argparse import ArgumentParser, Namespace

from wordhive.cli.console import add_list_options, tell, whole_number, wishes_in
from wordhive.storage.files import path_from
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import NAMES
from wordhive.words.dictionary import Traits
from wordhive.words.errors import WordhiveError
from wordhive.words.job import UNWATCHED
from wordhive.words.languages import LANGUAGES, OTHER
from wordhive.words.letters import typed_letters
from wordhive.words.prose import entry_count
from wordhive.words.reading import FORMATS, ReadOptions, read_word_list


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("action", nargs="?", choices=("list", "add", "remove", "export"), default="list")
    add(
        "targets", nargs="*", metavar="NAME|FILE", help="add FILE; remove NAME; export NAME... FILE"
    )
    add_list_options(parser)
    add = parser.add_argument_group("for add").add_argument
    add("--name", help="default: the file's name, without its extension")
    add("--format", choices=FORMATS, help="default: detected")
    add("--encoding", help="such as utf-8 or cp1251 (default: detected)")
    add("--column", type=whole_number, metavar="N", help="the column with the words, from 1")
    add("--own-letters", default="", metavar="LETTERS", help="accented ones that count apart, as ñ")
    add("--vowels", default="", metavar="LETTERS", help="default: the script's usual ones")
    add("--keep-capitalised", action="store_true", help="let games use them, as German needs")


def run(options: Namespace) -> int:
    act, counts = _ACTIONS[options.action]
    if len(options.targets) not in counts:
        raise WordhiveError(
            "Use: dictionaries list, dictionaries add FILE, dictionaries remove NAME "
            "or dictionaries export NAME FILE."
        )
    with UserData(tell) as data:
        act(data, options)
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
    source = path_from(options.targets[0])
    name = data.added_lists.free_title(source) if options.name is None else options.name
    title = data.added_lists.checked_title(name)
    column, wishes = options.column and options.column - 1, wishes_in(options)
    reading = ReadOptions(
        options.format, options.encoding, column, wishes.word_end, wishes.language
    )
    words, report = read_word_list(source, reading)
    letters = typed_letters(options.own_letters), typed_letters(options.vowels)
    traits = Traits(*letters, options.keep_capitalised)
    listing = data.add_list(words, title, source, reading, UNWATCHED, traits)
    spoken = (
        f", in {LANGUAGES[words.language].name}" if words.language not in ("", "en", OTHER) else ""
    )
    remedy = "Remove it, and add it with --word-ends-at, --format or --column."
    added = f"Added “{title}”: {entry_count(listing.entries)}{spoken}."
    tell(f"{added} {report.describe(remedy)}".strip())


def _export(data: UserData, options: Namespace) -> None:
    from wordhive.storage.export import export_dictionary

    *names, target = options.targets
    dictionary = data.opener.open(names, tell=tell, wishes=wishes_in(options))
    count = export_dictionary(path_from(target), dictionary, UNWATCHED)
    tell(f"Saved {entry_count(count)} to {target}.")


def _remove(data: UserData, options: Namespace) -> None:
    if not (listing := data.added_lists.find(options.targets[0])):
        if options.targets[0].lower() in NAMES:
            raise WordhiveError(f"“{options.targets[0]}” is bundled, and cannot be removed.")
        raise WordhiveError(
            f"You have added no list “{options.targets[0]}”. See: wordhive dictionaries list"
        )
    data.remove_list(listing)
    tell(f"Removed “{listing.title}”. The file it came from is untouched.")


# Each with how many names it takes.
_ACTIONS = {
    "list": (_list, [0]),
    "add": (_add, [1]),
    "remove": (_remove, [1]),
    "export": (_export, range(2, 99)),
}
