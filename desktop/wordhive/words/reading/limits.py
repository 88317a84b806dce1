"""What is refused."""

MAX_BYTES = 256 * 2**20
MAX_ENTRIES = 10_000_000
MAX_LINE = 50_000_000
"""Characters, in any format but JSON."""


class Refused(Exception):
    """Why a file cannot be used, as a clause: *it is empty*. The reader adds the file's name."""


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refused(f"it holds more than the limit of {MAX_BYTES // 2**20} MB")


def check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise Refused(f"it holds more than the limit of {MAX_ENTRIES:,} entries")


def check_line(length: int) -> None:
    if length > MAX_LINE:
        raise Refused(f"one of its lines is over the limit of {MAX_LINE:,} characters")
