"""Hands freed memory back to the system, and spares the collector what is never freed."""

import gc
import sys
from functools import cache

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


@cache
def keep_heaps_small() -> None:
    """Otherwise glibc learns to keep large blocks, in up to eight heaps a core, and each heap
    grows as large as any search."""
    _call_glibc("mallopt", _M_MMAP_THRESHOLD, 1 << 18)
    _call_glibc("mallopt", _M_ARENA_MAX, 2)


@cache
def keep_for_good(what: str) -> None:
    """Once for each thing that is loaded. A full collection would walk it, 20 ms at a time."""
    gc.freeze()


def release_freed_memory() -> None:
    """glibc keeps what has been freed: a hundred megabytes, after indexing a list."""
    _call_glibc("malloc_trim", 0)


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        if function := getattr(ctypes.CDLL(None), name, None):
            function(*arguments)
