"""Arguments in, text out. With no command, the window.

Exit status: 0 for an answer, 1 for none, 2 for an error.
"""

import gc
import os
import sys
from argparse import ArgumentParser, HelpFormatter, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module

from wordhive import __version__
from wordhive.cli.console import prepare_streams, tell
from wordhive.words.errors import WordhiveError, cause_of

# Each is a module here, with `add_arguments` and `run`. Only the one in use is imported.
COMMANDS = {
    "match": "list the words that fit a template",
    "hangman": "advise the next guess",
    "wordle": "list the words that coloured guesses leave",
    "wordplay": "list the words that solve an equation, such as AB;ArB",
    "bee": "list the answers to a Spelling Bee",
    "tree": "show every way down from a word",
    "crossword": "show, convert or fill a crossword",
    "dictionaries": "list, add, remove or export your dictionaries",
    "prepare": "fetch the model and make the vectors that clue search uses",
    "self-test": "check that the window works, on throwaway data",
}
_INTERRUPTED = 130


def start() -> int:
    """The program's entry. Collecting garbage slows imports, and a search is over too soon to
    need it. The window turns it on again."""
    if sys.argv[1:2] in ([], ["match"]):
        gc.disable()
    status = main()
    gc.freeze()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except WordhiveError as error:
        tell(f"wordhive: {error}")
        return 2
    except ImportError as error:
        from wordhive.system_libraries import what_to_install

        if not (".so" in str(error) and (advice := what_to_install())):
            raise
        tell(f"wordhive: {advice}")
        return 2
    except KeyboardInterrupt:
        tell("")
        return _INTERRUPTED
    except OSError as error:
        # Without this, Python would flush again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == 22):
            return 0
        tell(f"wordhive: {cause_of(error)}.")
        return 2
    return status


def _run(arguments: list[str]) -> int:
    if not arguments or (len(arguments) == 1 and _is_file(arguments[0])):
        from wordhive.ui.application import run_window

        return run_window(*arguments)
    name = arguments[0] if arguments[0] in COMMANDS else _top_parser().parse_args(arguments).command
    command = import_module(f"{__name__}.{name.replace('-', '_')}")
    parser = ArgumentParser(
        f"wordhive {name}",
        description=command.__doc__,
        formatter_class=_formatter,
        allow_abbrev=False,
    )
    command.add_arguments(parser)
    has_subcommands = getattr(command, "HAS_SUBCOMMANDS", False)
    parse = parser.parse_args if has_subcommands else parser.parse_intermixed_args
    return int(command.run(parse(arguments[1:])))


def _formatter(prog: str) -> HelpFormatter:
    """Left to find its own width, argparse imports three compression libraries."""
    columns = os.get_terminal_size().columns if os.isatty(1) else 0
    return HelpFormatter(prog, width=(columns or 80) - 2)


def _is_file(argument: str) -> bool:
    if argument in COMMANDS or argument.startswith("-"):
        return False
    return argument.lower().endswith((".puz", ".ipuz")) or os.path.isfile(argument)


def _top_parser() -> ArgumentParser:
    commands = "\n".join(f"  {name:14}{purpose}" for name, purpose in COMMANDS.items())
    parser = ArgumentParser(
        "wordhive",
        description="A word solver and word games. With no command, it opens the window.\n"
        "With a .puz or .ipuz file in place of a command, it opens that crossword.",
        epilog=f"commands:\n{commands}\n\nFor a command's options: wordhive COMMAND --help",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"Wordhive {__version__}")
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="see below")
    return parser
