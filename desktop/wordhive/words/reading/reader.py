"""The steps from a path to a word list."""

from collections import Counter
from itertools import chain
from pathlib import Path

from wordhive.words.crosswords.files import is_puzzle
from wordhive.words.errors import WordhiveError
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.reading.batches import Parsed
from wordhive.words.reading.detecting import layout
from wordhive.words.reading.detecting.encoding import (
    declared_in_affixes,
    detect_encoding,
    text_codec,
)
from wordhive.words.reading.detecting.sampling import share
from wordhive.words.reading.detecting.titles import without_title
from wordhive.words.reading.formats import counts, hunspell, lines
from wordhive.words.reading.formats.affixes import Affixes
from wordhive.words.reading.formats.cells import UNQUOTED_TABS, Dialect, find_delimiter
from wordhive.words.reading.formats.glossed import read_glossed
from wordhive.words.reading.formats.json_lists import json_table
from wordhive.words.reading.formats.json_values import check_length, is_json
from wordhive.words.reading.formats.numbers import is_number
from wordhive.words.reading.formats.puzzles import read_answers
from wordhive.words.reading.formats.scripts import is_script
from wordhive.words.reading.formats.spreadsheets import spreadsheet_table
from wordhive.words.reading.formats.tables import Table
from wordhive.words.reading.limits import Refused
from wordhive.words.reading.options import FORMATS, ReadOptions, Report
from wordhive.words.reading.ranking.entries import gather, lower_if_all_capitals
from wordhive.words.reading.ranking.merging import REPEATS, drop_possessives, merged
from wordhive.words.reading.ranking.ordering import ranked
from wordhive.words.reading.ranking.scores import drop_total, settle_scores
from wordhive.words.reading.text import Text, decoded, text_without_comments
from wordhive.words.reading.unpacking import Unpacked, load
from wordhive.words.word_list import WordList

_DETECT = ReadOptions()
# A third of a German list is capitalised, and up to a fifth of an English one with names.
_GERMAN_CAPITALS = 0.27


def read_word_list(
    path: Path, options: ReadOptions = _DETECT, job: Job = UNWATCHED
) -> tuple[WordList, Report]:
    """The file's entries, merged and best first. Raises only `WordhiveError` or `Cancelled`."""
    try:
        return _Reader(options, job).read(path)
    except (Refused, MemoryError) as error:
        cause = error if isinstance(error, Refused) else "there is not enough memory"
        raise WordhiveError(f"Cannot read {path.name or path}: {cause}.") from error


class _Reader:
    """Fills in whichever of format and encoding the options leave open."""

    def __init__(self, options: ReadOptions, job: Job) -> None:
        self.format = options.format or ""
        self.encoding = options.encoding or ""
        self.word_column = options.word_column
        self.skipped: Counter[str] = Counter()
        self.job = job
        if self.format and self.format not in FORMATS:
            raise Refused(f"{self.format} is not one of the formats {', '.join(FORMATS)}")
        if self.encoding and not text_codec(self.encoding):
            raise Refused(f"{self.encoding} is not a known encoding")

    def read(self, path: Path) -> tuple[WordList, Report]:
        parsed = self._parse(load(path, self.job))
        words = self._word_list(parsed)
        if self.format == "hunspell":  # Two affix rules often make the same word.
            del self.skipped[REPEATS]
        sample = words.spellings[:: 1 + len(words.spellings) // 5000]
        capitalised = share(str.istitle, [word for word in sample if word.isalpha()])
        return words, Report(
            self.format,
            self.encoding,
            parsed.columns,
            parsed.word_column,
            dict((+self.skipped).most_common()),
            capitalised >= _GERMAN_CAPITALS,
        )

    def _word_list(self, parsed: Parsed) -> WordList:
        skipped, job = self.skipped, self.job
        chunks = gather(parsed.batches, skipped, job)
        if not chunks:
            reasons = ", ".join(+skipped)
            raise Refused("it holds no words" + (f" (skipped: {reasons})" if reasons else ""))
        if all(all(map(is_number, chunk.spellings)) for chunk in chunks):
            raise Refused("it holds numbers but no words")
        drop_total(chunks, skipped, job)
        settle_scores(chunks, parsed.numbers_are_ranks, job)
        lower_if_all_capitals(chunks, job)
        drop_possessives(chunks, skipped, job)
        return ranked(merged(chunks, skipped, job), job)

    def _parse(self, source: Unpacked) -> Parsed:
        if self.format and source.is_spreadsheet != (self.format == "xlsx"):
            raise Refused(f"it is not in the chosen format, {FORMATS[self.format]}")
        if source.is_spreadsheet:
            self.format, self.encoding = "xlsx", ""
            return self._read_table(spreadsheet_table(source.data, self.skipped, self.job))
        if self.format == "puzzle" or (not self.format and is_puzzle(source.data)):
            self.format, self.encoding = "puzzle", ""
            return Parsed([read_answers(source.data)])
        self.encoding = self.encoding or detect_encoding(source.data, source.affixes, self.job)
        rest = decoded(source.data, self.encoding, self.job)
        start = next(rest)
        pieces = chain([start], rest)
        if self.format == "json" or (not self.format and (is_json(start) or is_script(start))):
            self.format = "json"
            check_length(decoded(source.data, self.encoding, self.job))
            return self._read_table(json_table("".join(pieces), self.skipped, self.job))
        return self._parse_text(text_without_comments(pieces, self.skipped), source.affixes)

    def _parse_text(self, text: Text, affixes: bytes | None) -> Parsed:
        job = self.job
        self.format = self.format or _spellchecker_format(text, affixes is not None)
        if self.format == "personal":
            return Parsed(lines.read_personal(text, job))
        if self.format == "hunspell":
            return Parsed(hunspell.read_hunspell(text, self._affixes(affixes), job))
        text = without_title(text, self.skipped)
        detected, text = layout.find_layout(text, self.word_column is not None, job)
        self.format = self.format or detected
        match self.format:
            case "lines":
                return Parsed(lines.read_lines(text, job))
            case "separated":
                return Parsed(lines.read_separated(text, job))
            case "definitions":
                return Parsed(read_glossed(text, job))
            case "counts":
                return self._read_table(Table(counts.as_table(text, job), UNQUOTED_TABS))
            case "crossword":
                return self._read_table(Table(text, layout.CROSSWORD))
        delimiter = "\t" if self.format == "tsv" else find_delimiter(text.sample(), ";|,")
        return self._read_table(Table(text, Dialect(delimiter or ",")))

    def _read_table(self, table: Table) -> Parsed:
        return table.read(self.word_column, self.skipped, self.job)

    def _affixes(self, data: bytes | None) -> Affixes | None:
        if data is None:
            return None
        codec = declared_in_affixes(data) or self.encoding
        return Affixes("".join(decoded(data, codec, self.job)).splitlines(), self.job)


def _spellchecker_format(text: Text, has_affixes: bool) -> str:
    if lines.is_personal(text):
        return "personal"
    if hunspell.is_affix_file(text):
        raise Refused("it is a Hunspell affix file; choose the .dic file beside it")
    return "hunspell" if hunspell.is_hunspell(text, has_affixes) else ""
