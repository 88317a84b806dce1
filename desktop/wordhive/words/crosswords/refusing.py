"""Why a puzzle's file cannot be used."""

from wordhive.words.crosswords.layout import LARGEST_SIDE


class Unreadable(Exception):
    """The cause, as a clause."""


def unsupported(what: str) -> Unreadable:
    return Unreadable(f"it is {what}, which Wordhive does not support")


def check_sides(width: int, height: int) -> None:
    if min(width, height) < 1:
        raise Unreadable("its grid has no squares")
    if max(width, height) > LARGEST_SIDE:
        raise Unreadable(
            f"its grid is {width}×{height}, over the limit of {LARGEST_SIDE}×{LARGEST_SIDE}"
        )
