"""From any file of words to a ranked `WordList`.

`reader` runs the steps: `unpacking` gives bytes and `text` lines, `detecting` says what they are,
`formats` reads them into batches, and `ranking` puts those in order.
"""

from wordhive.words.reading.options import ENCODINGS, FORMATS, REMEDY, ReadOptions, Report
from wordhive.words.reading.reader import read_word_list
from wordhive.words.reading.unpacking import source_files

__all__ = [
    "ENCODINGS",
    "FORMATS",
    "REMEDY",
    "ReadOptions",
    "Report",
    "read_word_list",
    "source_files",
]
