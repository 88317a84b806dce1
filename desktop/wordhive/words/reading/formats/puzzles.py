"""A crossword's answers, with its clues for their meanings."""

from collections import Counter
from collections.abc import Iterable, Iterator

from wordhive.words.crosswords.files import from_bytes
from wordhive.words.crosswords.refusing import Unreadable
from wordhive.words.job import Job
from wordhive.words.reading.batches import Batch
from wordhive.words.reading.limits import Refused


def read_answers(data: bytes) -> Batch:
    try:
        crossword = from_bytes(data).crossword
    except Unreadable as cause:
        raise Refused(str(cause)) from cause
    slots = [slot for slot in crossword.layout.slots if crossword.answer(slot)]
    if not slots:
        lack = "is locked" if crossword.is_locked else "is not in the file"
        raise Refused(f"it is a crossword whose solution {lack}")
    return Batch(list(map(crossword.answer, slots)), meanings=list(map(crossword.clue, slots)))


def read_many_answers(files: Iterable[bytes], skipped: Counter[str], job: Job) -> Iterator[Batch]:
    for data in job.watch(files, "Reading puzzles"):
        try:
            yield read_answers(data)
        except Refused:
            skipped["puzzles that are locked or unreadable"] += 1
