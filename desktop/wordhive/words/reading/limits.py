"""What is refused."""

MAX_BYTES = 256 * 2**20
MAX_ENTRIES = 10_000_000


class Refused(Exception):
    """Why a file cannot be used, as a clause: *it is empty*. The reader adds the file's name."""


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refused(f"it holds more than the limit of {MAX_BYTES // 2**20} MB")


def check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise Refused(f"it holds more than the limit of {MAX_ENTRIES:,} entries")
