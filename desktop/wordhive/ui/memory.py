"""Hands freed memory back to the system."""

import sys


def release_freed_memory() -> None:
    """glibc keeps what each thread has freed: a hundred megabytes, after indexing a list."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
