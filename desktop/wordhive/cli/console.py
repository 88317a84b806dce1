"""What the commands share. Answers go to stdout, and all else to stderr."""

import io
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordhive.storage.opener import Wishes


def prepare_streams() -> None:
    """A windowed program has no streams, and a console may lack a word's letters."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would write files and pipes in a code page that fits one language.
            to_utf8 = os.name == "nt" and "PYTHONIOENCODING" not in os.environ
            errors = "replace" if name == "stdin" else "backslashreplace"
            stream.reconfigure(encoding="utf-8" if to_utf8 else None, errors=errors)


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def ask(prompt: str) -> str | None:
    """None at the end of input."""
    sys.stdout.flush()
    print(prompt, end="", file=sys.stderr, flush=True)
    line = sys.stdin.readline()
    if not line.endswith("\n") or not sys.stdin.isatty():
        tell("")
    return line.strip().lstrip("\ufeff") if line else None


def add_dictionary_option(parser: ArgumentParser, default: str) -> None:
    parser.add_argument(
        "-d",
        "--dictionary",
        action="append",
        default=[],
        help=f"a name or a file's path (default: {default}); repeat it to stack several",
    )
    add_list_options(parser)


def add_list_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("for your own lists").add_argument
    add("--language", metavar="CODE", help="such as es, tr or de-ue (default: detected)")
    add("--word-ends-at", type=_mark, metavar="TEXT", help="what follows the word on each line")
    add("--first-list-wins", action="store_true", help="in a stack, it decides a word's score")


def wishes_in(options: Namespace) -> "Wishes":
    from wordhive.storage.opener import Wishes  # Not for --help or --version.
    from wordhive.words.languages import language_code

    language = options.language and language_code(options.language)
    return Wishes(language, options.word_ends_at, options.first_list_wins)


def _mark(text: str) -> str:
    return text.replace("\\t", "\t")


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 18):
        raise ArgumentTypeError(f"“{text}” is not a whole number from 0 up")
    return int(text)
