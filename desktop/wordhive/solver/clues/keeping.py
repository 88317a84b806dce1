"""What the clue finder needs kept between runs. `storage` provides it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Protocol

from wordhive.solver.clues.arrays import Array


class Keeper(Protocol):
    def model(self) -> Path:
        """The folder of a sound model. Otherwise raises an error that says how to get one."""

    def stamp(self, files: Sequence[Path]) -> bytes:
        """Changes when any of the files does."""

    def arrays(self, name: str) -> list[Array] | None: ...

    def keep_arrays(self, name: str, arrays: Sequence[Array]) -> None: ...

    def vectors(self) -> Iterator[tuple[Array, Array]]:
        """Sorted ids with their bits, in any number of parts."""

    def keep_vectors(self, ids: Array, bits: Array) -> None: ...
