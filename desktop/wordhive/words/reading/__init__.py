"""From any file of words to a ranked `WordList`.

source     bytes, unpacked      encoding, code_pages   which encoding they are in
text       blocks of lines      titles, layout         where the list starts, and its format
entries    tidy spellings       scores                 numbers, with higher better
merging    one entry each       ranking, buckets       best first

`reader` runs those steps. The other modules read the formats into batches of entries.
"""

from wordhive.words.reading.options import ENCODINGS, FORMATS, ReadOptions, Report
from wordhive.words.reading.reader import read_word_list
from wordhive.words.reading.source import source_files

__all__ = ["ENCODINGS", "FORMATS", "ReadOptions", "Report", "read_word_list", "source_files"]
