"""Opens the real window on throwaway data, makes a move in each tab and opens Settings."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wordhive.cli.console import tell


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="save pictures there")
    parser.add_argument(
        "--no-vectors", action="store_true", help="for a bundle that was made with --model-only"
    )


def run(options: Namespace) -> int:
    from wordhive.ui.self_test import run_self_test

    return run_self_test(options.screenshots, tell, options.no_vectors)
